import { describe, expect, test } from 'vitest';
import { addTallies, BotRunner } from '../../../shared/check/botRunner';
import type { BotResults } from '../../../shared/core/bots';
import { Rng } from '../../../shared/base/rng';
import { suggestBudget } from '../../../shared/games/mosaic/budget';
import { budgetCurve } from '../../../shared/games/mosaic/budgetCurve';
import { mosaic } from '../../../shared/games/mosaic/playable';
import type { MosaicEvent } from '../../../shared/games/mosaic/types';
import { wilson } from '../../../shared/stats/wilson';
import { expectShares, parsed, position, runBots, scoresOf, vectorLevel, type Setup } from './helpers';

describe('scores', () => {
  const pieces = 'ksks smsm tttt ksks';
  const lone = 'ksks mtmz ksks mkmk';

  test.each<[string, Setup, number]>([
    ['nothing', { pieces }, 0],
    ['painting and uncovering', { pieces, targets: '.... .... TTKk ....' }, 25],
    ['unpainting', { pieces, targets: 'Z... .... tkk. ....', rules: { protectPainted: false } }, -20],
    [
      'a cage, whatever is under it',
      { pieces, targets: '.... .... T... ....', obstacles: '.... .... C... ....' },
      5,
    ],
    ['clay and moss', { pieces: 'ksks ...m tttt ksks', obstacles: '.... 12YC .... ....' }, 20],
    ['making a brush', { pieces, rules: { toolThresholds: [4, 5, 6] } }, 10],
    ['making a bucket', { pieces, rules: { toolThresholds: [3, 4, 6] } }, 20],
    ['a large group with tools off', { pieces, rules: { toolThresholds: [3, 4, 6], tools: false } }, 0],
    [
      'a seal, and clay touched thrice',
      {
        pieces: 'ksks t.tm tttk ksks',
        obstacles: '.... .1.. .... ....',
        rules: { toolThresholds: [3, 4, 5] },
      },
      35,
    ],
    [
      'a brush',
      { pieces: lone, tools: '.... .b..', targets: '.T.. TTtT .... ....', obstacles: '.... ...C .... ....' },
      20,
    ],
    [
      'a bucket',
      { pieces: lone, tools: '.... .u..', targets: 'TTT. KKKK .... ....', rules: { bucketCapacity: 2 } },
      20,
    ],
    ['a seal', { pieces: lone, tools: '.... .s..', targets: 'KM.Z .... .... .T..' }, 30],
  ])('%s', (_name, setup, score) => {
    expect(Object.values(scoresOf(position(setup)))).toEqual([score]);
  });

  test('neighbouring brushes are two options, each with its row and column counted once', () => {
    const sim = position({ pieces: lone, tools: '.... .bb.', targets: '.T.. .T.T ..M. ....' });
    expect(scoresOf(sim)).toEqual({ 5: 25, 6: 15 });
  });
});

describe('choices', () => {
  // A pair that paints, a group of five with two lower left corners and a cage, a caged pair, and a brush.
  const sim = position({
    pieces: 'ttsm kzms kkzm skkm',
    obstacles: '.... C... ...C ...C',
    tools: '..b.',
    targets: 'TT.. .... .... ....',
  });
  const choices = (profile: number, from = sim) => {
    const bot = mosaic.createBot(vectorLevel('Pocket'), mosaic.bots.population(0)[profile][0]);
    return (seed: number) => bot.choose(from, new Rng(seed * 7919));
  };
  const shares = (careless: number) => ({
    ...Object.fromEntries([0, 1].map((cell) => [cell, careless / 6 + (1 - careless) / 2])),
    ...Object.fromEntries([8, 9, 13, 14].map((cell) => [cell, careless / 12])),
    2: careless / 3,
  });

  test('random picks an option, whatever its size, then a free tile', () => {
    expectShares(6000, choices(0), shares(1));
  });

  test('variable is random on 6% of its moves', () => {
    expectShares(30000, choices(1), shares(0.06));
  });

  test('focused picks evenly among the best, even when they do harm', () => {
    const wet = position({
      pieces: 'ttsm kzms mmzk sksk',
      targets: 'k..Z .... k..m ...m',
      rules: { protectPainted: false },
    });
    expectShares(2000, choices(2, wet), { 0: 0.25, 1: 0.25, 8: 0.25, 9: 0.25 });
  });
});

