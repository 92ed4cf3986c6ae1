import type { Remote } from 'comlink';
import { debounce } from 'es-toolkit';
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
import { dataWorker, type DataWorker } from './dataWorker';
import { Newest } from '../../../session/newest';
import { perSession, sessionStore, storeHook, type Session } from '../../../session/session';

const ROWS_SHOWN = 5000;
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
}

export const sqlStore = sessionStore<SqlState>(() => ({ byProfile: false, schema: [], busy: false }));
export const useSql = storeHook(sqlStore);

const connected = perSession((): { to?: Connection } => ({}));
const tasks = perSession(() => new Newest());
const keepText = perSession((session) =>
  debounce((sqlText: string) => prefer(session, { sqlText }), KEEP_AFTER_MS),
);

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
  return sqlOf(query, byProfile, isMixed(connected(session).to?.run.record));
}

export function typeQuery(session: Session, text: string): void {
  sqlStore(session).setState({ text });
  keepText(session)(text);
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
  disconnect(session);
  sqlStore(session).setState({ answer: undefined, problem: undefined, schema: [] });
  connected(session).to = opened(session, run, other);
  const ready = readyQueryOf(currentText(session));
  if (ready)
    sqlStore(session).setState({
      text: readyText(session, ready, !isTextOf(ready, false, currentText(session))),
    });
  void (ready ? runQuery(session) : perform(session, () => Promise.resolve()));
}

/** Also gives back the database's memory. */
export function disconnect(session: Session): void {
  tasks(session).abort();
  void connected(session).to?.worker.stop();
  connected(session).to = undefined;
  sqlStore(session).setState({ busy: false });
}

export function stopQuery(session: Session): void {
  tasks(session).abort();
  void connected(session).to?.worker.stop();
  sqlStore(session).setState({
    busy: false,
    problem: 'The query was stopped. The run and your text are as they were.',
  });
}

export function runQuery(session: Session): Promise<void> {
  const sql = currentText(session);
  remember(session, sql);
  return perform(session, async (service) => {
    const result = await service.query(sql, ROWS_SHOWN);
    sqlStore(session).setState(({ answer }) => ({ answer: { ...result, sql, id: (answer?.id ?? 0) + 1 } }));
  });
}

/** Runs the answer's query again, for all of its rows. */
export function exportAnswer(session: Session, { sql }: Answer): Promise<void> {
  const name = fileStem(
    `${connected(session).to?.run.record?.name ?? ''} ${readyQueryOf(sql)?.id ?? 'query'}`,
  );
  return perform(session, async (service) => download(`${name}.csv`, await service.csv(sql), 'text/csv'));
}

function opened(session: Session, run: ListedRun, other?: ListedRun): Connection {
  const worker = dataWorker(session.closed, async (service) => {
    const source = run.unsaved ?? (await readRunFile(session, run.id, DATABASE_FILE));
    sqlStore(session).setState({
      schema: await service.open(source, other && mainTables(await loadRun(session, other))),
    });
  });
  return { run, other, worker };
}

/** A new task ends the one before it. */
async function perform(
  session: Session,
  work: (service: Remote<DataService>) => Promise<void>,
): Promise<void> {
  const worker = connected(session).to?.worker;
  if (!worker) return;
  const signal = tasks(session).next();
  if (sqlStore(session).getState().busy) void worker.stop();
  sqlStore(session).setState({ busy: true, slow: false, problem: undefined });
  try {
    await worker.call((service) => {
      setTimeout(() => signal.aborted || sqlStore(session).setState({ slow: true }), SLOW_MS);
      return work(service);
    });
  } catch (error) {
    if (!signal.aborted) sqlStore(session).setState({ problem: messageOf(error) });
  } finally {
    if (!signal.aborted) sqlStore(session).setState({ busy: false });
  }
}
