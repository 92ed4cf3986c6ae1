// What the editor draws over a level. It is cheap enough to work out on the page's thread at every stroke.
import type { Cell } from '../../core/finding';
import { EMPTY } from '../../core/grid';
import type { MosaicLevel } from './types';

/** The cells of a layer that pass a test, in reading order. */
export function cellsWhere(
  rows: readonly string[],
  test: (letter: string, x: number, y: number) => boolean,
): Cell[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((letter, x): Cell[] => (test(letter, x, y) ? [[x, y]] : [])),
  );
}

export function targetCells({ rows }: MosaicLevel): Cell[] {
  return cellsWhere(rows, (letter) => letter !== EMPTY);
}

/** For each cell, row by row, the targets within `sealRadius` of it. Obstacles are ignored. */
export function sealReachMap(level: MosaicLevel): number[][] {
  const { rows, rules } = level;
  const targets = targetCells(level);
  const reached = (x: number, y: number): number =>
    targets.filter(([tx, ty]) => Math.abs(tx - x) + Math.abs(ty - y) <= rules.sealRadius).length;
  return rows.map((row, y) => [...row].map((_, x) => reached(x, y)));
}
