import { EMPTY, type GridLayer, type GridSpec } from '../core/grid';
import { readObjects } from '../core/objects';
import { isList, type JsonObject } from '../base/json';

export type Size = Readonly<{ width: number; height: number }>;
/** A cell's letter in the file, and the palette's word for it. */
export type Paint = Readonly<{ letter: string; label: string }>;

/** From 0 at the top left. If the sizes differ, `x` is in the wider grid and `y` in the taller one. */
type CellChange = Readonly<{ x: number; y: number; before: Paint; after: Paint }>;

interface LayerChanges {
  readonly field: string;
  readonly label: string;
  readonly cells: readonly CellChange[];
}

export interface GridDiff {
  readonly before: Size;
  readonly after: Size;
  /** The columns added at the left and the rows added at the top; negative if removed. */
  readonly shift: Readonly<{ x: number; y: number }>;
  /** Only the layers that changed. */
  readonly layers: readonly LayerChanges[];
}

type Rows = readonly string[];

/**
 * A resized grid is lined up where the fewest cells differ, so a row added on top is not a change to every
 * cell. Null if either document's layers are not grids of one allowed size: they are then compared as fields.
 */
export function diffCells(grid: GridSpec, first: JsonObject, second: JsonObject): GridDiff | null {
  const [from, to] = [layersOf(grid, first), layersOf(grid, second)];
  if (!from || !to) return null;
  const [before, after] = [sizeOf(from[0]), sizeOf(to[0])];
  const frame = { width: Math.max(before.width, after.width), height: Math.max(before.height, after.height) };
  const objects = [first, second].map((document) =>
    grid.objects ? readObjects(grid.objects, document) : [],
  );
  const placesAfter = new Set(objects[1].map(({ type, x, y }) => `${type} ${x} ${y}`));
  const alignments = upTo(after.height - before.height).flatMap((y) =>
    upTo(after.width - before.width).map((x) => ({
      shift: { x, y },
      saved:
        from.reduce((sum, rows, i) => sum + changesSaved(rows, to[i], x, y), 0) +
        2 * objects[0].filter((one) => placesAfter.has(`${one.type} ${one.x + x} ${one.y + y}`)).length,
    })),
  );
  const { shift } = alignments.reduce((best, one) => (one.saved > best.saved ? one : best));
  const layers = grid.layers
    .map((layer, i) => ({
      field: layer.field,
      label: layer.label,
      cells: changedCells(layer, from[i], to[i], frame, shift),
    }))
    .filter(({ cells }) => cells.length > 0);
  return { before, after, shift, layers };
}

/** How many fewer cells differ with this shift than if no piece lay on another. It reads only where both grids are. */
function changesSaved(from: Rows, to: Rows, right: number, down: number): number {
  let saved = 0;
  for (let y = Math.max(0, -down); y < Math.min(from.length, to.length - down); y++) {
    const [row, other] = [from[y], to[y + down]];
    for (let x = Math.max(0, -right); x < Math.min(row.length, other.length - right); x++) {
      if (row[x] !== EMPTY && other[x + right] !== EMPTY) saved += row[x] === other[x + right] ? 2 : 1;
    }
  }
  return saved;
}

/** A layer that is left out has no rows, and so is empty everywhere. */
function layersOf({ layers, maxSize }: GridSpec, document: JsonObject): Rows[] | null {
  const all = layers.map(({ field }) => document[field] ?? []);
  if (!all.every((rows): rows is Rows => isList(rows) && rows.every((row) => typeof row === 'string')))
    return null;
  const { width, height } = sizeOf(all[0]);
  const fits = (rows: Rows): boolean =>
    rows.length === 0 || (rows.length === height && rows.every((row) => row.length === width));
  return Math.max(width, height) <= maxSize && all.every(fits) ? all : null;
}

function sizeOf(rows: Rows): Size {
  return { width: rows.at(0)?.length ?? 0, height: rows.length };
}

/** The whole numbers from 0 to `end`, which may be negative. */
function upTo(end: number): number[] {
  return Array.from({ length: Math.abs(end) + 1 }, (_, i) => (end < 0 ? 0 - i : i));
}

function changedCells(
  layer: GridLayer,
  from: Rows,
  to: Rows,
  frame: Size,
  shift: GridDiff['shift'],
): CellChange[] {
  const cells: CellChange[] = [];
  for (let y = 0; y < frame.height; y++) {
    for (let x = 0; x < frame.width; x++) {
      const before = letterAt(from, x - Math.max(0, shift.x), y - Math.max(0, shift.y));
      const after = letterAt(to, x + Math.min(0, shift.x), y + Math.min(0, shift.y));
      if (before !== after)
        cells.push({ x, y, before: paintOf(layer, before), after: paintOf(layer, after) });
    }
  }
  return cells;
}

function letterAt(rows: Rows, x: number, y: number): string {
  return y < 0 || y >= rows.length ? EMPTY : rows[y].charAt(x) || EMPTY;
}

function paintOf({ palette }: GridLayer, letter: string): Paint {
  const label = palette.find((entry) => entry.letter === letter)?.label;
  return { letter, label: label ?? (letter === EMPTY ? 'Empty' : `"${letter}"`) };
}
