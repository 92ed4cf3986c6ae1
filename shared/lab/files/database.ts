import type { Database, SqlValue } from 'sql.js';
import { messageOf } from '../../base/text';
import { describeValue } from '../../base/validation';
import { parseObject } from '../../level/parseJson';
import { LabRefused, TABLE_NAMES, type ImportedTables, type Run } from '../run';
import {
  TableBuilder,
  cellAt,
  concatTables,
  type CellValue,
  type Column,
  type ColumnSpec,
  type Table,
} from '../table';
import { IMPORTED_TABLES, SOURCE_TABLES, joinedTables, splitRun } from './imported';
import { openDatabase, quoted } from './sqlite';
import { badCell, checkTables, readRecord } from './storedRun';

const MORE_TABLES = [...IMPORTED_TABLES, ...SOURCE_TABLES];
const ROWS_AN_INSERT = 32;
const ROWS_A_PART = 32_768;

/** The bytes of `run.sqlite`: the tables, and a table `run` whose one row holds the record as JSON. */
export async function databaseOf(run: Run): Promise<Uint8Array> {
  const { record, imported } = run;
  const tables = joinedTables(run);
  const database = await openDatabase();
  try {
    database.run('PRAGMA journal_mode = OFF; BEGIN');
    for (const name of TABLE_NAMES) insertTable(database, name, tables[name]);
    if (imported) for (const name of MORE_TABLES) insertTable(database, name, imported[name]);
    database.run(
      'CREATE TABLE run (format INTEGER, name TEXT, game TEXT, date TEXT, seed INTEGER, record TEXT)',
    );
    const { format, name, game, date, seed } = record;
    database.run('INSERT INTO run VALUES (?, ?, ?, ?, ?, ?)', [
      format,
      name,
      game,
      date,
      seed,
      JSON.stringify(record),
    ]);
    database.run('COMMIT');
    return database.export();
  } finally {
    database.close();
  }
}

/**
 * The run in the bytes of a `run.sqlite`, with any columns that were added to it. The tables in `skip` are left
 * empty. Throws `LabRefused`.
 */
export async function readRun(bytes: Uint8Array, skip: readonly string[] = []): Promise<Run> {
  const database = await openDatabase(bytes);
  try {
    const stored = parseObject(String(database.exec('SELECT record FROM run')[0]?.values[0][0] ?? ''));
    if (stored.problem !== undefined) throw new LabRefused('The run has no record that can be read.');
    const read = readRecord(stored.value);
    if (read.problem !== undefined) throw new LabRefused(read.problem);
    const { record } = read;
    const names = [...TABLE_NAMES, ...(record.imported ? MORE_TABLES : [])];
    const tables = Object.fromEntries(
      names.map((name) => [name, skip.includes(name) ? concatTables([]) : selectTable(database, name)]),
    ) as ImportedTables;
    checkTables(record, tables);
    return record.imported ? splitRun(record, tables) : { record, tables };
  } catch (error) {
    if (error instanceof LabRefused) throw error;
    throw new LabRefused(`The database is damaged, or does not hold a run (${messageOf(error)}).`);
  } finally {
    database.close();
  }
}

export function insertTable(database: Database, name: string, { columns, length }: Table): void {
  const declared = columns.map((column) => `${quoted(column.name)} ${column.type.toUpperCase()}`);
  database.run(`CREATE TABLE ${name} (${declared.join(', ')})`);
  // Binding is most of the cost, so a column with one value throughout is written into the statement.
  const literals = columns.map(literalOf);
  const bound = columns.filter((_, i) => literals[i] === '?');
  let row = 0;
  for (const batch of [ROWS_AN_INSERT, 1]) {
    const slots = new Array<string>(batch).fill(`(${literals.join()})`);
    const insert = database.prepare(`INSERT INTO ${name} VALUES ${slots.join()}`);
    const cells = new Array<CellValue>(batch * bound.length).fill(null);
    for (; row + batch <= length; row += batch) {
      for (let i = 0, at = 0; i < batch; i++)
        for (const column of bound) cells[at++] = cellAt(column, row + i);
      insert.run(cells);
    }
    insert.free();
  }
}

function literalOf(column: Column): string {
  const { values } = column;
  if (values.length === 0 || values.some((value) => !Object.is(value, values[0]))) return '?';
  const cell = cellAt(column, 0);
  if (typeof cell === 'string') return /^\w+$/.test(cell) ? `'${cell}'` : '?';
  return cell === null ? 'NULL' : Number.isSafeInteger(cell) ? String(cell) : '?';
}

function selectTable(database: Database, name: string): Table {
  const select = database.prepare(`SELECT * FROM ${name} ORDER BY rowid`);
  const specs = database
    .exec(`SELECT name, type FROM pragma_table_info('${name}')`)[0]
    .values.map(([column, type]): ColumnSpec => ({
      name: String(column),
      type: type === 'INTEGER' ? 'integer' : type === 'REAL' ? 'real' : 'text',
    }));
  const parts: Table[] = [];
  do {
    const builder = new TableBuilder(specs);
    for (let i = 0; i < ROWS_A_PART && select.step(); i++) {
      const row = parts.length * ROWS_A_PART + i;
      builder.add(select.get().map((value, at) => cellOf(value, specs[at], name, row)));
    }
    parts.push(builder.finish());
  } while (parts[parts.length - 1].length === ROWS_A_PART);
  select.free();
  return concatTables(parts);
}

/** SQLite lets any column hold any type. */
function cellOf(value: SqlValue, { name, type }: ColumnSpec, table: string, row: number): CellValue {
  if (value === null) return null;
  if (typeof value === 'object') throw badCell(table, name, row, 'binary data', 'a number or text');
  if (type === 'text') return String(value);
  if (typeof value === 'number') return value;
  if (value === '') return null;
  throw badCell(table, name, row, describeValue(value), 'a number, or empty');
}
