import { KnobRefused, type Knob, type Plan } from '../../core/game';
import { finish } from '../../core/job';
import type { Params } from '../../core/sim';
import { findErrors } from './errors';
import { solveLevel } from './solver';
import type { CollapseLevel } from './types';

export const KNOBS = {
  moveBonus: { label: 'Extra moves', min: 0, max: 2, step: 1, default: 0 },
} satisfies Record<string, Knob>;

/** A bonus never takes the budget past this. */
const MOST_MOVES_WITH_BONUS = 5;

/** One setting serves a whole campaign, so each level takes as much of the bonus as is safe for it. */
export function applyKnobs(level: CollapseLevel, knobs: Params, { role }: Plan): CollapseLevel {
  const { min, max } = KNOBS.moveBonus;
  const bonus = knobs.moveBonus ?? KNOBS.moveBonus.default;
  if (!Number.isInteger(bonus) || bonus < min || bonus > max) {
    throw new KnobRefused(`"moveBonus" is ${bonus}; it must be a whole number from ${min} to ${max}.`);
  }
  if (role === 'tutorial') return level;
  for (let moves = Math.min(level.moves + bonus, MOST_MOVES_WITH_BONUS); moves > level.moves; moves--) {
    const eased = { ...level, moves };
    if (findErrors(finish(solveLevel(eased))).length === 0) return eased;
  }
  return level;
}
