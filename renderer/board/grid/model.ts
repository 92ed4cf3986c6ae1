import type { Cell } from '../../../shared/core/finding';
import { EMPTY, KEEP, type GridLayer, type GridSpec } from '../../../shared/core/grid';
import { OBJECTS, readObjects, withObjects, type PlacedObject } from '../../../shared/core/objects';
import { mapValues } from '../../../shared/base/records';
import { isList, sameJson, withValue, type JsonObject } from '../../../shared/base/json';
import { legendOf } from '../../../shared/core/legend';

/** A level's layers as one picture. Each cell is a string with one letter per layer, row by row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly string[];
  /** Left out in a game that has none. */
  readonly objects?: readonly PlacedObject[];
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A point, in cells and parts of one. */
export type Spot = readonly [x: number, y: number];

/** What to write in a cell: a letter per layer, with `KEEP` for the layers to leave alone. */
export type Stamp = string;
export { KEEP };

/** A damaged file is still drawn, so that it can be mended with the brush, unless it is beyond this size and twice its game's. */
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
  if (spec.legend) return legendOf(spec)!.read(document);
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
  if (width === 0 || Math.max(width, height) > Math.max(LARGEST_SHOWN, 2 * spec.maxSize)) return null;
  const letter = (found = EMPTY): string => (found === KEEP ? '?' : found);
  const grid = makeGrid(width, height, (x, y) => layers.map((rows) => letter(rows.at(y)?.[x])).join(''));
  return spec.objects ? { ...grid, objects: readObjects(spec.objects, document) } : grid;
}

export function isBlank(spec: GridSpec, document: JsonObject): boolean {
  const [grid, empty] = [readGrid(spec, document), emptyCell(spec)];
  return grid !== null && !grid.objects?.length && grid.cells.every((cell) => cell === empty);
}

function layerRow({ width, cells }: Grid, layer: number, y: number): string {
  return cells
    .slice(y * width, (y + 1) * width)
    .map((cell) => cell[layer])
    .join('');
}

export function layerRows(grid: Grid, layer: number): string[] {
  return Array.from({ length: grid.height }, (_, y) => layerRow(grid, layer, y));
}

function changedRows(before: Grid | null, { width, height, cells }: Grid): boolean[] {
  const changed = Array<boolean>(height).fill(before?.width !== width || before.height !== height);
  if (changed[0] || before!.cells === cells) return changed;
  for (let i = 0; i < cells.length; i++)
    if (cells[i] !== before!.cells[i]) changed[Math.floor(i / width)] = true;
  return changed;
}

/** Only the rows that change are spelled anew, and the result is not read back, so a stroke on a large grid is cheap. */
export function writeGrid(spec: GridSpec, document: JsonObject, grid: Grid): JsonObject {
  if (spec.legend) return legendOf(spec)!.write(document, grid);
  const before = readGrid(spec, document);
  const changed = changedRows(before, grid);
  let next = document;
  for (const [i, { field, optional }] of changed.includes(true) ? spec.layers.entries() : []) {
    const written = document[field] as readonly string[] | undefined;
    const blank = EMPTY.repeat(grid.width);
    const rows = changed.map((isNew, y) =>
      isNew ? layerRow(grid, i, y) : (written?.[y] ?? '').padEnd(grid.width, EMPTY),
    );
    next = withValue(next, [field], optional && rows.every((row) => row === blank) ? undefined : rows);
  }
  let { objects } = before ?? grid;
  if (spec.objects && grid.objects && !sameJson(grid.objects, objects)) {
    next = withObjects(spec.objects, next, withoutLostWires(grid.objects, objects ?? []));
    if (next[OBJECTS] !== document[OBJECTS]) objects = readObjects(spec.objects, next);
  }
  if (next !== document) grids.set(next, { spec, grid: { ...grid, ...(objects && { objects }) } });
  return next;
}

/** A wire goes with the object at its end. One that led nowhere in `before` is left for the designer to mend. */
function withoutLostWires(
  objects: readonly PlacedObject[],
  before: readonly PlacedObject[],
): readonly PlacedObject[] {
  const gone = new Set(before.map(({ id }) => id));
  for (const { id } of objects) gone.delete(id);
  return objects.map((object) => ({
    ...object,
    links: mapValues(object.links, (targets) => targets.filter((id) => !gone.has(id))),
  }));
}

export function letterName(layer: GridLayer, letter: string): string {
  return layer.palette.find((entry) => entry.letter === letter)?.label ?? `Unknown letter ${letter}`;
}

export function describeCell(spec: GridSpec, cell: string): string {
  if (spec.legend && cell === emptyCell(spec)) return spec.legend.ground.label;
  const names = spec.layers.flatMap((layer, i) => (cell[i] === EMPTY ? [] : [letterName(layer, cell[i])]));
  return names.join(', ') || 'Empty';
}
