import { expect, test } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import { comparePairedRatios, compareRatios } from '../../../shared/stats/bootstrap';
import { compareGroups, type Metric } from '../../../shared/stats/groups';
import { detectableProportion } from '../../../shared/stats/power';
import { imbalanceOf, verdictOf } from '../../../shared/stats/verdict';

/** Players differ in skill, so one player's attempts go together. `lift` helps those in the second group. */
function trial(seed: number, sizes: number[], lift = 0) {
  const rng = new Rng(seed);
  const ids = [...Array(sizes[0] + sizes[1]).keys()];
  const help = ids.map((id) => (id < sizes[0] ? 0 : lift));
  const attempts = ids.map(() => 1 + rng.int(20));
  const wins = ids.map((id) => {
    const skill = rng.float() + help[id];
    return Array.from({ length: attempts[id] }).filter(() => rng.float() < skill).length;
  });
  const metrics: Metric[] = [
    { name: 'finished', kind: 'proportion', values: ids.map((id) => Number(rng.float() < 0.5 + help[id])) },
    { name: 'wins', kind: 'mean', values: wins },
    { name: 'win rate', kind: 'ratio', values: wins, denominators: attempts },
  ];
  const groups = [
    { name: 'A', players: ids.slice(0, sizes[0]) },
    { name: 'B', players: ids.slice(sizes[0]) },
  ];
  return { groups, metrics };
}

function compared(seed: number, sizes: number[], lift = 0) {
  const { groups, metrics } = trial(seed, sizes, lift);
  return compareGroups(groups, metrics, seed);
}

test('about 5% of A/A comparisons are significant, for each kind of metric and for all three after Holm', () => {
  const runs = Array.from({ length: 500 }, (_, seed) => compared(seed, [100, 100]).contrasts);
  for (const metric of [0, 1, 2]) {
    const share = runs.filter((contrasts) => contrasts[metric].test.p < 0.05).length / runs.length;
    expect(share).toBeGreaterThan(0.025);
    expect(share).toBeLessThan(0.08);
  }
  const found = runs.filter((contrasts) => contrasts.some(({ outcome }) => outcome !== 'uncertain'));
  expect(found.length / runs.length).toBeLessThan(0.07);
  for (const { test } of runs.flat()) expect(test.p < 0.05).toBe(test.low > 0 || test.high < 0);
});

test('a planted effect is found, inside its interval, and the same seed gives the same interval', () => {
  const result = compared(1, [2000, 2000], 0.1);
  expect(result.contrasts.map(({ outcome }) => outcome)).toEqual(['higher', 'higher', 'higher']);
  expect(result.contrasts[0].test.low).toBeLessThan(0.1);
  expect(result.contrasts[0].test.high).toBeGreaterThan(0.1);
  expect(verdictOf(result.contrasts[0], 'A')).toMatch(/^In B, finished is [\d.]+ points higher than in A/);
  expect(compared(1, [2000, 2000], 0.1)).toEqual(result);
});

test('an effect of the smallest detectable size is found about four times in five', () => {
  const lift = detectableProportion(0.5, 400, 400);
  const found = [...Array(300).keys()].filter((seed) => {
    const { groups, metrics } = trial(seed, [400, 400], lift);
    return compareGroups(groups, metrics.slice(0, 1), seed).contrasts[0].outcome === 'higher';
  });
  expect(found.length / 300).toBeCloseTo(0.8, 1);
});

test('a planted imbalance blocks the verdict, unless it was the plan', () => {
  const { groups, metrics } = trial(1, [1200, 1000], 0.1);
  const result = compareGroups(groups, metrics, 1);
  expect(result.contrasts.map(({ outcome }) => outcome)).toEqual(['blocked', 'blocked', 'blocked']);
  expect(imbalanceOf(result)).toContain('1,200 in A and 1,000 in B');
  const planned = groups.map((group, i) => ({ ...group, share: [55, 45][i] }));
  expect(imbalanceOf(compareGroups(planned, metrics, 1))).toBeNull();
});

test('an interval that spans zero is uncertain', () => {
  const [contrast] = compared(2, [30, 30]).contrasts;
  expect(verdictOf(contrast, 'A')).toMatch(
    /^Uncertain: in B, finished differs from A by −[\d.]+ to \+[\d.]+ points/,
  );
});

test('pairing finds a small, steady change in a ratio that the differences between players hide', () => {
  const denominators = Array.from({ length: 100 }, () => 100);
  const control = { numerators: [...denominators.keys()], denominators };
  const treated = { numerators: control.numerators.map((wins) => wins + (wins % 2)), denominators };
  expect(comparePairedRatios(control, treated, 1).low).toBeGreaterThan(0.003);
  expect(compareRatios(control, treated, 1).p).toBeGreaterThan(0.5);
});
