import { maxBy } from 'es-toolkit';
import type { Cell } from '../core/finding';
import { EMPTY } from '../core/grid';
import { cellsOf, covers } from '../core/objects';
import type { Description } from './description';
import type { GridLevel } from './level';
import { outerWall } from './outerWall';
import { neighboursOf } from './pieces';

/** Those of the first layer. With a legend, walls lie over the ground, on the layer that is likely to be fullest. */
function wallRows({ legend }: Description, { layers }: GridLevel): readonly string[] {
  const all = Object.values(layers);
  const over = legend ? all.toSpliced(legend.ground.layer, 1) : all.slice(0, 1);
  return maxBy(over, (rows) => rows.join('').replaceAll(EMPTY, '').length) ?? [];
}

/**
 * The cells, as `y * width + x`, that suggestions and the generator leave alone: the outer wall, its exits and all that
 * is beyond it. A stub of wall that reaches into a closed room is no part of it.
 */
export function shellOf(game: Description, level: GridLevel): Set<number> {
  const { width, height, layers, objects } = level;
  const wall = outerWall(wallRows(game, level), width);
  if (wall.size === 0) return wall;
  const cells = cellsOf({ x: 0, y: 0, width, height });
  const indexOf = ([x, y]: Cell): number => y * width + x;
  const isOnGrid = (cell: Cell): boolean => covers({ x: 0, y: 0, width, height }, cell);
  const isOpen = (cell: Cell): boolean => isOnGrid(cell) && !wall.has(indexOf(cell));
  const outside = new Set(
    cells.filter((cell) => isOpen(cell) && !neighboursOf(cell).every(isOnGrid)).map(indexOf),
  );
  for (const index of outside)
    for (const next of neighboursOf(cells[index]).filter(isOpen)) outside.add(indexOf(next));

  const isUsed = ([x, y]: Cell): boolean =>
    Object.values(layers).some((rows) => rows[y][x] !== EMPTY) || objects.some((one) => covers(one, [x, y]));
  const isClosed = cells.some((cell) => isOpen(cell) && !outside.has(indexOf(cell)) && isUsed(cell));
  if (isClosed) {
    const facesOut = ([x, y]: Cell): boolean =>
      cellsOf({ x: x - 1, y: y - 1, width: 3, height: 3 }).some(
        (one) => !isOnGrid(one) || outside.has(indexOf(one)),
      );
    return new Set([...outside, ...[...wall].filter((index) => facesOut(cells[index]))]);
  }
  const [xs, ys] = [0, 1].map((axis) => [...new Set([...wall].map((index) => cells[index][axis]))]);
  const [x, y] = [Math.min(...xs) + 1, Math.min(...ys) + 1];
  const room = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  return new Set([...wall, ...cells.filter((cell) => !covers(room, cell)).map(indexOf)]);
}
