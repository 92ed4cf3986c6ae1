import type { Cell } from '../../../shared/core/finding';
import type { GridSpec } from '../../../shared/core/grid';
import { cellAt, contains, wholeOf, writeCells, type Grid, type Rect, type Stamp } from './model';
import { cellPointer, FLIPPED_WAYS } from './ways';

export const SYMMETRIES = ['off', 'left-right', 'top-bottom', 'both'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** Bresenham's line, with both ends. */
export function lineCells([x, y]: Cell, [endX, endY]: Cell): Cell[] {
  const [across, down] = [Math.abs(endX - x), -Math.abs(endY - y)];
  const [stepX, stepY] = [Math.sign(endX - x), Math.sign(endY - y)];
  const cells: Cell[] = [[x, y]];
  for (let error = across + down; x !== endX || y !== endY; cells.push([x, y])) {
    const doubled = 2 * error;
    if (doubled >= down) [error, x] = [error + down, x + stepX];
    if (doubled <= across) [error, y] = [error + across, y + stepY];
  }
  return cells;
}

export function rectBetween(a: Cell, b: Cell): Rect {
  const [x, y] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return { x, y, width: Math.abs(a[0] - b[0]) + 1, height: Math.abs(a[1] - b[1]) + 1 };
}

export function overlap(a: Rect, b: Rect): Rect | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export function rectCells(rect: Rect | null): Cell[] {
  if (!rect) return [];
  const { x, y, width, height } = rect;
  return Array.from({ length: width * height }, (_, i) => [x + (i % width), y + Math.floor(i / width)]);
}

/** The cells joined to `start` by sides that hold its value. A mark's value includes the piece under it. */
export function floodCells(
  spec: GridSpec,
  grid: Grid,
  layer: number,
  start: Cell,
  within: Rect | null,
): Cell[] {
  const valueAt = (cell: Cell): string | undefined => {
    const letters = contains(within ?? wholeOf(grid), cell) ? cellAt(grid, cell) : undefined;
    if (spec.legend) return letters;
    return letters && letters[layer] + (spec.layers[layer].marks ? letters[0] : '');
  };
  const value = valueAt(start);
  if (value === undefined) return [];
  const found = [start];
  const isSeen = new Uint8Array(grid.cells.length);
  isSeen[start[1] * grid.width + start[0]] = 1;
  for (const [x, y] of found) {
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ] as const) {
      const index = next[1] * grid.width + next[0];
      if (isSeen[index] || valueAt(next) !== value) continue;
      isSeen[index] = 1;
      found.push(next);
    }
  }
  return found;
}

function mirrorsOf({ width, height }: Grid, symmetry: Symmetry, [x, y]: Cell): Cell[] {
  const columns = symmetry === 'left-right' || symmetry === 'both' ? [x, width - 1 - x] : [x];
  const rows = symmetry === 'top-bottom' || symmetry === 'both' ? [y, height - 1 - y] : [y];
  return columns.flatMap((column) => rows.map((row): Cell => [column, row]));
}

interface PaintLimits {
  readonly symmetry: Symmetry;
  readonly selection: Rect | null;
}

/** The cells that painting these would write: with their mirrors, and only inside the selection. */
export function reach(grid: Grid, cells: readonly Cell[], { symmetry, selection }: PaintLimits): Cell[] {
  const allowed = (cell: Cell): boolean =>
    contains(wholeOf(grid), cell) && (!selection || contains(selection, cell));
  return cells.filter(allowed).flatMap((cell) => mirrorsOf(grid, symmetry, cell).filter(allowed));
}

export function paint(
  spec: GridSpec,
  grid: Grid,
  cells: readonly Cell[],
  stamp: Stamp,
  limits: PaintLimits,
): Grid {
  const drawn = reach(grid, cells, { ...limits, symmetry: 'off' });
  const images = limits.symmetry === 'off' ? [] : imagesOf(spec, grid, drawn, stamp, limits);
  return writeCells(spec, grid, [...images, ...drawn.map((cell) => [cell, stamp] as const)]);
}

/** In a mirror, a piece that points a way points the other. */
function imagesOf(
  spec: GridSpec,
  grid: Grid,
  drawn: readonly Cell[],
  stamp: Stamp,
  limits: PaintLimits,
): (readonly [Cell, Stamp])[] {
  const across = cellPointer(spec, FLIPPED_WAYS['left-right'])(stamp);
  const down = cellPointer(spec, FLIPPED_WAYS['top-bottom']);
  const stamps = [stamp, across, down(stamp), down(across)];
  return drawn.flatMap(([x, y]) =>
    reach(grid, [[x, y]], limits).map(
      (cell) => [cell, stamps[Number(cell[0] !== x) + 2 * Number(cell[1] !== y)]] as const,
    ),
  );
}
