import type { JsonPath } from '../../base/json';
import type { Move } from '../../core/sim';
import { buttonName } from './level';
import { childOf, START, type MoveTree, type Position } from './moveTree';

/** A playable slot's button as the player sees it then: its colour and its shown number. */
export function moveName(tree: MoveTree, position: Position, slot: number): string {
  const { color } = tree.level.buttons[tree.buttonIn(position, slot)];
  return buttonName({ color, count: tree.shown(position, slot) });
}

/** "Red 3 → Blue 1", for moves from the start. */
export function orderName(tree: MoveTree, moves: readonly Move[]): string {
  let position = START;
  const names = moves.map((slot) => {
    const name = moveName(tree, position, slot);
    position = childOf(position, slot);
    return name;
  });
  return names.join(' → ');
}

/** Opens a sentence about the position after these moves. */
export function whenPlayed(tree: MoveTree, moves: readonly Move[]): string {
  return moves.length === 0 ? 'At the start' : `After ${orderName(tree, moves)}`;
}

export function buttonFields(buttons: readonly number[]): JsonPath[] {
  return buttons.map((button) => ['buttons', button]);
}
