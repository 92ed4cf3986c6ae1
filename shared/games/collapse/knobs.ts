import { KnobRefused, type Plan } from '../../core/game';
import { finish } from '../../base/job';
import type { Params } from '../../core/sim';
import { findErrors } from './errors';
import { solveLevel } from './solver';
import type { CollapseLevel } from './types';
import type { Knob } from '../../core/knob';

export const KNOBS = {
  moveBonus: { label: 'Extra moves', min: 0, max: 2, step: 1, default: 0 },
} satisfies Record<string, Knob>;

/** A bonus never takes the budget past this. */
const MOST_MOVES_WITH_BONUS = 5;

/** Throws with the reason when a longer game would not be safe on this level. */
export function applyKnobs(level: CollapseLevel, knobs: Params, { role }: Plan): CollapseLevel {
  const { min, max } = KNOBS.moveBonus;
  const bonus = knobs.moveBonus ?? KNOBS.moveBonus.default;
  const refusal = (reason: string): KnobRefused => new KnobRefused(`"moveBonus" is ${bonus}; ${reason}`);
  if (!Number.isInteger(bonus) || bonus < min || bonus > max) {
    throw refusal(`it must be a whole number from ${min} to ${max}.`);
  }
  if (bonus === 0) return level;
  if (role === 'tutorial') throw refusal('a tutorial takes no extra moves.');
  const eased = { ...level, moves: level.moves + bonus };
  if (eased.moves > MOST_MOVES_WITH_BONUS)
    throw refusal(`it may not take the budget past ${MOST_MOVES_WITH_BONUS} moves.`);
  const [error] = findErrors(finish(solveLevel(eased)));
  if (error)
    throw refusal(`with ${eased.moves} moves the level has an error. ${error.title}: ${error.message}`);
  return eased;
}
