import type { Cell } from '../../../../shared/core/finding';
import type { Picture } from '../../../../shared/games/collapse/types';

/** Where things go on the canvas. All are whole device pixels, which keeps the blocks sharp. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The side of a block. */
  readonly size: number;
  /** The grid's top left corner. Empty rows and columns may lie off the canvas. */
  readonly left: number;
  readonly top: number;
  readonly groundY: number;
}

/** Shares of the canvas's width. */
const SIDE_MARGIN = 0.04;
const TOP_MARGIN = 0.04;
const GRASS_DEPTH = 0.075;
const LARGEST_BLOCK = 0.3;

export function occupiedCells({ rows }: Picture): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((letter, x): Cell[] => (letter === '.' ? [] : [[x, y]])));
}

/** Fits the blocks, not the grid. They only ever fall, so the start's bounds hold for the whole attempt. */
export function fitStructure(start: Picture, width: number, height: number): Layout {
  const cells = occupiedCells(start);
  const columns = cells.length > 0 ? cells.map(([x]) => x) : [0];
  const first = Math.min(...columns);
  const across = Math.max(...columns) - first + 1;
  const down = start.rows.length - (cells.at(0)?.[1] ?? 0);
  const groundY = height - Math.round(width * GRASS_DEPTH);
  const fitting = Math.min(
    (width * (1 - 2 * SIDE_MARGIN)) / across,
    (groundY - width * TOP_MARGIN) / down,
    width * LARGEST_BLOCK,
  );
  const size = Math.max(1, Math.floor(fitting));
  const left = Math.round((width - across * size) / 2) - first * size;
  return { width, height, size, left, top: groundY - start.rows.length * size, groundY };
}
