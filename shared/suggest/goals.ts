import type { BotResults } from '../core/bots';
import { hasError } from '../core/finding';
import type { Game } from '../core/game';
import type { JsonObject } from '../base/json';
import { clamp } from '../base/numbers';
import { planOf } from '../level/envelope';
import { isPrecise, missOf, settled } from '../stats/target';
import type { Inspection } from '../check/inspect';
import type { Estimate, Measured, Trial } from './trial';

/** The goals that the solver's figures alone decide, each with the figure that a game must have for it. */
export const SOLVER_GOALS = {
  longer: 'shortest',
  shorter: 'shortest',
  'one-solution': 'solutions',
  'no-unneeded': 'unneeded',
} as const;
export type SolverGoal = keyof typeof SOLVER_GOALS;

export const GOALS = [
  ...(['solvable', 'warnings', 'target', 'easier', 'harder'] as const),
  ...(Object.keys(SOLVER_GOALS) as SolverGoal[]),
  'fill',
] as const;
/** `solvable` means that there is no error finding of any kind. */
export type Goal = (typeof GOALS)[number];

/** Rates within one band are equally near: it is about the sampling error of a full run. */
const BAND = 0.025;
/** How far "easier" and "harder" aim from the level. The furthest edit would make it trivial or hopeless. */
const STEP = 0.15;
/** With less room than this before 0% or 100%, the bot result cannot show a step. */
const LEAST_ROOM = 0.05;

export function isSolverGoal(goal: Goal | null | undefined): goal is SolverGoal {
  return Object.hasOwn(SOLVER_GOALS, goal ?? '');
}

export function offersGoal(game: Game, goal: Goal): boolean {
  if (isSolverGoal(goal)) return SOLVER_GOALS[goal] in game.solverFigures;
  return goal !== 'fill' || game.fillVaries !== undefined;
}

/** The solver's goal that stands in where bots cannot show a step, as they never win or always do at once. */
export function standInFor(game: Game, goal: 'easier' | 'harder', before: Trial): SolverGoal | undefined {
  const { measured, inspection } = before;
  if (!measured || hasError(inspection.findings) || !game.solverFigures.shortest?.(inspection.metrics))
    return undefined;
  if (goal === 'harder') return measured.result.rate < LEAST_ROOM ? 'longer' : undefined;
  return 1 - measured.firstTry.rate < LEAST_ROOM ? 'shorter' : undefined;
}

/** The first of solvable, warnings and target that the level does not meet. */
export function defaultGoal(
  game: Game,
  document: JsonObject,
  { findings }: Inspection,
  results: BotResults | undefined,
): Goal | undefined {
  if (findings.length > 0) return hasError(findings) ? 'solvable' : 'warnings';
  const { target } = planOf(document);
  if (target === undefined) return undefined;
  // Until bots have played, the target is not known to be met.
  if (!results) return 'target';
  const { result, tolerance } = game.bots.judge(results, target);
  return missOf(result.rate, target) <= tolerance ? undefined : 'target';
}

/** How near a trial with no error is to a goal. */
export interface Gauge {
  /** False when the solver alone can tell. */
  readonly needsBots: boolean;
  /** Bots do not play the trials at all. */
  readonly shunsBots?: true;
  /** The level itself is as near as can be. */
  readonly reached: boolean;
  /** A whole number; 0 is the nearest. A trial with few runs gets the benefit of the doubt. */
  gap(trial: Trial): number;
  /** The gap that the trial's runs so far can vouch for. */
  sureGap(trial: Trial): number;
  /** `sure` asks for more than a lucky few runs. */
  improves(trial: Trial, sure: boolean): boolean;
  meets(trial: Trial): boolean;
  /** Among equally near trials, the one that gives up the least comes first. */
  loss?(trial: Trial): number;
}

export function findingsGauge(goal: 'solvable' | 'warnings', before: Trial): Gauge {
  const gap = ({ inspection: { findings } }: Trial): number =>
    hasError(findings) ? Infinity : goal === 'warnings' ? findings.length : 0;
  return {
    needsBots: false,
    reached: gap(before) === 0,
    gap,
    sureGap: gap,
    improves: (trial) => gap(trial) < gap(before),
    meets: (trial) => gap(trial) === 0,
  };
}

export function targetGauge(target: number, before: Trial, fullRuns: number): Gauge {
  const { gap, sureGap, sureMiss } = distances(
    () => target,
    ({ result }) => result,
    fullRuns,
  );
  // A level with an error cannot ship at any rate, so every mended one is nearer.
  const gapBefore = (): number => (hasError(before.inspection.findings) ? Infinity : sureGap(before));
  return {
    needsBots: true,
    reached: gapBefore() === 0,
    gap,
    sureGap,
    improves: (trial, sure) => (sure ? sureGap(trial) : gap(trial)) < gapBefore(),
    meets: (trial) =>
      trial.measured !== null &&
      isPrecise(trial.measured.result, trial.measured.tolerance) &&
      sureMiss(trial) <= trial.measured.tolerance,
  };
}

export function stepGauge(goal: 'easier' | 'harder', before: Trial, fullRuns: number): Gauge {
  const [sign, end] = goal === 'easier' ? [1, 1] : [-1, 0];
  const never: Estimate = { rate: 0, low: 0, high: 0 };
  // The level's own runs grow as the search goes on, so its figures are read afresh.
  const result = (): Estimate => before.measured?.result ?? never;
  // Bots that always clear a level in the end can still win it more often at the first attempt.
  const cramped = Math.abs(end - result().rate) < LEAST_ROOM;
  const figure = (measured: Measured): Estimate => (cramped ? measured.firstTry : measured.result);
  const start = (): Estimate => (before.measured ? figure(before.measured) : never);
  const { gap, sureGap } = distances(() => clamp(start().rate + sign * STEP, 0, 1), figure, fullRuns);
  const improves = ({ measured }: Trial, sure: boolean): boolean => {
    if (!measured || sign * (measured.result.rate - result().rate) < -BAND) return false;
    const { rate, low, high } = figure(measured);
    return sign > 0 ? (sure ? low : rate) > start().high : (sure ? high : rate) < start().low;
  };
  const meets = (trial: Trial): boolean => improves(trial, true);
  return { needsBots: true, reached: start().rate === end, gap, sureGap, improves, meets };
}

function distances(
  aim: () => number,
  figure: (measured: Measured) => Estimate,
  fullRuns: number,
): Record<'gap' | 'sureGap' | 'sureMiss', (trial: Trial) => number> {
  const missWith = ({ measured, runs }: Trial, ofFewRuns: (estimate: Estimate) => number): number => {
    if (!measured) return Infinity;
    return runs >= fullRuns ? missOf(figure(measured).rate, aim()) : ofFewRuns(figure(measured));
  };
  // Half the interval is about one standard error: enough that a few unlucky runs do not bury a good edit.
  const miss = (trial: Trial): number =>
    missWith(trial, ({ rate, low, high }) =>
      Math.max(0, (rate + low) / 2 - aim(), aim() - (rate + high) / 2),
    );
  const sureMiss = (trial: Trial): number =>
    missWith(trial, ({ low, high }) => Math.max(missOf(low, aim()), missOf(high, aim())));
  const band = (distance: number): number => Math.max(0, Math.ceil(settled(distance / BAND)) - 1);
  return { gap: (trial) => band(miss(trial)), sureGap: (trial) => band(sureMiss(trial)), sureMiss };
}
