import type { Cell } from '../../../shared/core/finding';
import { EMPTY, type Edge, type GridSpec } from '../../../shared/core/grid';
import { plural } from '../../../shared/base/text';
import {
  cellAt,
  emptyCell,
  KEEP,
  letterName,
  makeGrid,
  wholeOf,
  writeCells,
  type Grid,
  type Rect,
} from './model';
import { rectCells } from './shapes';

/** Cells lifted from a grid. They are stamps: a layer that was not taken holds `KEEP`. */
export type Clip = Grid;
export type Axis = 'left-right' | 'top-bottom';

/** `onlyLayer` is null to take all layers. */
export function copyRegion(spec: GridSpec, grid: Grid, rect: Rect, onlyLayer: number | null): Clip {
  return makeGrid(rect.width, rect.height, (x, y) => {
    const letters = cellAt(grid, [rect.x + x, rect.y + y]) ?? emptyCell(spec);
    return spec.layers.map((_, i) => (onlyLayer === null || i === onlyLayer ? letters[i] : KEEP)).join('');
  });
}

export function placeClip(spec: GridSpec, grid: Grid, clip: Clip, [left, top]: Cell): Grid {
  return writeCells(
    spec,
    grid,
    rectCells(wholeOf(clip)).map(([x, y], i) => [[left + x, top + y], clip.cells[i]]),
  );
}

export function clearRegion(spec: GridSpec, grid: Grid, rect: Rect, onlyLayer: number | null): Grid {
  const stamp = spec.layers.map((_, i) => (onlyLayer === null || i === onlyLayer ? EMPTY : KEEP)).join('');
  return writeCells(
    spec,
    grid,
    rectCells(rect).map((cell) => [cell, stamp]),
  );
}

export function flipped(clip: Clip, axis: Axis): Clip {
  const { width, height } = clip;
  return makeGrid(width, height, (x, y) =>
    cellAt(clip, axis === 'left-right' ? [width - 1 - x, y] : [x, height - 1 - y])!,
  );
}

/** Copies the left half over the right, or the top over the bottom. */
export function mirrored(grid: Grid, axis: Axis): Grid {
  const { width, height } = grid;
  return makeGrid(width, height, (x, y) =>
    cellAt(grid, axis === 'left-right' ? [Math.min(x, width - 1 - x), y] : [x, Math.min(y, height - 1 - y)])!,
  );
}

/** The grid's new bounds, in its present cells, once an edge has moved outward by `count`. */
export function grownAt(bounds: Rect, edge: Edge, count: number): Rect {
  const across = edge === 'left' || edge === 'right';
  return {
    x: bounds.x - (edge === 'left' ? count : 0),
    y: bounds.y - (edge === 'top' ? count : 0),
    width: bounds.width + (across ? count : 0),
    height: bounds.height + (across ? 0 : count),
  };
}

/** What `grid` has outside `bounds`, in words that follow `cause`; null if nothing. */
export function describeDropped(spec: GridSpec, grid: Grid, bounds: Rect, cause: string): string | null {
  const dropped = clearRegion(spec, grid, bounds, null)
    .cells.map((cell) => cell.replaceAll(KEEP, EMPTY))
    .filter((cell) => cell !== emptyCell(spec));
  if (dropped.length === 0) return null;
  const layers = spec.layers.flatMap((layer, i) => {
    const letters = dropped.map((cell) => cell[i]).filter((letter) => letter !== EMPTY);
    const counts = [...new Set(letters)].map(
      (letter) =>
        `${letters.filter((other) => other === letter).length} ${letterName(layer, letter).toLowerCase()}`,
    );
    return counts.length === 0 ? [] : [`${layer.label}: ${counts.join(', ')}.`];
  });
  return [`${cause} dropped ${plural(dropped.length, 'cell')}.`, ...layers].join(' ');
}
