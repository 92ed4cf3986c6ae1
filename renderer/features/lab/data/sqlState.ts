import type { Remote } from 'comlink';
import { isList, type JsonObject } from '../../../../shared/base/json';
import { messageOf } from '../../../../shared/base/text';
import { DATABASE_FILE } from '../../../../shared/lab/files/runFiles';
import { mainTables } from '../../../../shared/lab/files/imported';
import { isMixed } from '../../../../shared/lab/run';
import { READY_QUERIES, sqlOf, type ReadyQuery } from '../../../../shared/lab/sql/queries';
import type { QueryResult, TableSchema } from '../../../../shared/lab/sql/session';
import { fileStem } from '../../../../shared/level/fileName';
import { download } from '../../../ui/host';
import { prefer, preferencesStore } from '../../../session/preferences';
import { readRunFile } from '../runFiles';
import { loadRun, type ListedRun } from '../runs';
import type { DataService } from './data.worker';
import { DataWorker, Stopped } from './dataWorker';
import { perSession, sessionStore, storeHook, type Session } from '../../../session/session';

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

export const sqlStore = sessionStore<SqlState>(() => ({ byProfile: false, schema: [], busy: false }));
export const useSql = storeHook(sqlStore);

interface OwnState {
  connection?: Connection;
  lastTask: number;
  keeping?: ReturnType<typeof setTimeout>;
}

const ownState = perSession((): OwnState => ({ lastTask: 0 }));

export function textOf({ text }: SqlState, { sqlText }: JsonObject): string {
  return text ?? (typeof sqlText === 'string' ? sqlText : sqlOf(READY_QUERIES[0]));
}

function currentText(session: Session): string {
  return textOf(sqlStore(session).getState(), preferencesStore(session).getState());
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
export function readyText(session: Session, query: ReadyQuery, byProfile: boolean): string {
  const own = ownState(session);
  return sqlOf(query, byProfile, isMixed(own.connection?.run.record));
}

export function typeQuery(session: Session, text: string): void {
  const own = ownState(session);
  sqlStore(session).setState({ text });
  clearTimeout(own.keeping);
  own.keeping = setTimeout(() => prefer(session, { sqlText: text }), KEEP_AFTER_MS);
}

/** The designer's own text goes to the recent queries before another replaces it. */
export function replaceQuery(session: Session, text: string): void {
  remember(session, currentText(session));
  typeQuery(session, text);
}

function remember(session: Session, text: string): void {
  if (text.trim() === '' || readyQueryOf(text)) return;
  const others = recentOf(preferencesStore(session).getState().sqlRecent).filter((one) => one !== text);
  prefer(session, { sqlRecent: [text, ...others].slice(0, RECENT_QUERIES) });
}

/** Opens these runs for queries. A ready-made query runs at once; the designer's own may be a runaway. */
export function connect(session: Session, run: ListedRun, other?: ListedRun): void {
  const own = ownState(session);
  disconnect(session);
  sqlStore(session).setState({ answer: undefined, problem: undefined, schema: [] });
  own.connection = opened(session, run, other);
  const ready = readyQueryOf(currentText(session));
  if (ready)
    sqlStore(session).setState({
      text: readyText(session, ready, !isTextOf(ready, false, currentText(session))),
    });
  void (ready ? runQuery(session) : perform(session, () => Promise.resolve()));
}

/** Also gives back the database's memory. */
export function disconnect(session: Session): void {
  const own = ownState(session);
  own.lastTask++;
  own.connection?.worker.stop();
  own.connection = undefined;
  sqlStore(session).setState({ busy: false });
}

export function stopQuery(session: Session): void {
  const own = ownState(session);
  own.lastTask++;
  own.connection?.worker.stop();
  sqlStore(session).setState({
    busy: false,
    problem: 'The query was stopped. The run and your text are as they were.',
  });
}

export function runQuery(session: Session): Promise<void> {
  const own = ownState(session);
  const sql = currentText(session);
  remember(session, sql);
  return perform(session, async (service) => {
    const result = await service.query(sql, ROWS_SHOWN);
    sqlStore(session).setState({ answer: { ...result, sql, id: own.lastTask } });
  });
}

/** Runs the answer's query again, for all of its rows. */
export function exportAnswer(session: Session, { sql }: Answer): Promise<void> {
  const own = ownState(session);
  const name = fileStem(`${own.connection?.run.record?.name ?? ''} ${readyQueryOf(sql)?.id ?? 'query'}`);
  return perform(session, async (service) => download(`${name}.csv`, await service.csv(sql), 'text/csv'));
}

function opened(session: Session, run: ListedRun, other?: ListedRun): Connection {
  const worker = new DataWorker();
  const ready = worker.call(async (service) => {
    const source = run.unsaved ?? (await readRunFile(run.id, DATABASE_FILE));
    sqlStore(session).setState({
      schema: await service.open(source, other && mainTables(await loadRun(session, other))),
    });
  });
  ready.catch(() => worker.stop());
  return { run, other, worker, ready };
}

/** A new task ends the one before it. */
async function perform(
  session: Session,
  work: (service: Remote<DataService>) => Promise<void>,
): Promise<void> {
  const own = ownState(session);
  if (!own.connection) return;
  if (sqlStore(session).getState().busy) own.connection.worker.stop();
  if (own.connection.worker.ended) own.connection = opened(session, own.connection.run, own.connection.other);
  const { worker, ready } = own.connection;
  const task = ++own.lastTask;
  sqlStore(session).setState({ busy: true, slow: false, problem: undefined });
  try {
    await ready;
    setTimeout(() => task === own.lastTask && sqlStore(session).setState({ slow: true }), SLOW_MS);
    await worker.call(work);
  } catch (error) {
    if (task === own.lastTask && !(error instanceof Stopped))
      sqlStore(session).setState({ problem: messageOf(error) });
  } finally {
    if (task === own.lastTask) sqlStore(session).setState({ busy: false });
  }
}
