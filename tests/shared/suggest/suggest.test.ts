import fc from 'fast-check';
import { expect, test } from 'vitest';
import domedPalace from '../../../levels/collapse/palace.json';
import { BotRunner } from '../../../shared/check/botRunner';
import { inspect } from '../../../shared/check/inspect';
import { CannotSuggest, defaultGoal } from '../../../shared/suggest/suggest';
import { EditSearch } from '../../../shared/suggest/editSearch';
import { hasError, type Cell } from '../../../shared/core/finding';
import type { Game } from '../../../shared/core/game';
import { finish } from '../../../shared/base/job';
import { valueAt, withValue, type JsonObject, type JsonPath } from '../../../shared/base/json';
import { balance } from '../../../shared/games/balance/playable';
import { collapse } from '../../../shared/games/collapse/playable';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { searched, vector } from './helpers';

const TRAP = vector(collapse, 'queue-swap-before');
const FOUR_HOOKS = vector(balance, 'four-hooks');
const FLOWER = {
  moves: 24,
  spawnColors: [0, 1, 2, 3],
  rows: ['.....', '.TKT.', '.KMK.', '.TKT.', '..S..'],
  obstacles: ['.....', '.....', '.....', '.....', '1...1'],
};

const codes = (game: Game, document: JsonObject) =>
  finish(inspect(game, document)).findings.map(({ code }) => code);

function botResults(game: Game, document: JsonObject, runs: number, seed: number) {
  const { level } = game.parse(document);
  return game.bots.summarise(level, new BotRunner(game, level, seed).play(0, runs));
}

/** By default on a seed that the search has not seen. */
const botRate = (game: Game, document: JsonObject, runs = 400, seed = 99) =>
  game.bots.judge(botResults(game, document, runs, seed), undefined).result.rate;

test('one change takes the information trap out of queue-swap-before', () => {
  const report = { fingerprint: '0123456789abcdef', runs: 1 };
  const { goal, before, suggestions } = searched(collapse, { ...TRAP, report }, 150);
  expect(goal).toBe('warnings');
  expect(before!.findings.map(({ code }) => code)).toEqual(['information-trap']);
  expect(suggestions[0]).toMatchObject({ changes: 1, meetsGoal: true, runs: 100 });
  expect(suggestions[0].result!.rate).toBe(botRate(collapse, suggestions[0].document, 100, 1234));
  for (const { document } of suggestions) {
    expect(codes(collapse, document)).toEqual([]);
    expect(document).not.toHaveProperty('report');
  }
});

test('four-hooks comes within 10 points of an 80% target', () => {
  const { goal, suggestions } = searched(balance, FOUR_HOOKS, 100, { target: 0.8, runs: 300 });
  expect(goal).toBe('target');
  expect(suggestions[0].meetsGoal).toBe(true);
  expect(Math.abs(botRate(balance, suggestions[0].document) - 0.8)).toBeLessThanOrEqual(0.1);
});

test.each(['clean-plain-3', 'clean-plain-4'])('%s, broken by one recoloured block, is mended', (name) => {
  const level = vector(collapse, name);
  const broken = [...collapse.edits!(level, collapse.parse(level).level!)]
    .filter(
      ({ kind, document }) => kind === 'block colour' && codes(collapse, document).includes('unsolvable'),
    )
    .slice(-3);
  expect(broken.length).toBeGreaterThan(1);
  for (const { document } of broken) {
    const { goal, suggestions } = searched(collapse, document, 160, { runs: 4 });
    expect(goal).toBe('solvable');
    expect(suggestions[0].changes).toBe(1);
    for (const one of suggestions)
      expect(hasError(finish(inspect(collapse, one.document)).findings)).toBe(false);
  }
});

test('a mosaic level reaches its own target', () => {
  const level = { ...FLOWER, target: 0.5 };
  expect(botRate(mosaic, level)).toBeGreaterThan(0.65);
  const { goal, suggestions } = searched(mosaic, level, 50, { runs: 400 });
  expect(goal).toBe('target');
  // Taking a target's colour out of the pool lowers the rate too, but brings a warning.
  expect(suggestions[0]).toMatchObject({ meetsGoal: true, changes: 1, findings: [] });
  // The tolerance, and the sampling error of both measurements.
  expect(Math.abs(botRate(mosaic, suggestions[0].document) - 0.5)).toBeLessThan(0.1);
  const budgets = suggestions.filter(({ description }) => description.includes('move budget'));
  expect(budgets).toHaveLength(1);
});

test.each([
  ['easier', 1],
  ['harder', -1],
] as const)('%s moves the bot result that way', (goal, sign) => {
  const level = { ...FLOWER, moves: 14 };
  const { before, suggestions } = searched(mosaic, level, 40, { goal, runs: 150 });
  for (const { result } of suggestions) expect(Math.sign(result!.rate - before!.result!.rate)).toBe(sign);
  expect(sign * (botRate(mosaic, suggestions[0].document) - botRate(mosaic, level))).toBeGreaterThan(0.05);
});

