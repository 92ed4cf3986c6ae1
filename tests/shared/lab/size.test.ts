import { expect, test } from 'vitest';
import { CONTROLS } from '../../../shared/directors/controls';
import { collapse } from '../../../shared/games/collapse/playable';
import { prepareComparison, prepareExperiment, prepareSimulation } from '../../../shared/lab/prepare';
import { checkSize, simulate } from '../../../shared/lab/simulate';
import { checkSweepSize } from '../../../shared/lab/sweep';
import { campaignOf, experimentOf, setUp } from './engine';

// Nobody wins it, so each player makes as many attempts as their patience allows.
const HOPELESS = { game: 'collapse', moves: 1, buttons: [{ color: 'R', count: 1 }], rows: ['RB'] };

function watched(players: number, patience = { min: 40, max: 40 }, lanes = 1) {
  const files = {
    'd.json': CONTROLS.fixed,
    'x/a.json': HOPELESS,
    ...campaignOf('x', ['a'], { population: { patience } }),
  };
  const setup = setUp({ files, players, lanes });
  const work = { players: 0, surveys: 0 };
  const counting = setup.lanes.map((lane) => ({
    play: (task, from, to) => ((work.players += to - from), lane.play(task, from, to)),
    survey: (game, task) => (work.surveys++, lane.survey(game, task)),
  }));
  return { ...setup, lanes: counting, work };
}

test('a run that is too large is refused after 200 players, with the number that fits', async () => {
  const setup = watched(1_000_000);
  await expect(simulate(await prepareSimulation('x', setup), setup)).rejects.toThrow(
    '1,000,000 players would make about 40,000,000 attempts, and a run holds 20,000,000. Use at most 500,000 players.',
  );
  expect(setup.work).toEqual({ players: 200, surveys: 0 });
});

test('the number that a refusal names is taken, on any number of lanes', async () => {
  const sizeUp = async (players: number, lanes: number) => {
    const setup = watched(players, { min: 1, max: 90 }, lanes);
    return checkSize((await prepareSimulation('x', setup)).plan, setup).catch(({ message }) => message);
  };
  const message = await sizeUp(1_000_000, 1);
  expect(await sizeUp(1_000_000, 3)).toBe(message);
  expect(await sizeUp(Number(/at most ([\d,]+)/.exec(message)![1].replaceAll(',', '')), 2)).toBe(true);
});

test('every arm that a player plays counts, and so does the most patient step of a sweep', async () => {
  const setup = watched(400_000);
  const { plan } = await prepareSimulation('x', setup);
  expect(await checkSize(plan, setup)).toBe(true);
  expect(setup.work.players).toBe(0);
  await expect(simulate(await prepareComparison('x', { file: 'd.json' }, setup), setup)).rejects.toThrow(
    'at most 160,000',
  );
  await expect(checkSweepSize(collapse, plan, setup)).rejects.toThrow(/at 150%, 400,000 .* at most 330,000/);
  const paired = experimentOf({
    level: 'x/a.json',
    population: plan.arms[0].population,
    primary: { metric: 'finished' },
    arms: [{ name: 'A' }, { name: 'B' }],
  });
  await expect(simulate(await prepareExperiment(paired, setup), setup)).rejects.toThrow('at most 250,000');
});
