import { AS_DESIGNED, unusedMoves, type Directing } from '../../core/directing';
import { KNOBS } from './knobs';
import type { MosaicLevel } from './types';

/** The most that `difficulty` moves guidance from the level's own. */
const GUIDANCE_REACH = 0.3;

export const directing: Directing<MosaicLevel> = {
  knobsAt({ rules }, difficulty) {
    const ease = 1 - difficulty / AS_DESIGNED;
    const { step } = KNOBS.guidance;
    const shift = Math.round((GUIDANCE_REACH * ease) / step) * step;
    // The knob replaces the level's own guidance, which need not be on a step, so it is given only to change it.
    return {
      moveBonus: KNOBS.moveBonus.max * ease,
      ...(shift !== 0 && { guidance: rules.guidance + shift }),
    };
  },
  efficiency: unusedMoves,
};
