import type { Grid } from '../program';
import type { Board } from './board';
import type { Stage } from './stage';
import { cellsWith, distanceOf } from './winning';

/** A moment of play. It never changes, and is small: it holds only what differs from the start. */
export interface State {
  readonly stage: Stage;
  /** The board's snapshots: as it stands, and as a restart would leave it. */
  readonly objects: string;
  readonly checkpoint: string;
  readonly won: boolean;
}

function boardOf({ stage, objects }: State): Board {
  stage.board.restore(objects);
  return stage.board;
}

/**
 * Among the states of one map, equal exactly when every move does the same to them. Its characters are
 * any 16-bit numbers, so it is no text to store.
 */
export function keyOf({ stage, objects, checkpoint, won }: State): string {
  // No snapshot has \uffff or \ufffe where an object's number goes.
  const key = stage.packed.usesCheckpoints ? `${objects}\uffff${checkpoint}` : objects;
  return won ? `${key}\ufffe` : key;
}

export function gridOf(state: State): Grid {
  return boardOf(state).grid();
}

/** The cell that flick and zoom screens follow. */
export function playerCellOf(state: State): { x: number; y: number } | null {
  const board = boardOf(state);
  const cell = cellsWith(board, state.stage.packed.player).at(0);
  return cell === undefined ? null : { x: board.columnOf[cell], y: board.rowOf[cell] };
}

/** A guide for bots, and no bound on the moves needed: 0 when the win conditions hold, more as they recede. */
export function distanceToWin(state: State): number {
  const board = boardOf(state);
  return state.stage.packed.conditions.reduce((sum, condition) => sum + distanceOf(board, condition), 0);
}

/** What all the moves on this state's map have cost so far. It stands in for a clock, and is the same anywhere. */
export function workDone({ stage }: State): number {
  return stage.board.work;
}