test('a pair is found where no single edit will do, and the search ends', () => {
  // Two blocks of colours that no button has.
  const level = { role: 'tutorial', moves: 1, buttons: [{ color: 'R', count: 3 }], rows: ['RBY'] };
  const { suggestions } = searched(collapse, level, Infinity, { runs: 4 });
  expect(suggestions[0]).toMatchObject({ changes: 2, document: { rows: ['RRR'] } });
  expect(suggestions[0].touches.cells).toHaveLength(2);
  const frozen = { cells: [[0, 0] as const], fields: [['rows']] };
  expect(searched(collapse, level, Infinity, { runs: 4, frozen })).toMatchObject({
    goal: 'solvable',
    suggestions: [],
  });
});

test.each<[string, Game, JsonObject, JsonPath[]]>([
  [
    'collapse',
    collapse,
    vector(collapse, 'only-near-miss'),
    [['moves'], ['buttons', 0], ['buttons', 2], ['buttons', 1, 'count']],
  ],
  [
    'balance',
    balance,
    vector(balance, 'never-level'),
    [
      ['tray', 0],
      ['tray', 1],
      ['arm', 'hooks', 2],
      ['arm', 'wind'],
    ],
  ],
  [
    'mosaic',
    mosaic,
    { ...FLOWER, spawnColors: [4, 0, 1, 2], rules: { tools: false } },
    [['spawnColors', 3], ['spawnColors']],
  ],
])('frozen cells and fields of %s stay', (_id, game, level, paths) => {
  const layers = game.grid?.layers.map(({ field }) => field) ?? [];
  // Freezing what a free search would change makes the search go elsewhere.
  const wanted = searched(game, level, 150, { runs: 1 }).suggestions.map(({ touches }) => touches);
  const someCells = fc.subarray(wanted.flatMap(({ cells = [] }) => cells));
  const someFields = fc.subarray([...paths, ...wanted.flatMap(({ fields = [] }) => fields)]);
  const letters = (document: JsonObject, [x, y]: Cell) =>
    layers.map((field) => (valueAt(document, [field, y]) as string | undefined)?.[x] ?? '.');
  let checked = 0;
  const property = fc.property(someCells, someFields, (cells, fields) => {
    const { suggestions } = searched(game, level, 150, { runs: 1, frozen: { cells, fields } });
    for (const { document } of suggestions) {
      checked++;
      expect(cells.map((cell) => letters(document, cell))).toEqual(cells.map((cell) => letters(level, cell)));
      for (const path of fields) expect(valueAt(document, path)).toEqual(valueAt(level, path));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 6 });
  expect(checked).toBeGreaterThan(0);
});

test('no suggestion breaks a lesson', () => {
  const level = vector(balance, 'lessons-hold');
  const request = { target: 0.3, runs: 12 };
  const brokenLessons = (start: JsonObject) => {
    const { suggestions } = searched(balance, start, 120, request);
    expect(suggestions).not.toEqual([]);
    return suggestions
      .flatMap(({ document }) => codes(balance, { ...document, checks: level.checks }))
      .filter((code) => code.startsWith('lesson-'));
  };
  expect(brokenLessons(level)).toEqual([]);
  expect(brokenLessons(withValue(level, ['checks'], undefined))).not.toEqual([]);
});

test('the same work gives the same state, however often it is looked at', () => {
  const search = new EditSearch(balance, FOUR_HOOKS, { target: 0.8, runs: 40, seed: 1234 });
  for (const { tried } of search.run()) {
    expect(search.state().tried).toBe(tried);
    if (tried >= 50) break;
  }
  finish(search.wrapUp());
  expect(search.state()).toEqual(searched(balance, FOUR_HOOKS, 50, { target: 0.8, runs: 40 }));
});

test('a stopped search marks its estimates, then gives every listed suggestion the figure that applying it gives', () => {
  const level = { ...domedPalace, moves: 4 };
  const search = new EditSearch(collapse, level, { runs: 200, seed: 1234 });
  for (const { tried } of search.run()) if (tried >= 100) break;
  const early = search.state().suggestions;
  expect(early.some(({ estimate }) => estimate)).toBe(true);
  for (const { estimate, runs } of early) expect(estimate).toBe(runs < 200);
  finish(search.wrapUp());
  const { suggestions } = search.state();
  expect(suggestions.length).toBeGreaterThan(3);
  for (const { estimate, result, document } of suggestions) {
    expect(estimate).toBe(false);
    expect(result).toEqual(collapse.bots.judge(botResults(collapse, document, 200, 1234), undefined).result);
  }
});

test('the default goal is the first that is not met', () => {
  const goalOf = (document: JsonObject) =>
    defaultGoal(
      collapse,
      document,
      finish(inspect(collapse, document)),
      botResults(collapse, document, 50, 1),
    );
  const clean = vector(collapse, 'queue-swap-after');
  expect(goalOf({ ...vector(collapse, 'unsolvable'), target: 0.2 })).toBe('solvable');
  expect(goalOf({ ...TRAP, target: 0.2 })).toBe('warnings');
  expect(goalOf({ ...clean, target: 0.2 })).toBe('target');
  expect(goalOf({ ...clean, target: 0.95 })).toBeUndefined();
  expect(searched(collapse, { ...clean, target: 0.95 }, Infinity)).toMatchObject({ goal: null, tried: 0 });
});

test('a search that cannot start says why', () => {
  expect(() => searched(collapse, { ...TRAP, moves: 0 }, 1)).toThrow(/valid level.*"moves" is 0/);
  expect(() => searched(collapse, TRAP, 1, { goal: 'target' })).toThrow(CannotSuggest);
});
