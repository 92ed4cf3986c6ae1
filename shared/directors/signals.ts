import { numbersIn } from '../csv/csvNumbers';
import { summaryRows, withoutRows } from '../csv/csvSummaries';
import { CsvError, findColumn, readCsv, requireColumn } from '../csv/csvTable';
import type { Params } from '../core/sim';
import type { Director } from './director';

/** A row of signals for each row of a CSV file. Other columns, and totals, are passed over. Throws a `CsvError`. */
export function readSignals(text: string, { inputs }: Director): Params[] {
  const whole = readCsv(
    text,
    inputs.map(({ name }) => name),
  );
  const table = withoutRows(whole, summaryRows(whole, 0));
  // With defaults for all, any file at all would pass for signals.
  if (inputs.length > 0 && inputs.every(({ name }) => findColumn(table, name) < 0))
    requireColumn(table, inputs[0].name);
  if (table.rows.length === 0) throw new CsvError('There is no row of signals under the header.');
  const columns = inputs.map((input) => {
    const column = (input.default === undefined ? requireColumn : findColumn)(table, input.name);
    return column < 0 ? undefined : numbersIn(table, column);
  });
  return table.lines.map((line, row) => {
    const entries = inputs.map((input, i): [string, number] => {
      const cell = columns[i]?.[row] ?? NaN;
      const value = Number.isNaN(cell) ? input.default : cell;
      if (value !== undefined) return [input.name, value];
      throw new CsvError(
        `Line ${line}, column "${input.name}" has no number. Fill it in, or give the input a "default".`,
      );
    });
    // Defaults alone would turn a row of units, or a note, into a row of signals.
    if (inputs.length > 0 && columns.every((values) => Number.isNaN(values?.[row] ?? NaN)))
      throw new CsvError(`Line ${line} has no number for any input. Fill one in, or delete the line.`);
    return Object.fromEntries(entries);
  });
}
