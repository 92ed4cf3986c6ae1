import { sameCell, type Cell } from '../../../shared/core/finding';
import { EMPTY } from '../../../shared/core/grid';
import type { Move } from '../../../shared/core/sim';
import type { Click } from '../../../shared/userGames/view';
import type { GridView } from '../../../shared/userGames/view';

/** What the player has picked up: an entry of the tray, a cell, or nothing. */
export type Held = Omit<Click, 'cell'>;

export interface Covered {
  readonly cell: Cell;
  readonly letter: string;
}

/** The move that a click on `cell` makes, or -1. */
export function moveAt({ choices }: GridView, { tray, from }: Held, cell: Cell): Move {
  return choices.findIndex(({ clicks }) =>
    clicks.some((click) => click.tray === tray && sameCell(click.from, from) && sameCell(click.cell, cell)),
  );
}

export function canPick({ choices }: GridView, { tray, from }: Held): boolean {
  return choices.some(({ clicks }) =>
    clicks.some((click) => click.tray === tray && sameCell(click.from, from)),
  );
}

/** The pointer holds a piece by its middle, and the piece is kept on the board. */
export function cornerUnder([x, y]: Cell, rows: readonly string[], width: number, height: number): Cell {
  const place = (at: number, length: number, room: number): number =>
    Math.max(0, Math.min(room - length, at - Math.floor((length - 1) / 2)));
  return [place(x, widthOf(rows), width), place(y, rows.length, height)];
}

export function widthOf(rows: readonly string[]): number {
  return Math.max(0, ...rows.map((row) => row.length));
}

export function cellsCovered(rows: readonly string[], [left, top]: Cell = [0, 0]): Covered[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((letter, x): Covered[] =>
      letter === EMPTY ? [] : [{ cell: [left + x, top + y], letter }],
    ),
  );
}
