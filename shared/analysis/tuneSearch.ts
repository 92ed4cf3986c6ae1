import type { Judgement } from '../core/bots';
import { settled } from '../stats/target';

export type Estimate = Pick<Judgement['result'], 'rate' | 'low' | 'high'>;

export interface Search {
  readonly old: number;
  /** The values that may be proposed. `old` is among them unless the level has an error as it is. */
  readonly allowed: readonly number[];
  readonly target: number;
  readonly runs: number;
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

/** A 95% interval is this many standard errors wide. */
const ERRORS_PER_INTERVAL = 3.92;

/** The rounds that thin out this many values more cheaply than the full run would. */
function roundsFor(values: number, runs: number): Round[] {
  return ROUNDS.filter((round) => round.survivors < values && round.runs < runs);
}

/** About how many runs a search of this many values takes, for a progress bar. */
export function expectedRuns(values: number, runs: number): number {
  let left = values;
  let total = 0;
  for (const round of roundsFor(values, runs)) {
    total += left * round.runs;
    left = round.survivors;
  }
  return total + left * runs;
}

/**
 * The value to propose: `old` if no other is allowed or really nearer the target. Every value plays in the
 * first round, because a rate can dip or jump as the budget grows, and bisection would be misled.
 */
export async function searchBudget(search: Search): Promise<number> {
  const { old, allowed, runs } = search;
  if (allowed.length === 0) return old;
  let finalists = allowed;
  for (const round of roundsFor(allowed.length, runs)) {
    finalists = (await ranked(search, finalists, round.runs)).slice(0, round.survivors);
  }
  const best = await bestNearby(search, (await ranked(search, finalists, runs))[0]);
  return allowed.includes(old) && !(await isReallyNearer(search, best)) ? old : best;
}

function missOf({ rate }: Estimate, target: number): number {
  return settled(Math.abs(rate - target));
}

/** Nearest the target first. Among equals the smaller change wins, then the smaller value. */
async function ranked(search: Search, values: readonly number[], runs: number): Promise<number[]> {
  const { old, target, estimate } = search;
  const misses = new Map<number, number>();
  for (const value of values) misses.set(value, missOf(await estimate(value, runs), target));
  return values.toSorted(
    (a, b) => misses.get(a)! - misses.get(b)! || Math.abs(a - old) - Math.abs(b - old) || a - b,
  );
}

/** A short round can drop the best value by bad luck, so the winner must also beat its neighbours. */
async function bestNearby(search: Search, value: number): Promise<number> {
  const nearby = search.allowed.filter((other) => Math.abs(other - value) <= 1);
  const [best] = await ranked(search, nearby, search.runs);
  return best === value ? value : bestNearby(search, best);
}

/**
 * A gain within one standard error could go the other way with another seed, and is not worth an edit. The
 * exception is a single step that is known to point the right way, because the target is out of reach of
 * the old result's interval and more budget makes a level easier.
 */
async function isReallyNearer({ old, target, runs, estimate }: Search, value: number): Promise<boolean> {
  const [before, after] = [await estimate(old, runs), await estimate(value, runs)];
  const gain = missOf(before, target) - missOf(after, target);
  const stepsUp = value === old + 1 && before.high < target && after.rate <= target;
  const stepsDown = value === old - 1 && before.low > target && after.rate >= target;
  return gain > (stepsUp || stepsDown ? 0 : (before.high - before.low) / ERRORS_PER_INTERVAL);
}
