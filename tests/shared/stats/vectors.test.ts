import { describe, expect, test } from 'vitest';
import { bucketOf, fnv1a, sampleRatioP } from '../../../shared/stats/assignment';
import { compareMeans, comparePaired, compareProportions } from '../../../shared/stats/difference';
import { holm } from '../../../shared/stats/holm';
import { rankCorrelation } from '../../../shared/stats/rank';
import { wilson } from '../../../shared/stats/wilson';
import vectors from '../../fixtures/statistics-vectors.json';

/** The vectors give six significant digits. */
function expectFigures(found, expected) {
  for (const [key, value] of Object.entries<number>(expected)) {
    expect(Math.abs(found[key] - value), key).toBeLessThanOrEqual(Math.abs(value) * 1e-5);
  }
}

describe('the worked values', () => {
  test.each(vectors.wilson)('Wilson, $wins of $runs', ({ wins, runs, ...expected }) => {
    expectFigures(wilson(wins, runs), expected);
  });
  test.each(vectors.proportions)('proportions, p $p', ({ control, treatment, ...expected }) => {
    expectFigures(compareProportions([control[0], control[1]], [treatment[0], treatment[1]]), expected);
  });
  test.each(vectors.welch)('Welch, p $p', ({ control, treatment, ...expected }) => {
    expectFigures(compareMeans(control, treatment), expected);
  });
  test.each(vectors.sampleRatio)('sample ratio of $counts', ({ counts, p }) => {
    expectFigures({ p: sampleRatioP(counts) }, { p });
  });
  test.each(vectors.rankCorrelation)('rank correlation $rho', ({ x, y, rho }) => {
    expectFigures({ rho: rankCorrelation(x, y) }, { rho });
  });
});

test('the lower half of the buckets of h2 holds 4,984 of 10,000 players', () => {
  expect([...Array(10_000).keys()].filter((id) => bucketOf('h2', id) < 50)).toHaveLength(4984);
  expect(fnv1a('foobar')).toBe(0xbf9cf968);
});

test("a paired test gives the textbook figures for Student's sleep data", () => {
  const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
  const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
  expectFigures(comparePaired(first, second), {
    difference: 1.58,
    low: 0.700114,
    high: 2.459886,
    p: 0.00283289,
  });
});

test('Holm keeps the order given, and never lets a larger p-value overtake', () => {
  expect(holm([0.04, 0.01, 0.03, 0.9])).toEqual([0.09, 0.04, 0.09, 0.9]);
});

test('samples with no spread, or too few players, give no NaN', () => {
  expect(compareMeans([0.1, 0.1, 0.1], [0.1, 0.1])).toMatchObject({ difference: 0, p: 1 });
  expect(compareProportions([0, 50], [0, 50])).toMatchObject({ difference: 0, p: 1 });
  expect(compareMeans([1], [2, 3])).toBeNull();
  expect(rankCorrelation([1, 1, 1], [1, 2, 3])).toBeNull();
  expect(sampleRatioP([900, 100], [9, 1])).toBe(1);
});
