import type { Board } from './board';
import { LAYER_BITS, type Features } from './features';

/** Which rigid group set each movement in this try at a turn, and which groups are barred from the next. */
export class Rigidity {
  readonly barred = new Set<number>();
  /** By cell, then by layer. */
  private readonly marks = new Map<number, number[]>();

  clearMarks(): void {
    this.marks.clear();
  }

  /** Returns whether a layer was unmarked. Marks that meet are merged bit by bit, as PuzzleScript's are. */
  mark(cell: number, layers: readonly number[], group: number): boolean {
    const marks = this.marks.get(cell) ?? [];
    if (layers.every((layer) => marks[layer])) return false;
    for (const layer of layers) marks[layer] |= group;
    this.marks.set(cell, marks);
    return true;
  }

  /** Bars the group behind each cell's first blocked rigid movement. Returns whether that barred a new one. */
  barBlocked(board: Board, features: Features): boolean {
    const before = this.barred.size;
    for (const [cell, marks] of this.marks) {
      const blocked = marks.find((group, layer) => {
        const first = features.firstMovement + layer * LAYER_BITS;
        return group && (board.cells[cell * board.cellWords + (first >> 5)] >> first) & 0xff;
      });
      if (blocked) this.barred.add(blocked);
    }
    return this.barred.size > before;
  }
}
