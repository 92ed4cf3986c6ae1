import { DATABASE_FILE, RECORD_FILE } from '../../api/labProtocol';
import { csvCell, toCsv } from '../../csv/writeCsv';
import { utf8Of } from '../../base/decode';
import { TABLE_NAMES, type Run } from '../run';
import type { Table } from '../table';
import { TextSink } from './bytes';
import { databaseOf } from './database';
import { IMPORTED_TABLES, joinedTables } from './imported';

export { DATABASE_FILE, RECORD_FILE };
export const WORKBOOK_FILE = 'workbook.xlsx';

/** Every name that a file of a run may have. */
export const RUN_FILES = [DATABASE_FILE, RECORD_FILE, WORKBOOK_FILE].concat(
  csvTablesOf({ imported: true }).map((name) => `${name}.csv`),
);

export function csvTablesOf({ imported }: { readonly imported?: unknown }): string[] {
  return [...TABLE_NAMES, ...(imported ? IMPORTED_TABLES : [])];
}

export function fileNamesOf({ record }: Run): string[] {
  return [DATABASE_FILE, ...csvTablesOf(record).map((name) => `${name}.csv`), RECORD_FILE];
}

/**
 * One file at a time, so that a large run need not hold them all. The database comes first, as the others can be
 * made again from it. The record comes last: it marks a whole run.
 */
export async function* eachFileOf(run: Run): AsyncGenerator<[name: string, bytes: Uint8Array]> {
  yield [DATABASE_FILE, await databaseOf(run)];
  const tables: Record<string, Table> = { ...run.imported, ...joinedTables(run) };
  for (const name of csvTablesOf(run.record)) yield [`${name}.csv`, tableCsv(tables[name])];
  yield [RECORD_FILE, utf8Of(`${JSON.stringify(run.record, null, 2)}\n`)];
}

function tableCsv({ columns, length }: Table): Uint8Array<ArrayBuffer> {
  const sink = new TextSink();
  sink.write(toCsv([columns.map(({ name }) => name)]));
  const texts = columns.map(({ labels }) => labels?.map(csvCell));
  for (let row = 0; row < length; row++) {
    let line = '';
    for (let i = 0; i < columns.length; i++) {
      const value = columns[i].values[row];
      if (i > 0) line += ',';
      if (!Number.isNaN(value)) line += texts[i]?.[value] ?? value;
    }
    sink.write(`${line}\r\n`);
  }
  return sink.finish();
}
