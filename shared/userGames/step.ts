import type { Level } from './public';
import { noChance, type Fields, type Rules } from './rules';

/** The state that play goes on from after a legal move, in a game without chance. */
export function stateAfter(rules: Rules, state: unknown, move: unknown, level: Level<Fields>): unknown {
  const next = rules.apply(state, move, level, noChance);
  const pauses = rules.atSafePoint?.(next, level) && rules.outcome(next, level) === 'playing';
  return pauses ? rules.resume!(next, level, noChance) : next;
}
