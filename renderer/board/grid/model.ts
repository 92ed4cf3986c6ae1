import type { Cell } from '../../../shared/core/finding';
import { EMPTY, type GridLayer, type GridSpec } from '../../../shared/core/grid';
import { isList, sameJson, withValue, type JsonObject } from '../../../shared/base/json';

/** A level's layers as one picture. Each cell is a string with one letter per layer, row by row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly string[];
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What to write in a cell: a letter per layer, with `KEEP` for the layers to leave alone. */
export type Stamp = string;
export const KEEP = ' ';

/** A damaged file is still drawn, so that it can be mended with the brush, unless it is beyond this size. */
const LARGEST_SHOWN = 64;

export function makeGrid(width: number, height: number, cellAt: (x: number, y: number) => string): Grid {
  const cells = Array.from({ length: width * height }, (_, i) => cellAt(i % width, Math.floor(i / width)));
  return { width, height, cells };
}

export function wholeOf({ width, height }: Grid): Rect {
  return { x: 0, y: 0, width, height };
}

export function contains(rect: Rect, [x, y]: Cell): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function cellAt(grid: Grid, cell: Cell): string | undefined {
  return contains(wholeOf(grid), cell) ? grid.cells[cell[1] * grid.width + cell[0]] : undefined;
}

export function emptyCell(spec: GridSpec): string {
  return EMPTY.repeat(spec.layers.length);
}

export function layerStamp(spec: GridSpec, layer: number, letter: string): Stamp {
  return spec.layers.map((_, i) => (i === layer ? letter : KEEP)).join('');
}

/** A mark cannot outlive the piece that it sits on, nor be put where there is none. */
function stamped(spec: GridSpec, cell: string, stamp: Stamp): string {
  const letterOf = (i: number): string => (stamp[i] === KEEP ? cell[i] : stamp[i]);
  return spec.layers
    .map(({ marks }, i) => (marks?.includes(letterOf(0)) === false ? EMPTY : letterOf(i)))
    .join('');
}

/** A copy of the grid with each stamp written in its cell. Cells off the grid are dropped. */
export function writeCells(spec: GridSpec, grid: Grid, stamps: Iterable<readonly [Cell, Stamp]>): Grid {
  const cells = [...grid.cells];
  for (const [cell, stamp] of stamps) {
    const index = cell[1] * grid.width + cell[0];
    if (contains(wholeOf(grid), cell)) cells[index] = stamped(spec, cells[index], stamp);
  }
  return { ...grid, cells };
}

const grids = new WeakMap<JsonObject, { readonly spec: GridSpec; readonly grid: Grid | null }>();

/** Short rows read as if padded with empty cells. Null if there is nothing that can be drawn. */
export function readGrid(spec: GridSpec, document: JsonObject): Grid | null {
  // A user's game may get other layers while its drafts live on.
  if (grids.get(document)?.spec !== spec) grids.set(document, { spec, grid: parseGrid(spec, document) });
  return grids.get(document)!.grid;
}

function parseGrid(spec: GridSpec, document: JsonObject): Grid | null {
  const layers = spec.layers.map(({ field }) => {
    const rows = document[field] ?? [];
    return isList(rows) && rows.every((row) => typeof row === 'string') ? rows : undefined;
  });
  if (!layers.every((rows) => rows !== undefined)) return null;
  const height = Math.max(...layers.map((rows) => rows.length));
  const width = layers.flat().reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0 || Math.max(width, height) > LARGEST_SHOWN) return null;
  const letter = (found = EMPTY): string => (found === KEEP ? '?' : found);
  return makeGrid(width, height, (x, y) => layers.map((rows) => letter(rows.at(y)?.[x])).join(''));
}

export function isBlank(spec: GridSpec, document: JsonObject): boolean {
  return readGrid(spec, document)?.cells.every((cell) => cell === emptyCell(spec)) ?? false;
}

export function layerRows({ width, height, cells }: Grid, layer: number): string[] {
  return Array.from({ length: height }, (_, y) =>
    cells
      .slice(y * width, (y + 1) * width)
      .map((cell) => cell[layer])
      .join(''),
  );
}

export function writeGrid(spec: GridSpec, document: JsonObject, grid: Grid): JsonObject {
  if (sameJson(grid, readGrid(spec, document))) return document;
  return spec.layers.reduce((next, { field, optional }, i) => {
    const unused = optional && grid.cells.every((cell) => cell[i] === EMPTY);
    return withValue(next, [field], unused ? undefined : layerRows(grid, i));
  }, document);
}

export function letterName(layer: GridLayer, letter: string): string {
  return layer.palette.find((entry) => entry.letter === letter)?.label ?? `Unknown letter ${letter}`;
}

export function describeCell(spec: GridSpec, cell: string): string {
  const names = spec.layers.flatMap((layer, i) => (cell[i] === EMPTY ? [] : [letterName(layer, cell[i])]));
  return names.join(', ') || 'Empty';
}
