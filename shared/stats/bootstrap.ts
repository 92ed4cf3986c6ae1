import { sumOf } from '../base/numbers';
import { Rng } from '../base/rng';
import { borneOut, pairCount, pairedT, SIGNIFICANCE, welch, type Difference } from './difference';
import { shuffledP, swappedP, type RatioSample } from './shuffle';

const RESAMPLES = 2000;
/** Resampling fewer players than this gives too narrow an interval, so they get a t-test by the delta method. */
const LEAST_RESAMPLED = 100;

/**
 * Two ratios of sums. One player's attempts are not independent, so whole players are resampled. Interval and
 * p-value come from the same ranks, so they always agree. Null if a group has no ratio or fewer than two players.
 */
export function compareRatios(controls: RatioSample, treated: RatioSample, seed: number): Difference | null {
  if (![controls, treated].every(hasRatio)) return null;
  const count = Math.min(controls.numerators.length, treated.numerators.length);
  const rng = new Rng(seed);
  const found =
    count < LEAST_RESAMPLED
      ? { ...welch(linearised(controls), linearised(treated)), ...ratiosOf(controls, treated) }
      : bootstrap(controls, treated, () => resampled(treated, rng) - resampled(controls, rng));
  return borneOut(found, count, () => shuffledP(controls, treated));
}

/** The same for two results of the same scenarios, in the same order: both sides take the same resample. */
export function comparePairedRatios(
  controls: RatioSample,
  treated: RatioSample,
  seed: number,
): Difference | null {
  const count = pairCount(controls.numerators, treated.numerators);
  if (![controls, treated].every(hasRatio)) return null;
  const [one, other] = [new Rng(seed), new Rng(seed)];
  const found =
    count < LEAST_RESAMPLED
      ? { ...pairedT(linearised(controls), linearised(treated)), ...ratiosOf(controls, treated) }
      : bootstrap(controls, treated, () => resampled(treated, one) - resampled(controls, other));
  return borneOut(found, count, () => swappedP(controls, treated));
}

/** A value for each player, whose mean is the ratio and varies as the ratio does: the delta method. */
export function linearised({ numerators, denominators }: RatioSample): number[] {
  const [ratio, mean] = [sumOf(numerators) / sumOf(denominators), sumOf(denominators) / denominators.length];
  return Array.from(numerators, (above, i) => ratio + (above - ratio * denominators[i]) / mean);
}

function ratiosOf(...groups: RatioSample[]): Pick<Difference, 'control' | 'treatment' | 'difference'> {
  const [control, treatment] = groups.map((of) => sumOf(of.numerators) / sumOf(of.denominators));
  return { control, treatment, difference: treatment - control };
}

function bootstrap(controls: RatioSample, treated: RatioSample, draw: () => number): Difference {
  const draws = new Float64Array(RESAMPLES);
  // A resample that has nothing to divide by is drawn again.
  for (let i = 0; i < RESAMPLES;) if (Number.isFinite((draws[i] = draw()))) i++;
  draws.sort();
  const tail = Math.round((RESAMPLES * SIGNIFICANCE) / 2);
  const across = Math.min(
    draws.filter((value) => value <= 0).length,
    draws.filter((value) => value >= 0).length,
  );
  return {
    ...ratiosOf(controls, treated),
    low: draws[tail - 1],
    high: draws[RESAMPLES - tail],
    p: Math.min(1, (2 * (across + 1)) / (RESAMPLES + 1)),
  };
}

function hasRatio({ numerators, denominators }: RatioSample): boolean {
  return denominators.length >= 2 && Number.isFinite(sumOf(numerators) / sumOf(denominators));
}

function resampled({ numerators, denominators }: RatioSample, rng: Rng): number {
  const count = numerators.length;
  let above = 0;
  let below = 0;
  for (let i = 0; i < count; i++) {
    const player = rng.int(count);
    above += numerators[player];
    below += denominators[player];
  }
  return above / below;
}
