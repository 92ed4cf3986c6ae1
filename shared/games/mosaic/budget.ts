import { missOf } from '../../stats/target';
import { MIN_MOVES } from './level';

/**
 * The move budget whose completion rate is nearest the target, and the smallest such. `curve` is the answer
 * to the `budgetCurve` query. Null with no target, or if no run is ever won.
 */
export function suggestBudget(curve: readonly number[], target: number | undefined): number | null {
  if (target === undefined || !curve.some((rate) => rate > 0)) return null;
  const misses = curve.map((rate, moves) => (moves < MIN_MOVES ? Infinity : missOf(rate, target)));
  return misses.indexOf(Math.min(...misses));
}
