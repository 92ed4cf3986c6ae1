import type { Cell } from '../../core/finding';
import { Board } from './board';
import { newMask } from './masks';
import { findTargets, liftLoose } from './rules';
import type { Button, Picture } from './types';

/** The blocks that nothing supports. */
export function looseCells(picture: Picture): Cell[] {
  const board = new Board(picture);
  const loose = newMask();
  liftLoose(board, loose);
  return board.cells(loose);
}

/** The blocks that a button would hit, in the order it counts them. */
export function targetCells(picture: Picture, button: Button): Cell[] {
  const board = new Board(picture);
  const targets = newMask();
  findTargets(board, button, targets);
  return board.cells(targets);
}
