// The board is a bitboard by columns. Ten cells fit one integer three times over, so a column's colours are
// compared, moved and counted without a loop over its cells.
// Here `x` counts columns from 1, with an empty one on either side, and `row` counts up from the bottom.
import type { Rng } from '../../core/rng';
import { MAX_SIZE } from './level';

/** For each column, a mask with bit `row` set for every cell in the set. */
export type CellSet = Int32Array;
/** For each column, a value from 0 to 7 in every cell: three masks side by side, one for each binary digit. */
export type Layer = Int32Array;
/** A column and a row in one number. */
export type Spot = number;

const WHOLE_COLUMN = (1 << MAX_SIZE) - 1;
const ONE_IN_EACH_DIGIT = 1 | (1 << MAX_SIZE) | (1 << (2 * MAX_SIZE));

const COUNTS = new Uint8Array(WHOLE_COLUMN + 1);
const NTH_ROWS = new Uint8Array((WHOLE_COLUMN + 1) * MAX_SIZE);
for (let mask = 0; mask <= WHOLE_COLUMN; mask++) {
  for (let row = 0; row < MAX_SIZE; row++) {
    if (mask & (1 << row)) NTH_ROWS[mask * MAX_SIZE + COUNTS[mask]++] = row;
  }
}

export function newColumns(): Int32Array {
  return new Int32Array(MAX_SIZE + 2);
}

export function spotAt(x: number, row: number): Spot {
  return (x << 4) | row;
}

export function xOf(spot: Spot): number {
  return spot >> 4;
}

export function rowOf(spot: Spot): number {
  return spot & 15;
}

export function count(mask: number): number {
  return COUNTS[mask];
}

/** The row of a mask's cell number `n`, from 0 at the bottom. */
export function nthRow(mask: number, n: number): number {
  return NTH_ROWS[mask * MAX_SIZE + n];
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

/** The rows at most `reach` away from `row`: none if `reach` is negative. */
export function rowsAround(row: number, reach: number): number {
  if (reach < 0) return 0;
  return ((2 << Math.min(row + reach, MAX_SIZE - 1)) - 1) & (-1 << Math.max(row - reach, 0));
}

/** The cells of column `x` that neighbour a cell of the set. */
export function beside(set: CellSet, x: number): number {
  return (set[x - 1] | set[x + 1] | (set[x] << 1) | (set[x] >> 1)) & WHOLE_COLUMN;
}

/** A uniform pick among the `total` cells that a set has from column `firstX` on. */
export function pickSpot(set: CellSet, firstX: number, total: number, rng: Rng): Spot {
  let n = rng.int(total);
  let x = firstX;
  while (n >= COUNTS[set[x]]) n -= COUNTS[set[x++]];
  return spotAt(x, nthRow(set[x], n));
}

/** The cells of a layer's column whose value is not 0. */
export function filled(column: number): number {
  return (column | (column >> MAX_SIZE) | (column >> (2 * MAX_SIZE))) & WHOLE_COLUMN;
}

/** A layer's column with `value` in these cells and 0 in the others. */
export function columnOf(cells: number, value: number): number {
  return Math.imul(
    cells,
    (value & 1) | ((value & 2) << (MAX_SIZE - 1)) | ((value & 4) << (2 * MAX_SIZE - 2)),
  );
}

export function valueIn(column: number, row: number): number {
  const digits = column >> row;
  return (digits & 1) | ((digits >> (MAX_SIZE - 1)) & 2) | ((digits >> (2 * MAX_SIZE - 2)) & 4);
}

export function cellsWith(column: number, value: number): number {
  return filled(column ^ columnOf(WHOLE_COLUMN, value)) ^ WHOLE_COLUMN;
}

/** A layer's column with 0 in these cells. */
export function without(column: number, cells: number): number {
  return column & ~Math.imul(cells, ONE_IN_EACH_DIGIT);
}

/** A layer's column with the values of these cells one row lower. The cell under them must hold 0. */
export function lowered(column: number, cells: number): number {
  const moving = column & Math.imul(cells, ONE_IN_EACH_DIGIT);
  return (column ^ moving) | (moving >> 1);
}
