import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BotRunner } from '../../../shared/check/botRunner';
import { inspect } from '../../../shared/check/inspect';
import { judgementOf } from '../../../shared/check/table';
import { needsWriting, tuneLevels, type TuneWatcher } from '../../../shared/tuning/tune';
import { searchBudget } from '../../../shared/tuning/budgetSearch';
import type { Tuner, TuneMode, TuneSubject, Tuning } from '../../../shared/tuning/types';
import type { Game } from '../../../shared/core/game';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { balance } from '../../../shared/games/balance/playable';
import { collapse } from '../../../shared/games/collapse/playable';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { designOf } from '../../../shared/level/envelope';
import { unreadable } from '../../../shared/level/read';
import { wilson } from '../../../shared/stats/wilson';

const sample = (file: string) =>
  designOf(JSON.parse(readFileSync(`tests/fixtures/samples/${file}.json`, 'utf8')));
const SUN = sample('mosaic/sun');
const FOUR_HOOKS = {
  slipThreshold: 6,
  arm: { hooks: [-3, -2, -1, 3] },
  tray: [{ weight: 4, hidden: true }, { weight: 2, hidden: true }, { weight: 2 }, { weight: 2 }],
};

const tuner: Tuner = {
  inspect: async (game, document) => finish(inspect(game, document)),
  lane(game, level, seed) {
    const runner = new BotRunner(game, level, seed);
    return async (from, to) => runner.play(from, to);
  },
};

const subject = (game: Game, document: JsonObject): TuneSubject => ({ file: 'a.json', game, document });

/** The game with fewer budgets to try, which keeps a search short. */
const upTo = (game: Game, max: number): Game => ({ ...game, budget: { ...game.budget!, max } });

async function tune(
  mode: TuneMode,
  subjects: TuneSubject[],
  tuners = [tuner],
  more: Partial<TuneWatcher> = {},
) {
  const tunings: Tuning[] = [];
  const onTuned = (tuning: Tuning, i: number) => void (tunings[i] = tuning);
  await tuneLevels(subjects, { mode, runs: 40, seed: 3 }, tuners, { onTuned, ...more });
  return tunings;
}

describe('the search', () => {
  const ALL = Array.from({ length: 99 }, (_, i) => i + 1);
  const search = (old: number, rate: (value: number, runs: number) => number, allowed = ALL) =>
    searchBudget({
      old,
      allowed,
      target: 0.5,
      runs: 1000,
      estimate: async (value, runs) => wilson(Math.round(rate(value, runs) * runs), runs),
    });

  test('finds a lone good value on a curve that does not rise smoothly', async () => {
    expect(await search(20, (value) => (value === 83 ? 0.5 : value < 40 ? 0.1 : 0.9))).toBe(83);
  });

  test('recovers the best value when the short rounds misjudge it', async () => {
    expect(await search(5, (value, runs) => Math.min(1, value / (runs < 1000 ? 60 : 80)))).toBe(40);
  });

  test('keeps the old value against a gain within sampling error, and not against a larger one', async () => {
    expect(await search(20, (value) => (value === 20 ? 0.51 : 0.5))).toBe(20);
    expect(await search(20, (value) => (value === 20 ? 0.54 : 0.5))).toBe(19);
  });

  test('takes a small step towards a far target, and no long one for as little', async () => {
    expect(await search(20, (value) => (value === 21 ? 0.305 : 0.3), [19, 20, 21])).toBe(21);
    expect(await search(20, (value) => (value === 25 ? 0.305 : 0.3), [20, 25])).toBe(20);
    expect(await search(20, (value) => (value === 19 ? 0.305 : 0.3), [19, 20])).toBe(20);
  });

  test('leaves an old value that is not allowed, however near it is', async () => {
    expect(await search(20, (value) => (value === 20 ? 0.5 : 0.9), [10, 23])).toBe(23);
  });

  test.each([
    ['a good guess', (value: number) => value / 80, 40, 2],
    ['a guess far too low', (value: number, runs: number) => value / (runs < 1000 ? 20 : 120), 60, 14],
    ['a guess far too high', (value: number, runs: number) => value / (runs < 1000 ? 190 : 20), 10, 14],
    ['a target out of reach', (value: number) => Math.min(0.3, value / 100), 30, 9],
    ['a target that the least value passes', (value: number) => 0.5 + value / 20, 1, 1],
  ])('bisects a rate that never falls, with %s', async (_, rate, best, mostFullRuns) => {
    const full = new Set<number>();
    const estimate = async (value: number, runs: number) => {
      if (runs === 1000 && value !== 5) full.add(value);
      return wilson(Math.round(Math.min(1, rate(value, runs)) * runs), runs);
    };
    expect(
      await searchBudget({ old: 5, allowed: ALL, target: 0.5, runs: 1000, neverFalls: true, estimate }),
    ).toBe(best);
    expect(full.size).toBeLessThanOrEqual(mostFullRuns);
  });

  test('gives the full run to a few values only', async () => {
    const full = new Set<number>();
    await search(5, (value, runs) => (runs === 1000 && full.add(value), value / 100));
    expect(full).toContain(50);
    expect(full.size).toBeLessThan(8);
  });
});

