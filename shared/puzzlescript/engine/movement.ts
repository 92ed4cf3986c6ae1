// The phase of a turn in which things move.
import { WAYS } from '../program';
import type { Board } from './board';
import { ALL_WAYS, LAYER_BITS, lowestBit, type Features } from './features';

const [UP, DOWN, LEFT, RIGHT] = WAYS.map((_, i) => 1 << i);
const OFF_THE_MAP = -1;

function targetOf(board: Board, cell: number, ways: number): number {
  if (ways === UP) return board.rowOf[cell] > 0 ? cell - 1 : OFF_THE_MAP;
  if (ways === DOWN) return board.rowOf[cell] < board.height - 1 ? cell + 1 : OFF_THE_MAP;
  if (ways === LEFT) return cell >= board.height ? cell - board.height : OFF_THE_MAP;
  if (ways === RIGHT) return cell + board.height < board.size ? cell + board.height : OFF_THE_MAP;
  return cell;
}

function moveLayer(board: Board, features: Features, cell: number, layer: number, ways: number): boolean {
  const target = targetOf(board, cell, ways);
  if (target === cell) return true;
  const mask = features.layerMasks[layer];
  if (target === OFF_THE_MAP || board.hasAny(target, mask)) return false;
  for (let i = 0; i < mask.length; i += 2) {
    const objects = board.cells[cell * board.cellWords + mask[i]] & mask[i + 1];
    if (objects === 0) continue;
    board.flip(cell, mask[i], objects);
    board.flip(target, mask[i], objects);
  }
  return true;
}

/** Sweeps the map until nothing more can move. Blocked movements stay on the board. */
export function moveAll(board: Board, features: Features): void {
  const { moving, cells, cellWords } = board;
  for (let sweep = true; sweep;) {
    let moved = false;
    let blocked = false;
    for (let w = 0; w < moving.length; w++) {
      for (let rest = moving[w]; rest !== 0; rest &= rest - 1) {
        const cell = (w << 5) + lowestBit(rest);
        let waits = false;
        for (let word = features.objectWords; word < cellWords; word++) {
          for (let left = cells[cell * cellWords + word]; left !== 0;) {
            const shift = lowestBit(left) & -LAYER_BITS;
            const ways = (left >> shift) & ALL_WAYS;
            const layer = (((word << 5) + shift - features.firstMovement) / LAYER_BITS) | 0;
            left ^= ways << shift;
            if (moveLayer(board, features, cell, layer, ways)) {
              board.flip(cell, word, ways << shift);
              moved = true;
            } else waits = true;
          }
        }
        board.work++;
        if (waits) blocked = true;
        else moving[w] &= ~(1 << cell);
      }
    }
    sweep = moved && blocked;
  }
}
