import { memoize } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import { comparePairedRatios, compareRatios } from '../../../shared/stats/bootstrap';
import {
  compareMeans,
  comparePaired,
  comparePairedProportions,
  compareProportions,
  meanInterval,
} from '../../../shared/stats/difference';

const TRIALS = 500;
/** 5%, and two standard errors of this many trials. */
const MOST_FALSE = 0.07;
const SIZES = [
  [3, 3],
  [4, 4],
  [8, 8],
  [20, 20],
  [3, 30],
];
const SHAPES = {
  'bell-shaped': (rng) => rng.float() + rng.float() + rng.float(),
  lopsided: (rng) => Math.log(1 - rng.float()) ** 2,
  'mostly zero': (rng) => (rng.float() < 0.8 ? 0 : 5 * (1 + rng.int(4))),
  'two values': (rng) => 100 * rng.int(2),
};

const drawn = (count, draw) => Array.from({ length: count }, () => draw());

/** Of comparisons between groups that do not differ. Every interval must have width and agree with its p-value. */
function falseShare(compare) {
  const rng = new Rng(7);
  const tests = drawn(TRIALS, () => compare(rng));
  expect(tests.filter(({ low, high, p }) => !(low < high) || p < 0.05 !== (low > 0 || high < 0))).toEqual([]);
  return tests.filter(({ p }) => p < 0.05).length / TRIALS;
}

describe('at most about 5% of verdicts are false', () => {
  test.each([...SIZES, [40, 40]])('proportions, %i against %i', (a, b) => {
    const compare = memoize((hits: number) => compareProportions([hits >> 8, a], [hits & 255, b]));
    for (const rate of [0.05, 0.3, 0.5]) {
      const hits = (rng, of) => drawn(of, () => rng.float() < rate).filter(Boolean).length;
      expect(falseShare((rng) => compare((hits(rng, a) << 8) + hits(rng, b)))).toBeLessThan(MOST_FALSE);
    }
  });

  test.each(SIZES)('means, %i against %i', (a, b) => {
    for (const [name, shape] of Object.entries(SHAPES)) {
      const group = (rng, count) => drawn(count, () => shape(rng));
      expect(
        falseShare((rng) => compareMeans(group(rng, a), group(rng, b))),
        name,
      ).toBeLessThan(MOST_FALSE);
    }
  });

  const attemptsOf = (rng, count) => {
    const denominators = drawn(count, () => 1 + rng.int(12));
    return { numerators: denominators.map((of) => Math.round(of * rng.float() ** 2)), denominators };
  };
  test.each(SIZES)('ratios, %i against %i', (a, b) => {
    expect(falseShare((rng) => compareRatios(attemptsOf(rng, a), attemptsOf(rng, b), 1))).toBeLessThan(
      MOST_FALSE,
    );
  });

  test.each([3, 8])('%i pairs', (count) => {
    const both = (compare, draw) => (rng) => compare(...[0, 1].map(() => drawn(count, () => draw(rng))));
    const ratios = (rng) => comparePairedRatios(attemptsOf(rng, count), attemptsOf(rng, count), 1);
    for (const compare of [
      both(comparePairedProportions, (rng) => rng.int(2)),
      ...Object.values(SHAPES).map((shape) => both(comparePaired, shape)),
      ratios,
    ])
      expect(falseShare(compare)).toBeLessThan(MOST_FALSE);
  });
});

test("small proportions get Fisher's p-value, and an interval with width", () => {
  const unsure = compareProportions([0, 2], [2, 2]);
  expect(unsure.p).toBeCloseTo(1 / 3, 10);
  expect(unsure.low).toBeLessThan(0);
  expect(unsure.high).toBe(1);
  // One side is certain here, so the ends are Clopper and Pearson's for 20 of 20.
  const alike = compareProportions([20, 20], [20, 20]);
  expect([alike.low, alike.high, alike.p]).toEqual([-0.16843, 0.16843, 1].map((n) => expect.closeTo(n, 4)));
  expect(compareProportions([1, 10], [9, 10]).p).toBeCloseTo(202 / 184_756, 10);
  expect(compareProportions([0, 500_000], [300, 500_000]).low).toBeCloseTo(0.000532, 5);
});

test("few changed pairs get McNemar's exact p-value", () => {
  const before = drawn(30, () => 0);
  const after = (gained) => before.map((_, i) => Number(i < gained));
  expect(comparePairedProportions(before, after(5)).p).toBeCloseTo(2 / 32, 10);
  expect(comparePairedProportions(before, after(6)).low).toBeGreaterThan(0);
  expect(comparePairedProportions(before, before).high).toBeCloseTo(0.1157, 2);
});

test('values that never vary are no more certain than their number allows', () => {
  const steady = (count) => compareMeans(Array(count).fill(2), Array(count).fill(5));
  expect(steady(3).p).toBeGreaterThanOrEqual(0.1 - 1e-9);
  expect(steady(3).low).toBeLessThan(0);
  expect(steady(6).p).toBeLessThan(0.005);
  expect(steady(6).low).toBeGreaterThan(0);
  expect(steady(6).low).toBeLessThan(2);
  expect(meanInterval([6, 6, 6], 6)).toEqual({ low: expect.closeTo(1.754, 2), high: 6 });
});

test('a large true difference is still found among few players', () => {
  const rng = new Rng(3);
  const group = (lift) => drawn(6, () => lift + SHAPES['bell-shaped'](rng));
  const found = drawn(100, () => compareMeans(group(0), group(1.25))).filter(({ low }) => low > 0);
  expect(found.length).toBeGreaterThan(90);
});
