import betaCdf from '@stdlib/stats-base-dists-beta-cdf';
import betaQuantile from '@stdlib/stats-base-dists-beta-quantile';
import { sumBy, sumOf } from '../base/numbers';

/** Every test is two-sided at this level. */
export const SIGNIFICANCE = 0.05;

export type Share = readonly [hits: number, of: number];
type Tested = Readonly<{ low: number; high: number; p: number }>;

/**
 * One end of a share's exact (Clopper-Pearson) interval, as a beta distribution. Melding two of them gives an
 * interval for a difference that holds at any count, and leaves out zero just when the exact test is significant.
 */
type End = readonly [alpha: number, beta: number];

const TAIL = SIGNIFICANCE / 2;
const GRID = 100;
const HALVINGS = 24;

const lowEnd = ([hits, of]: Share): End => [hits, of - hits + 1];
const highEnd = ([hits, of]: Share): End => [hits + 1, of - hits];

/** Fisher's exact test, with the melded interval of treatment minus control. */
export function exactShares(control: Share, treatment: Share): Tested {
  return twoSided(control, treatment, (from, to) => {
    const [base, top] = [highEnd(from), lowEnd(to)];
    // The grid is coarse, so it stands in for the narrower of the two.
    const isBaseNarrower = varianceOf(base) < varianceOf(top);
    const grid = gridOf(isBaseNarrower ? base : top);
    return {
      p: fisherTail(from, to),
      chanceBelow: (gap) =>
        meanOver(grid, (at) => (isBaseNarrower ? cdf(top, at + gap) : 1 - cdf(base, at - gap))),
    };
  });
}

/** McNemar's exact test of pairs, of which some changed from a hit to a miss and some the other way. */
export function exactPairs(lost: number, gained: number, pairs: number): Tested {
  const changed: Share = [lost + gained, pairs];
  return twoSided(lost, gained, (_, up) => {
    const upShare = lowEnd([up, lost + gained]);
    const p = cdf(upShare, 0.5);
    const grid = gridOf(p < TAIL ? lowEnd(changed) : highEnd(changed));
    return { p, chanceBelow: (gap) => meanOver(grid, (at) => cdf(upShare, (1 + gap / at) / 2)) };
  });
}

/** The largest share of players who could be unlike the rest when none of `count` was. */
export function unseenShare(count: number): number {
  return 1 - TAIL ** (1 / count);
}

function twoSided<Side>(
  control: Side,
  treatment: Side,
  rise: (from: Side, to: Side) => { p: number; chanceBelow: (gap: number) => number },
): Tested {
  const [up, down] = [rise(control, treatment), rise(treatment, control)];
  const [low, high] = [up, down].map(({ p, chanceBelow }) => {
    let [under, over] = p < TAIL ? [0, 1] : [-1, 0];
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (under + over) / 2;
      if (chanceBelow(middle) < TAIL) under = middle;
      else over = middle;
    }
    return p < TAIL ? over : under;
  });
  return { low, high: -high, p: Math.min(1, 2 * up.p, 2 * down.p) };
}

/** The chance that `to` gets this many of the hits or more, if they fall on anybody alike. */
function fisherTail([fromHits, fromOf]: Share, [toHits, toOf]: Share): number {
  const hits = fromHits + toHits;
  const least = Math.max(0, hits - fromOf);
  const logs = [0];
  for (let k = least; k < Math.min(hits, toOf); k++)
    logs.push(logs[k - least] + Math.log(((hits - k) * (toOf - k)) / ((k + 1) * (fromOf - hits + k + 1))));
  const most = logs.reduce((a, b) => Math.max(a, b));
  const weights = logs.map((log) => Math.exp(log - most));
  return sumOf(weights.slice(toHits - least)) / sumOf(weights);
}

/** With no hits or no misses, an end is certain to be 0 or 1. */
function cdf([alpha, beta]: End, at: number): number {
  return alpha === 0 ? Number(at >= 0) : beta === 0 ? Number(at >= 1) : betaCdf(at, alpha, beta);
}

function gridOf([alpha, beta]: End): number[] {
  if (alpha === 0 || beta === 0) return [Number(beta === 0)];
  return Array.from({ length: GRID }, (_, i) => betaQuantile((i + 0.5) / GRID, alpha, beta));
}

function varianceOf([alpha, beta]: End): number {
  return (alpha * beta) / ((alpha + beta) ** 2 * (alpha + beta + 1));
}

function meanOver(grid: readonly number[], value: (at: number) => number): number {
  return sumBy(grid, value) / grid.length;
}
