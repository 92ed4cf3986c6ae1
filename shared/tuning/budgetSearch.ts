import type { Judgement } from '../core/bots';
import { missOf, settled } from '../stats/target';

export type Estimate = Pick<Judgement['result'], 'rate' | 'low' | 'high'>;

export interface BudgetSearch {
  readonly old: number;
  /** The values that may be proposed, rising. `old` is among them unless the level has an error as it is. */
  readonly allowed: readonly number[];
  readonly target: number;
  readonly runs: number;
  /** The rate never falls as the value grows, at any run count. */
  readonly neverFalls?: boolean;
  /** It is asked more than once for the same value and run count, so it should remember. */
  readonly estimate: (value: number, runs: number) => Promise<Estimate>;
}

interface Round {
  readonly runs: number;
  readonly survivors: number;
}

const ROUNDS: readonly Round[] = [
  { runs: 16, survivors: 24 },
  { runs: 64, survivors: 8 },
  { runs: 250, survivors: 3 },
];

/** The runs for each step of the bisection that tells the full runs where to start. */
const SCOUTING_RUNS = 100;

/** A rate that never falls takes about this many full runs. */
const USUAL_FULL_RUNS = 3;

/** A 95% interval is this many standard errors wide. */
const ERRORS_PER_INTERVAL = 3.92;

/** The rounds that thin out this many values more cheaply than the full run would. */
function roundsFor(values: number, runs: number): Round[] {
  return ROUNDS.filter((round) => round.survivors < values && round.runs < runs);
}

/** About how many runs a search of this many values takes, for a progress bar. */
export function expectedRuns(values: number, runs: number, neverFalls = false): number {
  if (neverFalls) return Math.log2(values + 1) * Math.min(runs, SCOUTING_RUNS) + USUAL_FULL_RUNS * runs;
  let left = values;
  let total = 0;
  for (const round of roundsFor(values, runs)) {
    total += left * round.runs;
    left = round.survivors;
  }
  return total + left * runs;
}

/** The value to propose: `old` if no other is allowed or really nearer the target. */
export async function searchBudget(search: BudgetSearch): Promise<number> {
  const { old, allowed, neverFalls } = search;
  if (allowed.length === 0) return old;
  const best = await (neverFalls ? bestByBisection(search) : bestByRounds(search));
  return allowed.includes(old) && !(await isReallyNearer(search, best)) ? old : best;
}

/** Every value plays in the first round, because a rate that dips or jumps would mislead a bisection. */
async function bestByRounds(search: BudgetSearch): Promise<number> {
  const { allowed, runs } = search;
  let finalists = allowed;
  for (const round of roundsFor(allowed.length, runs)) {
    finalists = (await ranked(search, finalists, round.runs)).slice(0, round.survivors);
  }
  return bestNearby(search, (await ranked(search, finalists, runs))[0]);
}

/** The nearest value is one of the two that the target lies between. */
async function bestByBisection(search: BudgetSearch): Promise<number> {
  const { allowed, target, runs, estimate } = search;
  const reaches = (rate: number, count: number) => async (i: number) =>
    settled((await estimate(allowed[i], count)).rate - rate) >= 0;
  const last = allowed.length - 1;
  const guess = await firstTrue(0, last, reaches(target, Math.min(runs, SCOUTING_RUNS)));
  const above = await firstTrueNear(guess, allowed.length, reaches(target, runs));
  if (above <= last) return (await ranked(search, allowed.slice(Math.max(0, above - 1), above + 1), runs))[0];
  // The target is out of reach, and budget beyond the best rate would buy nothing.
  const { rate } = await estimate(allowed[last], runs);
  return allowed[await firstTrue(0, last, reaches(rate, runs))];
}

type Test = (index: number) => Promise<boolean>;

/** The first index from `low` that passes, or `high` if none before it does. */
async function firstTrue(low: number, high: number, passes: Test): Promise<number> {
  if (low >= high) return high;
  const middle = Math.floor((low + high) / 2);
  return (await passes(middle)) ? firstTrue(low, middle, passes) : firstTrue(middle + 1, high, passes);
}

/** The same over all `count` indexes, in steps that widen from a good guess. */
async function firstTrueNear(guess: number, count: number, passes: Test): Promise<number> {
  const passed = await passes(guess);
  for (let near = guess, step = 1; ; step *= 2) {
    const far = passed ? guess - step : guess + step;
    if (far < 0 || far >= count || (await passes(far)) !== passed) {
      return passed
        ? firstTrue(Math.max(0, far + 1), near, passes)
        : firstTrue(near + 1, Math.min(count, far), passes);
    }
    near = far;
  }
}

/** Nearest the target first. Among equals the smaller change wins, then the smaller value. */
async function ranked(search: BudgetSearch, values: readonly number[], runs: number): Promise<number[]> {
  const { old, target, estimate } = search;
  const misses = new Map<number, number>();
  for (const value of values) misses.set(value, missOf((await estimate(value, runs)).rate, target));
  return values.toSorted(
    (a, b) => misses.get(a)! - misses.get(b)! || Math.abs(a - old) - Math.abs(b - old) || a - b,
  );
}

/** A short round can drop the best value by bad luck, so the winner must also beat its neighbours. */
async function bestNearby(search: BudgetSearch, value: number): Promise<number> {
  const nearby = search.allowed.filter((other) => Math.abs(other - value) <= 1);
  const [best] = await ranked(search, nearby, search.runs);
  return best === value ? value : bestNearby(search, best);
}

/**
 * A gain within one standard error could go the other way with another seed, and is not worth an edit. The
 * exception is a single step that is known to point the right way, because the target is out of reach of
 * the old result's interval and more budget makes a level easier.
 */
async function isReallyNearer(
  { old, target, runs, estimate }: BudgetSearch,
  value: number,
): Promise<boolean> {
  const [before, after] = [await estimate(old, runs), await estimate(value, runs)];
  const gain = missOf(before.rate, target) - missOf(after.rate, target);
  const stepsUp = value === old + 1 && before.high < target && after.rate <= target;
  const stepsDown = value === old - 1 && before.low > target && after.rate >= target;
  return gain > (stepsUp || stepsDown ? 0 : (before.high - before.low) / ERRORS_PER_INTERVAL);
}
