import type { Cell } from '../../core/finding';
import { EMPTY } from '../../core/grid';
import type { Board } from './board';
import { flood, newMask, type Mask } from './masks';
import type { Watcher } from './rules';
import type { CollapseEvent, Color } from './types';

/** Turns the steps of one move into events. A step that changes nothing gives none. */
export class EventRecorder implements Watcher {
  private pieces: { cells: Cell[]; fall: number }[] = [];

  constructor(
    private readonly board: Board,
    private readonly slot: number,
    private readonly color: Color,
    private readonly events: CollapseEvent[],
  ) {}

  hit(targets: Mask): void {
    const after = this.board.picture();
    const cells = this.board.cells(targets);
    const destroyed = cells.filter(([x, y]) => after.rows[y][x] === EMPTY);
    const stripped = cells.filter(([x, y]) => after.rows[y][x] !== EMPTY);
    this.events.push({ type: 'hit', slot: this.slot, color: this.color, destroyed, stripped, after });
  }

  landed(blocks: Mask, fall: number): void {
    const { height } = this.board;
    const rest = blocks.slice();
    for (let y = 0; y < height; y++) {
      while (rest[y] !== 0) {
        const piece = newMask();
        piece[y] = rest[y] & -rest[y];
        flood(piece, rest, y, height - 1);
        piece.forEach((row, i) => (rest[i] ^= row));
        this.pieces.push({ cells: this.board.cells(piece), fall });
      }
    }
  }

  dropped(): void {
    this.events.push({ type: 'drop', pieces: this.pieces, after: this.board.picture() });
    this.pieces = [];
  }

  broke(shatteredMask: Mask, crushedMask: Mask): void {
    const shattered = this.board.cells(shatteredMask);
    const crushed = this.board.cells(crushedMask);
    if (shattered.length + crushed.length === 0) return;
    this.events.push({ type: 'break', shattered, crushed, after: this.board.picture() });
  }

  recolored(chameleons: Mask): void {
    const cells = this.board.cells(chameleons);
    if (cells.length === 0) return;
    this.events.push({ type: 'recolor', color: this.color, cells, after: this.board.picture() });
  }
}