test('budget comes as near the target as trying every value does, with any number of tuners', async () => {
  const level = { ...SUN, moves: 26, target: 0.5 };
  const levels = [subject(upTo(mosaic, 26), level)];
  const [alone] = await tune('budget', levels);
  const each = await tune(
    'verify',
    Array.from({ length: 26 }, (_, i) => subject(mosaic, { ...level, moves: i + 1 })),
  );
  const miss = (row: Tuning) => Math.abs(judgementOf(row)!.result.rate - 0.5);
  expect(miss(alone)).toBeCloseTo(Math.min(...each.map(miss)), 6);
  expect(alone).toMatchObject({
    outcome: 'changed',
    oldBudget: 26,
    document: { ...level, moves: alone.newBudget },
  });
  expect(alone.report).toEqual(each[alone.newBudget! - 1].report);
  expect(await tune('budget', levels, [tuner, tuner, tuner])).toEqual([alone]);
});

test('fine moves one step towards the target, and verify none', async () => {
  const levels = [0.02, 0.99].map((target) => subject(mosaic, { ...SUN, moves: 15, target }));
  expect((await tune('fine', levels)).map(({ newBudget }) => newBudget)).toEqual([14, 16]);
  expect((await tune('verify', levels)).map(({ document }) => document)).toEqual(
    levels.map((one) => one.document),
  );
});

test('a value that makes the level unsolvable is never proposed, and one that mends it is', async () => {
  const torii = sample('collapse/torii');
  const [hard, broken] = await tune('budget', [
    subject(collapse, { ...torii, target: 0 }),
    subject(collapse, { ...torii, target: 0, moves: 1 }),
  ]);
  expect(hard.status).not.toBe('error');
  expect(hard.note).toContain('Values that give it an error were left out');
  expect(broken).toMatchObject({ outcome: 'changed', before: { status: 'error' } });
  expect(broken.status).not.toBe('error');
});

test('a lesson limits the values that are proposed', async () => {
  const checks = [{ kind: 'slip', steps: [{ piece: 0, arm: 'root', hook: -3 }] }];
  const [free, taught] = await tune('budget', [
    subject(upTo(balance, 14), { ...FOUR_HOOKS, target: 1 }),
    subject(upTo(balance, 14), { ...FOUR_HOOKS, target: 1, checks }),
  ]);
  // The step pulls with 4 × 3, so it stops slipping at a threshold of 12.
  expect(free.newBudget).toBeGreaterThanOrEqual(12);
  expect(taught.before.status).not.toBe('error');
  expect(taught.newBudget).toBeLessThan(12);
});

test('a level that cannot be balanced is skipped with the reason, and has nothing to write', async () => {
  const tunings = await tune('budget', [
    subject(balance, FOUR_HOOKS),
    subject(balance, { ...FOUR_HOOKS, target: 0.5, slipThreshold: 0 }),
    subject(mosaic, { ...SUN, moves: 0 }),
    { file: 'b.json', game: null, document: null, findings: [unreadable('Broken.')] },
  ]);
  expect(tunings.map(({ outcome, note }) => `${outcome}: ${note}`)).toEqual([
    'skipped: It has no target.',
    'skipped: Slip threshold is 0, and balancing covers 1 to 30.',
    expect.stringContaining('skipped: Bots cannot play it.'),
    'skipped: It cannot be read. Broken.',
  ]);
  expect(tunings.filter(needsWriting)).toEqual([]);
});

test('a fault fails one level only', async () => {
  const faulty: Tuner = {
    ...tuner,
    lane: (game, ...rest) =>
      game === mosaic ? () => Promise.reject(new Error('Lost.')) : tuner.lane(game, ...rest),
  };
  const tunings = await tune('verify', [subject(mosaic, SUN), subject(balance, FOUR_HOOKS)], [faulty]);
  expect(tunings.map(({ outcome }) => outcome)).toEqual(['failed', 'measured']);
});

test('cancelling keeps the finished levels and drops the one in hand', async () => {
  const stop = new AbortController();
  const watcher = { onProgress: (done: number) => void (done > 1 && stop.abort()), signal: stop.signal };
  expect(await tune('verify', Array(3).fill(subject(mosaic, SUN)), [tuner], watcher)).toHaveLength(1);
});
