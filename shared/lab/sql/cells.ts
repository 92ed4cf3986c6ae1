import type { CellValue } from '../table';

/** A cell for reading: four decimals, or four digits of a smaller number. Exports keep every digit. */
export function showCell(cell: CellValue): string {
  if (typeof cell !== 'number' || Number.isInteger(cell)) return String(cell ?? '');
  return Math.abs(cell) < 0.001 ? cell.toPrecision(4) : cell.toFixed(4);
}
