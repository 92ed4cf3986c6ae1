import { FileSpreadsheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toCsv, type CsvCell } from '../../../shared/csv/writeCsv';
import { formatCount } from '../../../shared/base/text';
import { fileStem } from '../../../shared/level/fileName';
import { download } from '../host';
import { Explained } from '../controls/Tip';

const ROWS_AT_ONCE = 200;

export interface DataColumn<Row> {
  readonly label: string;
  readonly meaning?: string;
  /** Unrounded, as a CSV file gets it. */
  readonly value: (row: Row) => CsvCell;
  /** Makes it a column of figures. An empty or undefined figure is shown as a dash. */
  readonly format?: (value: number, row: Row) => string;
  readonly render?: (row: Row) => ReactNode;
}

interface DataTableProps<Row> {
  readonly label: string;
  readonly columns: readonly DataColumn<Row>[];
  readonly rows: readonly Row[];
}

export function DataTable<Row>({ label, columns, rows }: DataTableProps<Row>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <div className="lab-table" tabIndex={0} role="group" aria-label={`Table: ${label}`}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ label: name, meaning, format }, i) => (
              <th key={i} scope="col" data-numeric={format !== undefined}>
                {meaning ? <Explained name={name} meaning={meaning} /> : name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, r) => (
            <tr key={r}>
              {columns.map((column, i) => (
                <td key={i} data-numeric={column.format !== undefined}>
                  {column.render?.(row) ?? cellText(column, row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button type="button" className="link" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          Show more of the {formatCount(rows.length)} rows
        </button>
      )}
    </div>
  );
}

function valueOf<Row>(column: DataColumn<Row>, row: Row): CsvCell {
  const value = column.value(row);
  return typeof value === 'number' && !Number.isFinite(value) ? null : value;
}

function cellText<Row>(column: DataColumn<Row>, row: Row): string {
  const value = valueOf(column, row);
  if (typeof value === 'number' && column.format) return column.format(value, row);
  return String(value ?? '–');
}

export function CsvButton<Row>({ label, columns, rows }: DataTableProps<Row>): ReactNode {
  const save = (): void => {
    const cells = rows.map((row) => columns.map((column) => valueOf(column, row)));
    download(`${fileStem(label)}.csv`, toCsv([columns.map((one) => one.label), ...cells]), 'text/csv');
  };
  return (
    <button type="button" className="button quiet" aria-label={`${label} as CSV`} onClick={save}>
      <FileSpreadsheet /> CSV
    </button>
  );
}
