import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readRun } from '../../../shared/lab/files/database';
import { mainTables } from '../../../shared/lab/files/imported';
import { DATABASE_FILE } from '../../../shared/lab/files/runFiles';
import { readRecord } from '../../../shared/lab/files/storedRun';
import type { RunRecord } from '../../../shared/lab/run';
import { LabRefused } from '../../../shared/lab/limits';
import { READY_QUERIES, sqlOf, suits } from '../../../shared/lab/sql/queries';
import { SqlSession, type QueryResult, type TableSchema } from '../../../shared/lab/sql/session';
import { parseObject } from '../../../shared/level/parseJson';
import { UserError, explained } from '../../disk/errors';

export interface SqlTask {
  readonly file: string;
  readonly other?: string;
  readonly query?: string;
  readonly ready?: string;
  readonly byProfile?: boolean;
  readonly asCsv: boolean;
}

/** A run that was queried. `path` is as it was given. */
export type QueriedRun = Readonly<{ path: string; folder: string; record: RunRecord }>;

export type SqlAnswer = { readonly problem: string } | (Found & { readonly runs: readonly QueriedRun[] });

type Found =
  | { readonly schema: readonly TableSchema[] }
  | { readonly csv: { readonly bytes: Uint8Array; readonly rows: number } }
  | { readonly result: QueryResult };

export interface SqlService {
  readonly answer: typeof answer;
}

/** Runs on the query's own thread. `onStart` is called once the files are loaded. */
export async function answer(task: SqlTask, onStart: () => void): Promise<SqlAnswer> {
  try {
    const other = task.other === undefined ? undefined : await withFile(task.other, readRun);
    const session = await withFile(task.file, (bytes) => SqlSession.open(bytes, other && mainTables(other)));
    const runs: QueriedRun[] = [];
    for (const [path, record] of [
      [task.file, recordIn(session)],
      [task.other, other?.record],
    ] as const) {
      if (path !== undefined && record) runs.push({ path, folder: dirname(await databaseAt(path)), record });
    }
    const sql = task.query ?? readySql(task, session);
    if (sql === undefined) return { runs, schema: session.schema() };
    onStart();
    return task.asCsv ? { runs, csv: session.csv(sql) } : { runs, result: session.query(sql) };
  } catch (error) {
    if (error instanceof LabRefused || error instanceof UserError) return { problem: error.message };
    throw error;
  }
}

/** Any SQLite file can be queried, so there may be none. */
function recordIn(session: SqlSession): RunRecord | undefined {
  if (!session.schema().some(({ name, columns }) => name === 'run' && columns.includes('record')))
    return undefined;
  const stored = parseObject(String(session.query('SELECT record FROM run', 1).rows.at(0)?.[0]));
  const read = stored.problem === undefined ? readRecord(stored.value) : undefined;
  return read && 'record' in read ? read.record : undefined;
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
async function databaseAt(path: string): Promise<string> {
  return (await stat(path).catch(() => null))?.isDirectory() ? join(path, DATABASE_FILE) : path;
}

async function withFile<T>(path: string, read: (bytes: Uint8Array) => Promise<T>): Promise<T> {
  const file = await databaseAt(path);
  const bytes = await explained(`${file} cannot be read`, () => readFile(file));
  return read(bytes).catch((error: unknown) => {
    throw error instanceof LabRefused ? new UserError(`${file}: ${error.message}`) : error;
  });
}
