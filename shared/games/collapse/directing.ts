import { AS_DESIGNED, unusedMoves, type Directing } from '../../core/directing';
import { KNOBS } from './knobs';
import type { CollapseLevel } from './types';

/** No knob makes a level harder than it was designed. */
export const directing: Directing<CollapseLevel> = {
  knobsAt: (_level, difficulty) => ({
    moveBonus: KNOBS.moveBonus.max * Math.max(0, 1 - difficulty / AS_DESIGNED),
  }),
  efficiency: unusedMoves,
};
