import type { Cell } from '../../core/finding';
import { EMPTY } from '../../core/grid';
import type { Board } from './board';
import { newMask, runsWith, type Mask } from './masks';
import type { Watcher } from './rules';
import type { CollapseEvent, Color } from './types';

/** Moves from `rest` to `piece` all that is joined to these blocks of row `y`. */
function takePiece(rest: Mask, y: number, seeds: number, piece: Mask): void {
  if (y < 0 || (seeds & rest[y]) === 0) return;
  const blocks = runsWith(seeds & rest[y], rest[y]);
  rest[y] ^= blocks;
  piece[y] |= blocks;
  takePiece(rest, y - 1, blocks, piece);
  takePiece(rest, y + 1, blocks, piece);
}

/** Turns the steps of one move into events. A step that changes nothing gives none. */
export class EventRecorder implements Watcher {
  private pieces: { cells: Cell[]; fall: number }[] = [];
  private falling = newMask();
  /** The blocks as the last drop left them. */
  private standing = newMask();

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

  lifted(loose: Mask): void {
    this.falling = loose.slice();
  }

  fell(stillFalling: Mask, fall: number): void {
    const rest = this.falling.map((row, y) => row ^ stillFalling[y]);
    this.falling = stillFalling.slice();
    for (let y = 0; y < this.board.height; y++) {
      while (rest[y] !== 0) {
        const piece = newMask();
        takePiece(rest, y, rest[y] & -rest[y], piece);
        this.pieces.push({ cells: this.board.cells(piece), fall });
      }
    }
  }

  dropped(): void {
    this.events.push({ type: 'drop', pieces: this.pieces, after: this.board.picture() });
    this.pieces = [];
    this.standing = this.board.bits.slice(0, this.board.height);
  }

  broke(fallers: Mask): void {
    const gone = this.standing.map((row, y) => row ^ this.board.bits[y]);
    const shattered = this.board.cells(gone.map((row, y) => row & fallers[y]));
    const crushed = this.board.cells(gone.map((row, y) => row & ~fallers[y]));
    if (shattered.length + crushed.length === 0) return;
    this.events.push({ type: 'break', shattered, crushed, after: this.board.picture() });
  }

  recolored(chameleons: Mask): void {
    const cells = this.board.cells(chameleons);
    if (cells.length === 0) return;
    this.events.push({ type: 'recolor', color: this.color, cells, after: this.board.picture() });
  }
}
