import type { Database, SqlValue } from 'sql.js';
import { messageOf } from '../../base/text';
import { describeValue } from '../../base/validation';
import { parseObject } from '../../level/parseJson';
import { TABLE_NAMES, type ImportedTables, type Run } from '../run';
import { LabRefused } from '../limits';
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
import { badCell, checkTables, missingRows, readRecord } from './storedRun';

const MORE_TABLES = [...IMPORTED_TABLES, ...SOURCE_TABLES];
const ROWS_AN_INSERT = 32;
const ROWS_A_PART = 32_768;
const FEW_LABELS = 12;
/** Larger pages are written faster, but each table takes at least one. */
const LARGE = { attempts: 20_000, pageSize: 32_768 };

/** The bytes of `run.sqlite`: the tables, and a table `run` whose one row holds the record as JSON. */
export async function databaseOf(run: Run): Promise<Uint8Array> {
  const { record, imported } = run;
  const tables = joinedTables(run);
  const database = await openDatabase();
  try {
    if (tables.attempts.length >= LARGE.attempts) database.run(`PRAGMA page_size = ${LARGE.pageSize}`);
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

/** The run in the bytes of a `run.sqlite`, with any columns that were added to it. Throws `LabRefused`. */
export function readRun(bytes: Uint8Array): Promise<Run> {
  return read(bytes, true);
}

/** The same without the imported attempts, events and answers, which are many and follow from the `imports` table. */
export function readRunSources(bytes: Uint8Array): Promise<Run> {
  return read(bytes, false);
}

async function read(bytes: Uint8Array, isWhole: boolean): Promise<Run> {
  const database = await openDatabase(bytes);
  try {
    const stored = parseObject(String(database.exec('SELECT record FROM run')[0]?.values[0][0] ?? ''));
    if (stored.problem !== undefined) throw new LabRefused('The run has no record that can be read.');
    const found = readRecord(stored.value);
    if (found.problem !== undefined) throw new LabRefused(found.problem);
    const { record } = found;
    const unread = isWhole ? 0 : (record.imported?.attempts ?? 0);
    const rowsOf = (name: string): number => {
      if (!isWhole && IMPORTED_TABLES.some((one) => one === name)) return 0;
      if (name !== 'attempts' || unread === 0) return Infinity;
      const all = Number(database.exec('SELECT count(*) FROM attempts')[0].values[0][0]);
      if (all < unread) throw missingRows();
      return all - unread;
    };
    const names = [...TABLE_NAMES, ...(record.imported ? MORE_TABLES : [])];
    const tables = Object.fromEntries(
      names.map((name) => [name, selectTable(database, name, rowsOf(name))]),
    ) as ImportedTables;
    const held = unread > 0 ? { ...record, imported: { ...record.imported!, attempts: 0 } } : record;
    checkTables(held, tables);
    return record.imported ? { ...splitRun(held, tables), record } : { record, tables };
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
  const slots = columns.map(slotOf);
  const bound = slots.flatMap(({ bound }) => bound ?? []);
  let row = 0;
  for (const batch of [ROWS_AN_INSERT, 1]) {
    const rows = new Array<string>(batch).fill(`(${slots.map(({ sql }) => sql).join()})`);
    const insert = database.prepare(`INSERT INTO ${name} VALUES ${rows.join()}`);
    const cells = new Array<CellValue>(batch * bound.length).fill(null);
    for (; row + batch <= length; row += batch) {
      for (let i = 0, at = 0; i < batch; i++)
        for (const column of bound) cells[at++] = cellAt(column, row + i);
      insert.run(cells);
    }
    insert.free();
  }
}

/**
 * Binding is most of the cost, and binding text most of all. So a column's only value is written into the
 * statement, and so are its labels if they are few, which leaves their numbers to bind.
 */
function slotOf(column: Column): { sql: string; bound?: Column } {
  const { values, labels } = column;
  const only = values.every((value) => Object.is(value, values[0]))
    ? literalOf(cellAt(column, 0))
    : undefined;
  if (only !== undefined) return { sql: only };
  const literals = labels && labels.length <= FEW_LABELS ? labels.map(literalOf) : [];
  if (literals.length === 0 || literals.includes(undefined)) return { sql: '?', bound: column };
  const cases = literals.map((literal, code) => `WHEN ${code} THEN ${literal}`);
  return { sql: `CASE ? ${cases.join(' ')} END`, bound: { ...column, labels: undefined } };
}

/** Undefined for all but whole numbers and short text that needs no escaping. */
function literalOf(cell: CellValue): string | undefined {
  if (typeof cell === 'string') return /^[\w {}":,.-]{1,100}$/.test(cell) ? `'${cell}'` : undefined;
  return cell === null ? 'NULL' : Number.isSafeInteger(cell) ? String(cell) : undefined;
}

function selectTable(database: Database, name: string, most: number): Table {
  const select = database.prepare(
    `SELECT * FROM ${name} ORDER BY rowid LIMIT ${Number.isFinite(most) ? most : -1}`,
  );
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
