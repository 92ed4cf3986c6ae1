import { Z95 } from './wilson';

/** For each unit, the likelihood of its data under each class, in any scale of its own. */
type Likelihoods = readonly (readonly number[])[];

const MOST_STEPS = 1000;
const SETTLED = 1e-6;
const HALVINGS = 10;

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function normalised(weights: readonly number[], total = 1): number[] {
  const sum = weights.reduce((a, b) => a + b, 0);
  return weights.map((weight) => (sum > 0 ? (total * weight) / sum : 0));
}

/** The likeliest shares of the classes, by expectation-maximisation. `held` keeps one of them at a given value. */
export function fitShares(
  units: Likelihoods,
  held?: { readonly index: number; readonly share: number },
): { shares: number[]; logLikelihood: number } {
  const spread = (weights: readonly number[]): number[] =>
    held
      ? normalised(weights.with(held.index, 0), 1 - held.share).with(held.index, held.share)
      : normalised(weights);
  let shares = spread(units[0].map(() => 1));
  let logLikelihood = -Infinity;
  for (let step = 0; step < MOST_STEPS; step++) {
    const members = shares.map(() => 0);
    let now = 0;
    for (const unit of units) {
      const whole = Math.max(dot(shares, unit), 1e-300);
      now += Math.log(whole);
      for (let i = 0; i < members.length; i++) members[i] += (shares[i] * unit[i]) / whole;
    }
    const gain = now - logLikelihood;
    logLikelihood = now;
    if (gain < SETTLED) break;
    shares = spread(members);
  }
  return { shares, logLikelihood };
}

/**
 * Each share with its 95% profile-likelihood interval. Unlike a bootstrap's, it stays honest at a share of 0, and
 * is wide when two classes cannot be told apart.
 */
export function shareIntervals(units: Likelihoods): { share: number; low: number; high: number }[] {
  const best = fitShares(units);
  return best.shares.map((share, index) => {
    const isPlausible = (value: number): boolean =>
      2 * (best.logLikelihood - fitShares(units, { index, share: value }).logLikelihood) <= Z95 ** 2;
    const towards = (end: number): number => {
      let [inside, outside] = [share, end];
      for (let i = 0; i < HALVINGS; i++) {
        const middle = (inside + outside) / 2;
        if (isPlausible(middle)) inside = middle;
        else outside = middle;
      }
      return outside;
    };
    return { share, low: towards(0), high: towards(1) };
  });
}
