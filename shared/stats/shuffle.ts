import { sumOf } from '../base/numbers';
import { Rng } from '../base/rng';

/** One entry a player in each list: for wins an attempt, that player's wins and attempts. A mean divides by ones. */
export interface RatioSample {
  readonly numerators: ArrayLike<number>;
  readonly denominators: ArrayLike<number>;
}

const SHUFFLES = 4000;
/** With this many the result is plainly not significant, and more shuffles would add nothing. */
const ENOUGH_AS_LARGE = 250;
/** Above these, shuffling is slow and the approximate tests hold by themselves. */
const MOST_SHUFFLED = 1000;
const MOST_SWAPPED = 200;
/** Equal figures must stay equal when they are added in another order. */
const DUST = 1e-9;

/**
 * A permutation test: how often dealing the same players into groups afresh gives as large a t-score. It assumes
 * nothing about the values' shape. The answer depends on neither a seed nor the players' order. Zero if not run.
 */
export function shuffledP(one: RatioSample, other: RatioSample): number {
  const [few, many] = [one, other].sort((a, b) => a.numerators.length - b.numerators.length);
  const [size, rest] = [few.numerators.length, many.numerators.length];
  if (size > MOST_SHUFFLED) return 0;
  const overall =
    (sumOf(few.numerators) + sumOf(many.numerators)) / (sumOf(few.denominators) + sumOf(many.denominators));
  // Measured from the overall ratio, squares lose no digits.
  const players = [few, many].flatMap(({ numerators, denominators }) =>
    Array.from(numerators, (above, i): Player => [above - overall * denominators[i], denominators[i]]),
  );
  const all = sumsOf(players, players.length);
  const score = (): number => {
    const sums = sumsOf(players, size);
    const others = all.map((sum, i) => sum - sums[i]);
    const [a, b] = [estimateOf(sums, size), estimateOf(others, rest)];
    const gap = (a.ratio - b.ratio) ** 2;
    return gap / Math.max(a.variance + b.variance, gap * DUST);
  };
  const seen = score();
  players.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let ways = size === rest ? 0.5 : 1;
  for (let i = 1; i <= size; i++) ways *= (rest + i) / i;
  return chanceOf(seen, ways, (rng) => {
    for (let i = 0; i < size; i++) {
      const j = i + rng.int(players.length - i);
      const player = players[j];
      players[j] = players[i];
      players[i] = player;
    }
    return score();
  });
}

/** The same for two results of the same scenarios: each scenario's two results change sides at random. */
export function swappedP(control: RatioSample, treated: RatioSample): number {
  const changes = Array.from(control.numerators, (above, i): Player => [
    treated.numerators[i] - above,
    treated.denominators[i] - control.denominators[i],
  ]).filter(([above, below]) => above !== 0 || below !== 0);
  if (changes.length > MOST_SWAPPED) return 0;
  const [a, b] = [control, treated].map((of) => [sumOf(of.numerators), sumOf(of.denominators)]);
  const gap = (above: number, below: number): number =>
    Math.abs((b[0] - above) / (b[1] - below) - (a[0] + above) / (a[1] + below));
  return chanceOf(gap(0, 0), 2 ** (changes.length - 1), (rng) => {
    let [above, below] = [0, 0];
    for (let i = 0; i < changes.length; i++) {
      const isSwapped = rng.int(2);
      above += isSwapped * changes[i][0];
      below += isSwapped * changes[i][1];
    }
    return gap(above, below);
  });
}

type Player = readonly [above: number, below: number];

/** Never less than one in the number of `ways` to deal. A deal with nothing to divide by is left out. */
function chanceOf(seen: number, ways: number, deal: (rng: Rng) => number): number {
  const rng = new Rng(1);
  let [dealt, asLarge] = [0, 0];
  for (let i = 0; i < SHUFFLES && asLarge < ENOUGH_AS_LARGE; i++) {
    const score = deal(rng);
    if (Number.isFinite(score)) dealt++;
    if (Number.isFinite(score) && score >= seen * (1 - DUST)) asLarge++;
  }
  return Math.min(1, Math.max(1 / ways, asLarge / dealt));
}

function sumsOf(players: readonly Player[], count: number): number[] {
  const sums = [0, 0, 0, 0, 0];
  for (let i = 0; i < count; i++) {
    const x = players[i][0];
    const y = players[i][1];
    sums[0] += x;
    sums[1] += y;
    sums[2] += x * x;
    sums[3] += x * y;
    sums[4] += y * y;
  }
  return sums;
}

function estimateOf(
  [x, y, xx, xy, yy]: readonly number[],
  count: number,
): { ratio: number; variance: number } {
  const ratio = x / y;
  return { ratio, variance: ((xx - 2 * ratio * xy + ratio * ratio * yy) * count) / (count - 1) / (y * y) };
}
