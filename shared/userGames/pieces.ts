import type { Cell } from '../core/finding';
import { EMPTY } from '../core/grid';
import { cellsOf, movedBy, type PlacedObject } from '../core/objects';
import type { GridLevel } from './level';

/** Something that is moved whole: one letter, a group of letters such as a car, or an object. */
export interface Piece {
  /** Null for an object. */
  readonly layer: string | null;
  /** Its letter or its type. */
  readonly name: string;
  /** Row by row. */
  readonly cells: readonly Cell[];
  readonly object?: PlacedObject;
}

export function pieceOf(object: PlacedObject): Piece {
  return { layer: null, name: object.type, cells: cellsOf(object), object };
}

/** The same for pieces of one letter in one layer, or of one type. */
export function sortOf({ layer, name }: Piece): string {
  return JSON.stringify([layer, name]);
}

export function neighboursOf([x, y]: Cell): Cell[] {
  return [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ];
}

function rowByRow(cells: readonly Cell[]): Cell[] {
  return cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** The cells of one letter, in groups that are joined by their sides. */
export function groupsOf(rows: readonly string[], letter: string): Cell[][] {
  const seen = new Set<number>();
  const isNew = ([x, y]: Cell): boolean =>
    rows[y]?.[x] === letter && seen.size < seen.add(y * rows[0].length + x).size;
  const groups: Cell[][] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(letter); x >= 0; x = row.indexOf(letter, x + 1)) {
      if (!isNew([x, y])) continue;
      const group: Cell[] = [[x, y]];
      for (const cell of group) group.push(...neighboursOf(cell).filter(isNew));
      groups.push(rowByRow(group));
    }
  });
  return groups;
}

export function shifted(piece: Piece, right: number, down: number): Piece {
  if (piece.object) return pieceOf(movedBy(piece.object, right, down));
  return { ...piece, cells: piece.cells.map(([x, y]) => [x + right, y + down]) };
}

/** With its first cell at this one. */
export function placedAt(piece: Piece, [x, y]: Cell): Piece {
  return shifted(piece, x - piece.cells[0][0], y - piece.cells[0][1]);
}

/** A group of letters with its rows and columns swapped, about its first cell. */
export function transposed(piece: Piece): Piece {
  const [left, top] = piece.cells[0];
  return { ...piece, cells: rowByRow(piece.cells.map(([x, y]) => [left + y - top, top + x - left])) };
}

function painted(level: GridLevel, layer: string, cells: readonly Cell[], letter: string): GridLevel {
  const rows = [...level.layers[layer]];
  for (const [x, y] of cells) rows[y] = rows[y].slice(0, x) + letter + rows[y].slice(x + 1);
  return { ...level, layers: { ...level.layers, [layer]: rows } };
}

export function without(level: GridLevel, { layer, cells, object }: Piece): GridLevel {
  if (layer !== null) return painted(level, layer, cells, EMPTY);
  return { ...level, objects: level.objects.filter(({ id }) => id !== object!.id) };
}

/** An object takes the place in the list of the one with its id. */
export function including(level: GridLevel, { layer, name, cells, object }: Piece): GridLevel {
  if (layer !== null) return painted(level, layer, cells, name);
  const at = level.objects.findIndex(({ id }) => id === object!.id);
  return { ...level, objects: at < 0 ? [...level.objects, object!] : level.objects.with(at, object!) };
}
