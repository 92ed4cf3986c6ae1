import { expect, test } from 'vitest';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { Rng } from '../../../shared/base/rng';
import { BotRunner, addTallies } from '../../../shared/check/botRunner';
import { askGame } from '../../../shared/core/playable';
import { replay } from '../../../shared/core/replay';
import { explore } from '../../../shared/userGames/positionGraph';
import { difficultyOf } from '../../../shared/userGames/puzzler/difficulty';
import { USUAL_TRAITS, WIN_RATES } from '../../../shared/userGames/puzzler/traits';
import type { PlayableUserGame } from '../../../shared/userGames/runnableGame';
import { TWO_CRATES, crateLevel, cratesWith, described, gameFrom } from './helpers';
import { dealtTubes, tubes } from './smallGames';

const PUZZLER = 3;
const LIMITED = { fields: { moves: { label: 'Moves', default: 27, min: 1, max: 999 } }, moveLimit: 'moves' };

function attempts(game: PlayableUserGame, document: JsonObject, runs = 200) {
  const { level } = game.parse(document);
  const runner = new BotRunner(game, level, 1234);
  return Array.from({ length: runs }, (_, run) => runner.record(PUZZLER, run)[0]).map((attempt) => {
    expect(replay(game, level, attempt)!.status === 'won').toBe(attempt.won);
    return attempt;
  });
}

const rateOf = (...of: Parameters<typeof attempts>) => {
  const all = attempts(...of);
  return all.filter(({ won }) => won).length / all.length;
};

function results(game: PlayableUserGame, document: JsonObject) {
  const level = game.parse(document).level!;
  return game.bots.summarise(level, new BotRunner(game, level, 1234).play(0, 20));
}

test('it judges a game without chance, unless the file names another bot', () => {
  const judge = (game: PlayableUserGame) =>
    game.bots.judge(results(game, crateLevel('@$.', '   ')), 1).profile;
  expect([{}, { judgedBy: 'greedy' }, { chance: true }].map((one) => judge(cratesWith(one)))).toEqual([
    'puzzler',
    'greedy',
    'search',
  ]);
  expect(described({ ...tubes(), chance: true, judgedBy: 'puzzler' })).toHaveProperty(
    'problem',
    expect.stringContaining('only games without "chance"'),
  );
});

test('it backs out of dead ends only where testers may, and a tight move limit costs it wins', () => {
  const free = rateOf(cratesWith(), TWO_CRATES);
  expect(free).toBeGreaterThan(0.6);
  expect(free).toBeLessThan(1);
  expect(rateOf(cratesWith({ undo: false }), TWO_CRATES)).toBeLessThan(free - 0.1);
  const [short, tight, loose] = [26, 27, 999].map((moves) =>
    rateOf(cratesWith(LIMITED), { ...TWO_CRATES, moves }),
  );
  expect([short, loose]).toEqual([0, free]);
  expect(tight).toBeGreaterThan(0);
  expect(tight).toBeLessThan(free);
});

test('its rate on a graph that is too large to finish is near that on the whole graph', () => {
  const room = crateLevel('@      ', '  $ $  ', '       ', '       ', '  . .  ', '       ');
  const small = cratesWith({ solverBudget: 12_000 });
  expect(finish(explore(small.createSim(small.parse(room).level!))).isComplete).toBe(false);
  const whole = rateOf(cratesWith(), room);
  expect(whole).toBeGreaterThan(0.5);
  expect(Math.abs(rateOf(small, room) - whole)).toBeLessThan(0.1);
});

test('where the solver finds no win, it plays as the search bot does', () => {
  expect(rateOf(cratesWith({ solverBudget: 2 }), crateLevel('@ $  .', '######'), 5)).toBe(1);
});

test('it keeps to its plan where states with one key list their moves in different orders', () => {
  const [game, level] = [gameFrom(tubes()), { stacks: dealtTubes(new Rng(1), 4) }];
  const [expected] = askGame(game, game.parse(level).level, WIN_RATES, [USUAL_TRAITS]) as number[];
  expect(expected).toBeGreaterThan(0.5);
  expect(Math.abs(rateOf(game, level, 400) - expected)).toBeLessThan(0.06);
});

test('it plans again when a director turns a knob inside the attempt', () => {
  const game = gameFrom({
    ...{ title: 'Walk', layers: { rows: { label: 'Rows', palette: { X: { label: 'X' } } } } },
    knobs: { goal: { label: 'Goal', default: 3, min: -3, max: 3 } },
    start: () => 0,
    moves: (at: number) => [-1, 1].filter((step) => Math.abs(at + step) <= 3),
    apply: (at: number, step: number) => at + step,
    outcome: (at: number, { knobs }: { knobs: { goal: number } }) => (at === knobs.goal ? 'won' : 'playing'),
    ...{ progress: () => 0, key: (at: number) => at, draw: () => ({ layers: {} }) },
    ...{ atSafePoint: () => true, resume: (at: number) => at },
  });
  const level = game.parse(game.blank()).level!;
  const [sim, bot, rng] = [
    game.createSim(level),
    game.createBot(level, { skill: 1, patience: 1000 }),
    new Rng(1),
  ];
  sim.onSafePoint(() => ({ goal: -2 }));
  while (sim.status === 'playing') expect(sim.play(bot.choose(sim, rng)!)).toBe(true);
  expect([sim.state, sim.played]).toEqual([-2, 4]);
});

test('tallies do not depend on how the runs are shared out', () => {
  const game = cratesWith({ botMoves: 20 });
  const play = (from: number, to: number) =>
    new BotRunner(game, game.parse(TWO_CRATES).level, 7).play(from, to);
  const parts = play(10, 30);
  addTallies(parts, play(0, 10));
  expect(parts).toEqual(play(0, 30));
});

test('the heatmap shows where attempts became unwinnable, and nothing where none can', () => {
  // From the start, one push to the right leaves the crate against the edge.
  const { heatmap, unwinnable } = results(cratesWith(), crateLevel('.   ', '#@$ ', '#   '));
  expect(unwinnable).toBeGreaterThan(0);
  expect(heatmap).toHaveProperty('1.3', expect.any(Number));
  // The player then stands where the crate began, which is not what went wrong.
  expect(heatmap).toHaveProperty('1.2', null);
  const harmless = results(cratesWith({ botMoves: 2 }), crateLevel('@   $.', '######'));
  expect(harmless.profiles.random.wins).toBe(0);
  expect(harmless).toMatchObject({ unwinnable: 0, heatmap: Array(2).fill(Array(6).fill(null)) });
});

test('difficulty is the mean length of a win that begins aimlessly', () => {
  const game = cratesWith();
  const of = (shortest: number, ...rows: string[]) =>
    difficultyOf(shortest, finish(explore(game.createSim(game.parse(crateLevel(...rows)).level!))));
  expect(of(1, '@$.', '###')).toBe(1);
  // Half of the first moves go the wrong way, and cost two.
  expect(of(1, ' @$.', '####')).toBe(2);
  expect(of(2, '@ $.', '####')).toBe(3);
});
