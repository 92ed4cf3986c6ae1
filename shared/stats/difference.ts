import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { Z95 } from './wilson';

/** Every test is two-sided at this level. */
export const SIGNIFICANCE = 0.05;

/** Treatment minus control, with its 95% interval. A test returns null for a group of fewer than two. */
export interface Difference {
  readonly control: number;
  readonly treatment: number;
  readonly difference: number;
  readonly low: number;
  readonly high: number;
  readonly p: number;
}

export type Share = readonly [hits: number, of: number];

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

/** Two independent shares, by the normal approximation with the unpooled error. */
export function compareProportions(control: Share, treatment: Share): Difference | null {
  if (control[1] < 2 || treatment[1] < 2) return null;
  const [a, b] = [control[0] / control[1], treatment[0] / treatment[1]];
  return tested(a, b, Math.sqrt((a * (1 - a)) / control[1] + (b * (1 - b)) / treatment[1]));
}

/** Two independent means, by Welch's test. */
export function compareMeans(control: ArrayLike<number>, treatment: ArrayLike<number>): Difference | null {
  if (control.length < 2 || treatment.length < 2) return null;
  const [a, b] = [momentsOf(control), momentsOf(treatment)];
  const [u, v] = [a.variance / control.length, b.variance / treatment.length];
  const freedom = (u + v) ** 2 / (u ** 2 / (control.length - 1) + v ** 2 / (treatment.length - 1));
  return tested(a.mean, b.mean, Math.sqrt(u + v), freedom);
}

/** Two results of the same scenarios, in the same order: a t-test of the differences. Wins are 0 and 1. */
export function comparePaired(control: ArrayLike<number>, treatment: ArrayLike<number>): Difference | null {
  const count = control.length;
  if (treatment.length !== count) throw new RangeError('Paired results must be equally long.');
  if (count < 2) return null;
  const { variance } = momentsOf(Float64Array.from(treatment, (value, i) => value - control[i]));
  return tested(momentsOf(control).mean, momentsOf(treatment).mean, Math.sqrt(variance / count), count - 1);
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
