import { countBy } from 'es-toolkit';
import type { CsvTable } from './csvTable';

const LABEL = /^((grand|sub)[\s-]?)?(totals?|sum|average|mean|median) ?:?$|\S total$/i;

/**
 * The rows that a spreadsheet labelled, in this column, as a total or an average. A label that more than `most`
 * rows share is a real value.
 */
export function summaryRows({ rows }: CsvTable, column: number, most = 1): number[] {
  const labelled = [...rows.keys()].filter((row) => LABEL.test(rows[row][column]));
  const counts = countBy(labelled, (row) => rows[row][column]);
  return labelled.filter((row) => counts[rows[row][column]] <= most);
}

export function withoutRows(table: CsvTable, dropped: readonly number[]): CsvTable {
  const gone = new Set(dropped);
  const isKept = (_: unknown, row: number): boolean => !gone.has(row);
  return { ...table, rows: table.rows.filter(isKept), lines: table.lines.filter(isKept) };
}