describe('the report', () => {
  const mean = (values: number[]) => (values.length ? values.reduce((a, b) => a + b) / values.length : null);

  test('has the figures that the events of its runs add up to', () => {
    const level = { ...vectorLevel('Gilt Stripe'), moves: 24 };
    const runner = new BotRunner(mosaic, level, 1234);
    const runs = Array.from({ length: 30 }, (_, run) => {
      const [{ seed, moves, won }] = runner.record(1, run);
      const sim = mosaic.createSim(level);
      const events: MosaicEvent[] = [];
      sim.reset(seed);
      for (const move of moves) sim.play(move, events);
      return { won, events, moves: moves.length, view: sim.view() };
    });
    const [wins, losses] = [runs.filter(({ won }) => won), runs.filter(({ won }) => !won)];
    const total = (count: (event: MosaicEvent) => number) =>
      runs.flatMap(({ events }) => events.map(count)).reduce((a, b) => a + b);
    const { profiles, heatmap } = runBots(level, 30);
    expect(profiles.variable).toEqual({
      ...wilson(wins.length, 30),
      movesLeft: mean(wins.map(({ view }) => view.movesLeft)),
      lossProgress: mean(losses.map(({ view }) => view.painted / view.targets)),
      toolsMade: total((event) => Number(event.type === 'toolMade')) / 30,
      toolsUsed: total((event) => (event.type === 'toolFired' ? event.spent.length : 0)) / 30,
      groupSize:
        total((event) => (event.type === 'clear' || event.type === 'cage' ? event.cells.length : 0)) /
        total((event) => Number(event.type === 'clear')),
      bestMoves: mean(
        wins
          .map(({ moves }) => moves)
          .sort((a, b) => a - b)
          .slice(0, 2),
      ),
    });
    expect((heatmap as unknown[][]).flat()).toEqual(
      losses[0].view.squares.map(({ target }, cell) =>
        target === null ? null : mean(losses.map(({ view }) => Number(!view.squares[cell].painted))),
      ),
    );
  });

  test('has nulls where there is nothing to average', () => {
    const easy = runBots(
      parsed({ moves: 99, spawnColors: [0, 1], rows: ['....', '....', '....', 'T...'] }),
      20,
    );
    expect(easy.profiles.variable).toMatchObject({ rate: 1, lossProgress: null });
    expect((easy.heatmap as unknown[])[3]).toEqual([0, null, null, null]);
    const hard = runBots({ ...vectorLevel('Bands'), moves: 1 }, 20);
    expect(hard.profiles.focused).toMatchObject({ rate: 0, movesLeft: null, bestMoves: null });
  });

  test('does not depend on how the runs are split, or on what a runner played before', () => {
    const level = vectorLevel('Gilt Stripe');
    const runner = new BotRunner(mosaic, level, 7);
    const split = runner.play(41, 60);
    addTallies(split, runner.play(1, 41));
    addTallies(split, new BotRunner(mosaic, level, 7).play(0, 1));
    expect(split).toEqual(new BotRunner(mosaic, level, 7).play(0, 60));
  });

  test('of a symmetric level has a symmetric heatmap', () => {
    const level = parsed({
      moves: 9,
      spawnColors: [0, 1, 2],
      rows: ['T....T', '.KKKK.', 'M.TT.M', 'MK..KM', 'T.MM.T'],
      obstacles: ['......', '......', '.C..C.', '1....1', '..YY..'],
      rules: { toolThresholds: [3, 4, 7], bucketCapacity: 2, sealRadius: 1 },
    });
    const { profiles, heatmap } = runBots(level, 4000);
    const losses = profiles.variable.runs - profiles.variable.wins;
    expect(losses).toBeGreaterThan(3000);
    for (const row of heatmap as (number | null)[][]) {
      row.forEach((share, x) => {
        if (share === null) return;
        const error = Math.sqrt((2 * share * (1 - share)) / losses);
        expect(Math.abs(share - row.at(-1 - x)!)).toBeLessThanOrEqual(4 * error);
      });
    }
  });
});

test.each<[number | undefined, number[], boolean, string[]]>([
  [undefined, [900, 100, 900], false, ['target-unset']],
  [0.6, [150, 650, 680], true, []],
  [0.6, [0, 550, 630], true, []],
  [0.6, [151, 651, 732], false, ['off-target', 'random-too-high', 'skill-gap-high']],
  [0.6, [0, 549, 578], false, ['off-target', 'skill-gap-low']],
  [0.6, [0, 600, 590], true, ['skill-gap-low']],
  [0.85, [800, 850, 850], true, []],
  [0.85, [800, 850, 940], true, ['skill-gap-high']],
])('the verdict for target %s and wins %j', (target, wins, ready, flags) => {
  const [random, variable, focused] = wins.map((count) => wilson(count, 1000));
  const judgement = mosaic.bots.judge({ profiles: { random, variable, focused } } as BotResults, target);
  expect(judgement.printed).toEqual({ verdict: { ready, flags } });
  expect(judgement.figures![0].value).toBe((wins[2] - wins[1]) / 1000);
});

describe('the move suggestion', () => {
  test('has a curve that equals 300 real runs at each budget', () => {
    const level = vectorLevel('Little Heart');
    const curve = budgetCurve(level, { seed: 9 });
    expect(curve).toHaveLength(100);
    expect(curve[0]).toBe(0);
    for (const moves of [4, 9, 15])
      expect(curve[moves]).toBe(runBots({ ...level, moves }, 300, 9).profiles.variable.rate);
  });

  test('has a flat curve for a level with an error', () => {
    expect(budgetCurve(vectorLevel('Blank'), { seed: 1 })).toEqual(Array(100).fill(0));
  });

  test('is the nearest budget, the smallest on a tie, and never 0', () => {
    const curve = [0, 0, 0.2, 0.4, 0.4, 1];
    expect([0, 0.3, 0.45, 0.9].map((target) => suggestBudget(curve, target))).toEqual([1, 2, 3, 5]);
  });

  test('needs a target and a win', () => {
    expect([suggestBudget([0, 1], undefined), suggestBudget([0, 0], 0.5)]).toEqual([null, null]);
  });
});
