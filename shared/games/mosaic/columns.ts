// The board is a bitboard by columns. Ten cells fit one integer three times over, so a column's colours are
// compared, moved and counted without a loop over its cells.
// Here `x` counts columns from 1, with an empty one on either side, and `row` counts up from the bottom.
// The helpers are constants: V8 checks at every inlined call that a declared function is still the same.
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

/** The distance between opposite corners of the largest board, which is also the widest reach of seals. */
const FURTHEST = 2 * (MAX_SIZE - 1);
const AROUND = Uint16Array.from({ length: (2 * FURTHEST + 1) * MAX_SIZE }, (_, i) => {
  const [reach, row] = [Math.floor(i / MAX_SIZE) - FURTHEST, i % MAX_SIZE];
  return reach < 0 ? 0 : ((2 << (row + reach)) - 1) & (-1 << Math.max(row - reach, 0)) & WHOLE_COLUMN;
});

export const newColumns = (): Int32Array => new Int32Array(MAX_SIZE + 2);

export const spotAt = (x: number, row: number): Spot => (x << 4) | row;

export const xOf = (spot: Spot): number => spot >> 4;

export const rowOf = (spot: Spot): number => spot & 15;

export const count = (mask: number): number => COUNTS[mask];

/** The row of a mask's cell number `n`, from 0 at the bottom. */
export const nthRow = (mask: number, n: number): number => NTH_ROWS[mask * MAX_SIZE + n];

/** 1 or 0, without a branch: on a random board the processor would guess it wrong half the time. */
export const isAny = (mask: number): number => (0 - mask) >>> 31;

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const highestBit = (mask: number): number => 31 - Math.clz32(mask);

/** The rows at most `reach` away from `row`: none if `reach` is negative. */
export const rowsAround = (row: number, reach: number): number => AROUND[(reach + FURTHEST) * MAX_SIZE + row];

/** The cells of column `x` that neighbour a cell of the set. */
export const beside = (set: CellSet, x: number): number =>
  (set[x - 1] | set[x + 1] | (set[x] << 1) | (set[x] >> 1)) & WHOLE_COLUMN;

/** A uniform pick among the `total` cells that a set has from column `firstX` on. */
export const pickSpot = (set: CellSet, firstX: number, total: number, rng: Rng): Spot => {
  let n = rng.int(total);
  let x = firstX;
  while (n >= COUNTS[set[x]]) n -= COUNTS[set[x++]];
  return spotAt(x, nthRow(set[x], n));
};

/** The cells of a layer's column whose value is not 0. */
export const filled = (column: number): number =>
  (column | (column >> MAX_SIZE) | (column >> (2 * MAX_SIZE))) & WHOLE_COLUMN;

/** A layer's column with `value` in these cells and 0 in the others. */
export const columnOf = (cells: number, value: number): number => {
  return Math.imul(
    cells,
    (value & 1) | ((value & 2) << (MAX_SIZE - 1)) | ((value & 4) << (2 * MAX_SIZE - 2)),
  );
};

export const valueIn = (column: number, row: number): number => {
  const digits = column >> row;
  return (digits & 1) | ((digits >> (MAX_SIZE - 1)) & 2) | ((digits >> (2 * MAX_SIZE - 2)) & 4);
};

export const cellsWith = (column: number, value: number): number =>
  filled(column ^ columnOf(WHOLE_COLUMN, value)) ^ WHOLE_COLUMN;

/** A layer's column with 0 in these cells. */
export const without = (column: number, cells: number): number =>
  column & ~Math.imul(cells, ONE_IN_EACH_DIGIT);

/** A layer's column with the values of these cells `rows` lower. The cells they come to must be free. */
export const lowered = (column: number, cells: number, rows: number): number => {
  const moving = column & Math.imul(cells, ONE_IN_EACH_DIGIT);
  return (column ^ moving) | (moving >> rows);
};
