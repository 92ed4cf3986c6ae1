import { numbersIn } from '../core/csvNumbers';
import { CsvError, findColumn, readCsv, requireColumn } from '../core/csvTable';
import type { Params } from '../core/sim';
import type { Director } from './director';

/** A row of signals for each row of a CSV file. Other columns are passed over. Throws a `CsvError`. */
export function readSignals(text: string, { inputs }: Director): Params[] {
  const table = readCsv(
    text,
    inputs.map(({ name }) => name),
  );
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
    return Object.fromEntries(entries);
  });
}
