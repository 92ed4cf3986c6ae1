import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import { sumOf } from '../base/numbers';

export { BUCKETS, bucketOf, fnv1a } from './buckets';

/** Below this p-value the groups' sizes are too far from the plan to be chance, and no verdict is given. */
export const SAMPLE_RATIO_LIMIT = 0.001;

/** Chi-square of the groups' sizes against their planned shares, which may be in any unit. Equal by default. */
export function sampleRatioP(
  counts: readonly number[],
  shares: readonly number[] = counts.map(() => 1),
): number {
  const each = sumOf(counts) / sumOf(shares);
  if (counts.length < 2 || each === 0) return 1;
  const misses = counts.map((count, i) => {
    const expected = shares[i] * each;
    return count === expected ? 0 : (count - expected) ** 2 / expected;
  });
  return 1 - chiSquareCdf(sumOf(misses), counts.length - 1);
}
