// Where each figure of an attempt goes in a tally's `sums`.
import { MAX_MOVES } from './level';

export const GROUP_TAPS = 0;
export const GROUP_TILES = 1;
export const TOOLS_MADE = 2;
export const TOOLS_USED = 3;
/** Plus m: the wins that took m moves. */
export const WINS_BY_MOVES = 4;
/** Plus a cell's index: the losses that left its target unpainted. */
export const UNPAINTED_BY_CELL = WINS_BY_MOVES + MAX_MOVES + 1;
