import { AS_DESIGNED, type Directing } from '../../core/directing';
import { KNOBS } from './knobs';
import type { BalanceLevel } from './types';

const PREVIEW_OFF_FROM = 0.75;

export const directing: Directing<BalanceLevel> = {
  knobsAt: (_level, difficulty) => ({
    preview: difficulty < PREVIEW_OFF_FROM ? 1 : 0,
    slipBonus: KNOBS.slipBonus.max * Math.max(0, 1 - difficulty / AS_DESIGNED),
  }),
  // Moves are not limited, so a win counts as fully efficient when it hangs each thing once.
  efficiency: ({ tray, decoys, looseArms }, moves) =>
    Math.min(1, (tray.length - decoys + looseArms.length) / Math.max(1, moves)),
};
