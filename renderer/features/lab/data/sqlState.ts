import type { Remote } from 'comlink';
import { create } from 'zustand';
import { isList, type JsonObject } from '../../../../shared/base/json';
import { messageOf } from '../../../../shared/base/text';
import { DATABASE_FILE } from '../../../../shared/lab/files/runFiles';
import { mainTables } from '../../../../shared/lab/files/imported';
import { isMixed } from '../../../../shared/lab/run';
import { READY_QUERIES, sqlOf, type ReadyQuery } from '../../../../shared/lab/sql/queries';
import type { QueryResult, TableSchema } from '../../../../shared/lab/sql/session';
import { fileStem } from '../../../../shared/level/fileName';
import { download } from '../../../ui/host';
import { prefer, usePreferences } from '../../../session/preferences';
import { readRunFile } from '../runFiles';
import { loadRun, type ListedRun } from '../runs';
import type { DataService } from './data.worker';
import { DataWorker, Stopped } from './dataWorker';

export const ROWS_SHOWN = 5000;
const RECENT_QUERIES = 12;
const SLOW_MS = 5000;
const KEEP_AFTER_MS = 400;

export interface Answer extends QueryResult {
  readonly id: number;
  readonly sql: string;
}

interface SqlState {
  /** The second run's id. */
  readonly beside?: string;
  /** Undefined until the designer changes it; the text of the last visit is shown until then. */
  readonly text?: string;
  readonly byProfile: boolean;
  readonly schema: readonly TableSchema[];
  readonly busy: boolean;
  readonly slow?: boolean;
  readonly answer?: Answer;
  readonly problem?: string;
}

interface Connection {
  readonly run: ListedRun;
  readonly other?: ListedRun;
  readonly worker: DataWorker;
  readonly ready: Promise<void>;
}

export const useSql = create<SqlState>(() => ({ byProfile: false, schema: [], busy: false }));
let connection: Connection | undefined;
let lastTask = 0;
let keeping: ReturnType<typeof setTimeout> | undefined;

export function textOf({ text }: SqlState, { sqlText }: JsonObject): string {
  return text ?? (typeof sqlText === 'string' ? sqlText : sqlOf(READY_QUERIES[0]));
}

function currentText(): string {
  return textOf(useSql.getState(), usePreferences.getState());
}

export function recentOf(stored: unknown): string[] {
  return isList(stored) ? stored.filter((one) => typeof one === 'string') : [];
}

export function readyQueryOf(text: string): (typeof READY_QUERIES)[number] | undefined {
  return READY_QUERIES.find((query) => [false, true].some((split) => isTextOf(query, split, text)));
}

function isTextOf(query: ReadyQuery, byProfile: boolean, text: string): boolean {
  return [sqlOf(query, byProfile), sqlOf(query, byProfile, true)].includes(text);
}

/** As it suits the open run. */
export function readyText(query: ReadyQuery, byProfile: boolean): string {
  return sqlOf(query, byProfile, isMixed(connection?.run.record));
}

export function typeQuery(text: string): void {
  useSql.setState({ text });
  clearTimeout(keeping);
  keeping = setTimeout(() => prefer({ sqlText: text }), KEEP_AFTER_MS);
}

/** The designer's own text goes to the recent queries before another replaces it. */
export function replaceQuery(text: string): void {
  remember(currentText());
  typeQuery(text);
}

function remember(text: string): void {
  if (text.trim() === '' || readyQueryOf(text)) return;
  const others = recentOf(usePreferences.getState().sqlRecent).filter((one) => one !== text);
  prefer({ sqlRecent: [text, ...others].slice(0, RECENT_QUERIES) });
}

/** Opens these runs for queries. A ready-made query runs at once; the designer's own may be a runaway. */
export function connect(run: ListedRun, other?: ListedRun): void {
  disconnect();
  useSql.setState({ answer: undefined, problem: undefined, schema: [] });
  connection = opened(run, other);
  const ready = readyQueryOf(currentText());
  if (ready) useSql.setState({ text: readyText(ready, !isTextOf(ready, false, currentText())) });
  void (ready ? runQuery() : perform(() => Promise.resolve()));
}

/** Also gives back the database's memory. */
export function disconnect(): void {
  lastTask++;
  connection?.worker.stop();
  connection = undefined;
  useSql.setState({ busy: false });
}

export function stopQuery(): void {
  lastTask++;
  connection?.worker.stop();
  useSql.setState({ busy: false, problem: 'The query was stopped. The run and your text are as they were.' });
}

export function runQuery(): Promise<void> {
  const sql = currentText();
  remember(sql);
  return perform(async (service) => {
    const result = await service.query(sql, ROWS_SHOWN);
    useSql.setState({ answer: { ...result, sql, id: lastTask } });
  });
}

/** Runs the answer's query again, for all of its rows. */
export function exportAnswer({ sql }: Answer): Promise<void> {
  const name = fileStem(`${connection?.run.record?.name ?? ''} ${readyQueryOf(sql)?.id ?? 'query'}`);
  return perform(async (service) => download(`${name}.csv`, await service.csv(sql), 'text/csv'));
}

function opened(run: ListedRun, other?: ListedRun): Connection {
  const worker = new DataWorker();
  const ready = worker.call(async (service) => {
    const source = run.unsaved ?? (await readRunFile(run.id, DATABASE_FILE));
    useSql.setState({ schema: await service.open(source, other && mainTables(await loadRun(other))) });
  });
  ready.catch(() => worker.stop());
  return { run, other, worker, ready };
}

/** A new task ends the one before it. */
async function perform(work: (service: Remote<DataService>) => Promise<void>): Promise<void> {
  if (!connection) return;
  if (useSql.getState().busy) connection.worker.stop();
  if (connection.worker.ended) connection = opened(connection.run, connection.other);
  const { worker, ready } = connection;
  const task = ++lastTask;
  useSql.setState({ busy: true, slow: false, problem: undefined });
  try {
    await ready;
    setTimeout(() => task === lastTask && useSql.setState({ slow: true }), SLOW_MS);
    await worker.call(work);
  } catch (error) {
    if (task === lastTask && !(error instanceof Stopped)) useSql.setState({ problem: messageOf(error) });
  } finally {
    if (task === lastTask) useSql.setState({ busy: false });
  }
}
