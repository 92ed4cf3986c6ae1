import { sumOf } from '../core/numbers';
import { Rng } from '../core/rng';
import { SIGNIFICANCE, type Difference } from './difference';

const RESAMPLES = 2000;

/** One entry a player in each list: for wins an attempt, that player's wins and attempts. */
export interface RatioSample {
  readonly numerators: ArrayLike<number>;
  readonly denominators: ArrayLike<number>;
}

/**
 * Two ratios of sums. One player's attempts are not independent, so whole players are resampled. Interval and
 * p-value come from the same ranks, so they always agree. Null if a group has no ratio or fewer than two players.
 */
export function compareRatios(controls: RatioSample, treated: RatioSample, seed: number): Difference | null {
  const rng = new Rng(seed);
  return bootstrap(controls, treated, () => resampled(treated, rng) - resampled(controls, rng));
}

/** The same for two results of the same scenarios, in the same order: both sides take the same resample. */
export function comparePairedRatios(
  controls: RatioSample,
  treated: RatioSample,
  seed: number,
): Difference | null {
  if (controls.numerators.length !== treated.numerators.length)
    throw new RangeError('Paired results must be equally long.');
  const [one, other] = [new Rng(seed), new Rng(seed)];
  return bootstrap(controls, treated, () => resampled(treated, one) - resampled(controls, other));
}

function bootstrap(controls: RatioSample, treated: RatioSample, draw: () => number): Difference | null {
  if (![controls, treated].every(hasRatio)) return null;
  const [control, treatment] = [controls, treated].map((of) => sumOf(of.numerators) / sumOf(of.denominators));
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
    control,
    treatment,
    difference: treatment - control,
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
