import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { finish } from '../../../shared/base/job';
import { CONTROLS } from '../../../shared/directors/controls';
import { directorOf } from '../../../shared/directors/file';
import { FLOW_BAND, timeInBand } from '../../../shared/directors/flowBand';
import { comparisonOf, summariseArms } from '../../../shared/lab/directorComparison';
import { Previewer } from '../../../shared/lab/directorPreview';
import { prepareComparison, prepareSimulation } from '../../../shared/lab/prepare';
import { LabService } from '../../../shared/lab/service';
import { playAll, simulate } from '../../../shared/lab/simulate';
import { numbersOf, tableOf } from '../../../shared/lab/table';
import { gameIn } from '../../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { follow, repeat, shipped, shippedDocument } from './helpers';

const files = { games: PLAYABLE_GAMES, read: (path) => readFile(`tests/fixtures/samples/${path}`, 'utf8') };
const planFor = async (game, players = 1) => (await prepareSimulation(game, { ...files, players })).plan;
const options = { lanes: [new LabService(PLAYABLE_GAMES)] };
const compare = async (game, director, players) => {
  const read = async (path) => (path === 'd.json' ? JSON.stringify(director) : files.read(path));
  const prepared = await prepareComparison(game, { file: 'd.json' }, { ...files, read, players });
  return comparisonOf(await simulate(prepared, { ...options, date: '' }));
};
const digits = (text) => [...text].map(Number);

it('time in the flow band counts full windows, with both edges inside', () => {
  // The windows hold 8, 7, 6, 5, 4, 3, 2 and 1 wins.
  expect(timeInBand(digits('11111111000000000'), FLOW_BAND)).toBe(5 / 8);
  expect(timeInBand(digits('101010101'), FLOW_BAND)).toBe(0);
});

describe('the comparison', () => {
  it('works out each arm from its own players', () => {
    const journeys = [
      ['1111', [0, 0, 0, 0], 1],
      ['1010', [0.4, 0.2, 0.1, 0.1], 1],
      ['1100', [0.1, 0.1, 0.1, 0.1], 0],
    ];
    const specs = (...names) => names.map((name) => ({ name, type: 'real' }));
    const dozen = Array.from({ length: 12 }, () => journeys).flat();
    const players = tableOf(
      specs('attempts', 'finished', 'levels_cleared'),
      dozen.map(([, , finished]) => [4, finished, 2]),
    );
    const attempts = tableOf(
      specs('won', 'director_change'),
      dozen.flatMap(([wins, changes]) => digits(wins).map((won, i) => [won, changes[i]])),
    );
    const { arms, verdict } = summariseArms({ players, attempts }, { ...FLOW_BAND, window: 2 }, 2);
    expect(
      arms.map(({ timeInBand, completion, changes }) => [timeInBand.value, completion.value, changes.trend]),
    ).toEqual([
      [0, 1, 'none'],
      [1, 1, 'shrink'],
      [expect.closeTo(1 / 3), 0, 'uncertain'],
    ]);
    expect(arms[1].changes).toMatchObject({ early: expect.closeTo(0.3), late: expect.closeTo(0.1) });
    expect(verdict).toContain('for longer than fixed and random. More bots finish than under random.');
  });

  it.each(['balance', 'collapse', 'mosaic'])(
    'has a fixed arm that is the %s campaign as designed',
    async (game) => {
      const plan = await planFor(game, 30);
      const { arms, differences } = await compare(game, shippedDocument('fixed'), 30);
      const cleared = numbersOf((await playAll(plan, options)).players, 'levels_cleared');
      expect(arms[0].levelsCleared.value).toBeCloseTo(
        [...cleared].reduce((sum, count) => sum + count) / 30,
        9,
      );
      expect(
        differences.filter(({ against }) => against === 'fixed').map(({ difference }) => difference),
      ).toEqual([0, 0, 0]);
    },
  );

  it('shows that a harsh director loses players', async () => {
    const harsh = { outputs: { moveBonus: { value: -10 } } };
    const { verdict } = await compare('mosaic', harsh, 40);
    expect(verdict).toContain('Fewer bots finish than under fixed and random.');
  });

  it('finds that flow holds mosaic’s bots in the band, by changes that shrink', async () => {
    const read = (path) => readFile(`levels/${path}`, 'utf8');
    const setup = { file: 'directors/flow.json' };
    const prepared = await prepareComparison('mosaic', setup, { ...files, read, players: 20 });
    const [, adaptive] = comparisonOf(await simulate(prepared, { ...options, date: '' })).arms;
    expect(adaptive.timeInBand.value).toBeGreaterThan(0.9);
    expect(adaptive.changes.trend).toBe('shrink');
  });

  it('has the shipped random director as its control', () => {
    expect(follow(directorOf(CONTROLS.random), repeat(50, {}))).toEqual(
      follow(shipped('random'), repeat(50, {})),
    );
  });
});

describe('the preview', () => {
  const preview = async (game, director) =>
    finish(
      new Previewer(gameIn(PLAYABLE_GAMES, game), (await planFor(game)).arms[0]).preview({
        director,
        attempts: 40,
        band: FLOW_BAND,
        seed: 1,
      }),
    );

  it('shows flow easing a weak bot and pressing a strong one', async () => {
    const [weak, , strong] = (await preview('mosaic', shippedDocument('flow'))).bots;
    expect(weak.difficulty).toHaveLength(40);
    expect(weak.difficulty.at(-1)).toBeLessThan(0.3);
    expect(strong.difficulty.at(-1)).toBeGreaterThan(0.5);
  });

  it('places a director that names a knob on the same scale, and lists refusals', async () => {
    const { bots, refusals } = await preview('collapse', { outputs: { moveBonus: { value: 2 } } });
    expect(Math.max(...bots[0].difficulty)).toBeLessThan(0.15);
    expect(refusals[0]).toEqual([1, expect.stringContaining('tutorial')]);
  });
});
