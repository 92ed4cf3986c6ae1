import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { sumOf } from '../base/numbers';
import { exactPairs, exactShares, SIGNIFICANCE, unseenShare, type Share } from './exact';
import { shuffledP, swappedP, type RatioSample } from './shuffle';
import { Z95 } from './wilson';

export { SIGNIFICANCE };

/** The normal approximation needs this many hits, and as many misses, on each side. */
const LEAST_FOR_NORMAL = 12;
/** Shuffling gives a rough p-value, so one within this factor of it is borne out. */
const SHUFFLE_SLACK = 2;
/** An interval that is made from a larger p-value would be needlessly wide. */
const MOST_WIDENING_P = 0.3;

/** Treatment minus control, with its 95% interval. A test returns null for a group of fewer than two. */
export interface Difference {
  readonly control: number;
  readonly treatment: number;
  readonly difference: number;
  readonly low: number;
  readonly high: number;
  readonly p: number;
}

/** The variance is the sample's, over one less than the count. */
export function momentsOf(values: ArrayLike<number>): { mean: number; variance: number } {
  // Measured from the first value, equal values have a variance of exactly zero.
  let offset = 0;
  for (let i = 0; i < values.length; i++) offset += values[i] - values[0];
  const mean = values[0] + offset / values.length;
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - mean) ** 2;
  return { mean, variance: squares / (values.length - 1) };
}

/** Two independent shares, by the normal approximation with the unpooled error, or exactly if a count is small. */
export function compareProportions(control: Share, treatment: Share): Difference | null {
  if (control[1] < 2 || treatment[1] < 2) return null;
  const [a, b] = [control[0] / control[1], treatment[0] / treatment[1]];
  if ([control, treatment].some(([hits, of]) => Math.min(hits, of - hits) < LEAST_FOR_NORMAL))
    return { control: a, treatment: b, difference: b - a, ...exactShares(control, treatment) };
  return tested(a, b, Math.sqrt((a * (1 - a)) / control[1] + (b * (1 - b)) / treatment[1]));
}

/** Two independent means, by Welch's test. */
export function compareMeans(control: ArrayLike<number>, treatment: ArrayLike<number>): Difference | null {
  const count = Math.min(control.length, treatment.length);
  if (count < 2) return null;
  return borneOut(welch(control, treatment), count, () => shuffledP(overOnes(control), overOnes(treatment)));
}

/** Two results of the same scenarios, in the same order: a t-test of the differences. */
export function comparePaired(control: ArrayLike<number>, treatment: ArrayLike<number>): Difference | null {
  if (pairCount(control, treatment) < 2) return null;
  return borneOut(pairedT(control, treatment), control.length, () =>
    swappedP(overOnes(control), overOnes(treatment)),
  );
}

/** The same for hits and misses, as 1 and 0. It is exact if few scenarios changed one way or the other. */
export function comparePairedProportions(
  control: ArrayLike<number>,
  treatment: ArrayLike<number>,
): Difference | null {
  const count = pairCount(control, treatment);
  if (count < 2) return null;
  const changes = Array.from(treatment, (value, i) => value - control[i]);
  const [lost, gained] = [-1, 1].map((way) => changes.filter((change) => change === way).length);
  if (Math.min(lost, gained) >= LEAST_FOR_NORMAL) return comparePaired(control, treatment);
  const [a, b] = [sumOf(control) / count, sumOf(treatment) / count];
  return { control: a, treatment: b, difference: b - a, ...exactPairs(lost, gained, count) };
}

/** The 95% interval of the mean of values from 0 to `most`. It allows for players unlike any that were seen. */
export function meanInterval(values: ArrayLike<number>, most: number): Pick<Difference, 'low' | 'high'> {
  if (values.length < 2) return { low: 0, high: most };
  const { treatment: mean, low, high } = pairedT(new Uint8Array(values.length), values);
  const unseen = unseenShare(values.length);
  return {
    low: Math.max(0, Math.min(low, mean * (1 - unseen))),
    high: Math.min(most, Math.max(high, mean + (most - mean) * unseen)),
  };
}

/**
 * A t-test or a bootstrap is too sure of itself when players are few and their values are lopsided or tied. So a
 * significant result stands only if shuffling agrees; otherwise it takes that p-value, and an interval to match.
 * `count` is the size of the smaller group.
 */
export function borneOut(found: Difference, count: number, shuffle: () => number): Difference {
  const { control, difference, low, high } = found;
  const shuffled = found.p < SIGNIFICANCE ? shuffle() : 0;
  const isOverruled = shuffled >= Math.min(SIGNIFICANCE, SHUFFLE_SLACK * found.p) && shuffled > found.p;
  const p = isOverruled ? shuffled : found.p;
  const gap = Math.abs(difference);
  const toMatch = isOverruled ? (gap * Z95) / -normalQuantile(Math.min(p, MOST_WIDENING_P) / 2, 0, 1) : 0;
  // Values that never vary say nothing of how far an unseen player could be, so their own size stands in.
  const forUnseen = low === high ? (gap || Math.abs(control) || 1) * unseenShare(count) : 0;
  const reach = Math.max(toMatch, forUnseen);
  return { ...found, low: Math.min(low, difference - reach), high: Math.max(high, difference + reach), p };
}

export function welch(control: ArrayLike<number>, treatment: ArrayLike<number>): Difference {
  const [a, b] = [momentsOf(control), momentsOf(treatment)];
  const [u, v] = [a.variance / control.length, b.variance / treatment.length];
  const share = u / (u + v);
  const freedom = 1 / (share ** 2 / (control.length - 1) + (1 - share) ** 2 / (treatment.length - 1));
  return tested(a.mean, b.mean, Math.sqrt(u + v), freedom);
}

export function pairedT(control: ArrayLike<number>, treatment: ArrayLike<number>): Difference {
  const count = control.length;
  const { variance } = momentsOf(Float64Array.from(treatment, (value, i) => value - control[i]));
  return tested(momentsOf(control).mean, momentsOf(treatment).mean, Math.sqrt(variance / count), count - 1);
}

export function pairCount(control: ArrayLike<number>, treatment: ArrayLike<number>): number {
  if (treatment.length !== control.length) throw new RangeError('Paired results must be equally long.');
  return control.length;
}

function overOnes(numerators: ArrayLike<number>): RatioSample {
  return { numerators, denominators: new Uint8Array(numerators.length).fill(1) };
}

function tested(control: number, treatment: number, error: number, freedom?: number): Difference {
  const difference = treatment - control;
  const found = { control, treatment, difference };
  if (error === 0) return { ...found, low: difference, high: difference, p: difference === 0 ? 1 : 0 };
  const score = -Math.abs(difference / error);
  const reach = error * (freedom === undefined ? Z95 : tQuantile(1 - SIGNIFICANCE / 2, freedom));
  const tail = freedom === undefined ? normalCdf(score, 0, 1) : tCdf(score, freedom);
  return { ...found, low: difference - reach, high: difference + reach, p: 2 * tail };
}
