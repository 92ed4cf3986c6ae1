import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import { utf8Of } from '../core/decode';
import { sumOf } from './difference';

export const BUCKETS = 100;
/** Below this p-value the groups' sizes are too far from the plan to be chance, and no verdict is given. */
export const SAMPLE_RATIO_LIMIT = 0.001;

/** The 32-bit FNV-1a hash of the text's UTF-8 bytes. */
export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of utf8Of(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** From 0 to 99. A live game that hashes the same way puts the same players in the same arms. */
export function bucketOf(experiment: string, player: number | string): number {
  return fnv1a(`${experiment}:${player}`) % BUCKETS;
}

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
