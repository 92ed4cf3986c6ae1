import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readRun } from '../../shared/lab/files/database';
import { mainTables } from '../../shared/lab/files/imported';
import { DATABASE_FILE } from '../../shared/lab/files/runFiles';
import { LabRefused } from '../../shared/lab/run';
import { READY_QUERIES, sqlOf, suits } from '../../shared/lab/sql/queries';
import { SqlSession, type QueryResult, type TableSchema } from '../../shared/lab/sql/session';
import { UserError, explained } from '../workspace/errors';

export interface SqlTask {
  readonly file: string;
  readonly other?: string;
  readonly query?: string;
  readonly ready?: string;
  readonly byProfile?: boolean;
  readonly asCsv: boolean;
}

export type SqlAnswer =
  | { readonly problem: string }
  | { readonly schema: readonly TableSchema[] }
  | { readonly csv: { readonly bytes: Uint8Array; readonly rows: number } }
  | { readonly result: QueryResult };

/** Runs on the query's own thread. `onStart` is called once the files are loaded. */
export async function answer(task: SqlTask, onStart: () => void): Promise<SqlAnswer> {
  try {
    const other = task.other === undefined ? undefined : await withFile(task.other, readRun);
    const session = await withFile(task.file, (bytes) => SqlSession.open(bytes, other && mainTables(other)));
    const sql = task.query ?? readySql(task, session);
    if (sql === undefined) return { schema: session.schema() };
    onStart();
    return task.asCsv ? { csv: session.csv(sql) } : { result: session.query(sql) };
  } catch (error) {
    if (error instanceof LabRefused || error instanceof UserError) return { problem: error.message };
    throw error;
  }
}

function readySql({ ready, byProfile }: SqlTask, session: SqlSession): string | undefined {
  const schema = session.schema();
  const query = READY_QUERIES.find(({ id }) => id === ready);
  if (!query?.needs || suits(query, schema)) {
    const hasImports = schema.some(({ name }) => name === 'imports');
    const mixed = hasImports && session.query('SELECT DISTINCT source FROM players').rows.length > 1;
    return query && sqlOf(query, byProfile, mixed);
  }
  const [table, column] = query.needs;
  const lack = table.startsWith('other_')
    ? 'a second run: name one with --with'
    : `the column ${column}, which this run's game does not have`;
  throw new UserError(`The query "${query.id}" needs ${lack}.`);
}

/** A run's folder stands for the database in it. */
async function withFile<T>(path: string, read: (bytes: Uint8Array) => Promise<T>): Promise<T> {
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  const file = isFolder ? join(path, DATABASE_FILE) : path;
  const bytes = await explained(`${file} cannot be read`, () => readFile(file));
  return read(bytes).catch((error: unknown) => {
    throw error instanceof LabRefused ? new UserError(`${file}: ${error.message}`) : error;
  });
}
