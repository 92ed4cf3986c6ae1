import type { Board } from './board';
import type { Spot } from './masks';
import type { CellIndex, Ending, MosaicEvent, MosaicStep, Preview, Slide, Square, Squares } from './types';
import { previewAt, squaresOf } from './view';

/**
 * The events of one move. The rules only say which step has just ended; what it did is read from the board
 * before and after it. So an event cannot disagree with the board, and the rules keep no lists.
 */
export class EventLog {
  private readonly at: CellIndex;
  private readonly tap: Preview;
  private before: Squares = [];
  private after: Squares;

  constructor(
    private readonly board: Board,
    spot: Spot,
    private readonly events: MosaicEvent[],
  ) {
    this.at = board.indexOf(spot);
    this.tap = previewAt(board, spot);
    this.after = squaresOf(board);
  }

  clear(): void {
    const cells = this.changed((square) => square.piece === null);
    this.add({ type: 'clear', at: this.at, color: this.tap.color, cells });
  }

  cage(): void {
    const cells = this.changed((square) => square.obstacle);
    if (cells.length > 0) this.add({ type: 'cage', cells });
  }

  hit(): void {
    const cells = this.changed((square) => square.obstacle);
    const hits = cells.map((cell) => ({ cell, was: this.before[cell].obstacle! }));
    if (hits.length > 0) this.add({ type: 'hit', hits });
  }

  toolMade(): void {
    const [at] = this.changed((square) => square.piece === null);
    const { tool, color } = this.after[at].piece!;
    this.add({ type: 'toolMade', at, tool: tool!, color });
  }

  toolFired(): void {
    const { tool, color, cells: spent, reach } = this.tap;
    const recolored = this.changed((square) => square.piece?.color).filter((cell) => !spent.includes(cell));
    this.add({ type: 'toolFired', at: this.at, tool: tool!, color, spent, reach, recolored });
  }

  paint(): void {
    const cells = this.changed((square) => square.painted);
    const painted = cells.filter((cell) => this.after[cell].painted);
    const unpainted = cells.filter((cell) => !this.after[cell].painted);
    if (cells.length > 0) this.add({ type: 'paint', painted, unpainted });
  }

  fall(): void {
    if (this.changed((square) => square.piece === null).length === 0) return;
    // Pieces keep their order in a column, so the nth before is the nth after.
    const [from, to] = [this.before, this.after].map((squares) =>
      cellsWhere(squares, (square) => square.piece !== null).sort(
        (a, b) => this.columnOf(a) - this.columnOf(b),
      ),
    );
    const slides = from.map((cell, i) => ({ from: cell, to: to[i] }));
    this.add({ type: 'fall', slides: slides.filter((slide) => slide.from !== slide.to) });
  }

  refill(): void {
    const cells = this.changed((square) => square.piece === null);
    const tiles = cells.map((cell) => ({
      cell,
      color: this.after[cell].piece!.color,
      drop: cells.filter((other) => this.columnOf(other) === this.columnOf(cell)).length,
    }));
    if (tiles.length > 0) this.add({ type: 'refill', tiles });
  }

  moss(): void {
    for (const cell of this.changed((square) => square.obstacle)) {
      const mossy = cellsWhere(this.before, (square) => square.obstacle === 'moss');
      this.add({ type: 'moss', cell, from: mossy.filter((other) => this.areNeighbours(cell, other)) });
    }
  }

  shuffle(): void {
    const cells = this.changed((square) => square.piece?.color);
    // Tiles of one colour look alike, so any of them may stand for the one that came.
    const sources = [...cells];
    const slides = cells.map((to): Slide => {
      const source = sources.findIndex(
        (from) => this.before[from].piece?.color === this.after[to].piece?.color,
      );
      return { from: sources.splice(source, 1)[0], to };
    });
    if (slides.length > 0) this.add({ type: 'shuffle', slides });
  }

  end(reason: Ending, movesLeft: number): void {
    const unpainted = cellsWhere(this.after, (square) => square.target !== null && !square.painted);
    this.add({ type: 'end', won: reason === 'painted', reason, movesLeft, unpainted });
  }

  /** Moves on to the board as it is now, and lists the cells that differ in one respect. */
  private changed(respect: (square: Square) => unknown): CellIndex[] {
    this.before = this.after;
    this.after = squaresOf(this.board);
    return cellsWhere(this.after, (square, cell) => respect(square) !== respect(this.before[cell]));
  }

  private add(step: MosaicStep): void {
    this.events.push({ ...step, after: this.after });
  }

  private columnOf(cell: CellIndex): number {
    return cell % this.board.width;
  }

  private areNeighbours(a: CellIndex, b: CellIndex): boolean {
    const apart = Math.abs(a - b);
    return apart === this.board.width || (apart === 1 && Math.abs(this.columnOf(a) - this.columnOf(b)) === 1);
  }
}

function cellsWhere(squares: Squares, test: (square: Square, cell: CellIndex) => boolean): CellIndex[] {
  return [...squares.keys()].filter((cell) => test(squares[cell], cell));
}
