import { RUNS_FOLDER, type StoredRun } from '../../../shared/api/labProtocol';
import { sameJson } from '../../../shared/base/json';
import { messageOf, plural } from '../../../shared/base/text';
import { readRecord } from '../../../shared/lab/files/storedRun';
import { countImported, type Run, type RunRecord } from '../../../shared/lab/run';
import { complain, dismiss, notify } from '../../session/notices';
import { readStoredRun, storeRun } from './runFiles';
import { perSession, sessionStore, storeHook, type Session } from '../../session/session';
import { onChangedFiles } from '../../session/fileChanges';

/** The workspace's runs, made here or on the command line. */

export interface ListedRun {
  /** Its folder in `runs/`. */
  readonly id: string;
  readonly revision: string;
  /** Null when it cannot be read; `problem` then says why. */
  readonly record: RunRecord | null;
  readonly problem?: string;
  readonly bytes: number;
  /** A run that could not be written lasts only as long as the window. */
  readonly unsaved?: Run;
}

interface RunsState {
  /** The newest first. */
  readonly runs: readonly ListedRun[];
  readonly loaded: boolean;
}

const RUNS_IN_MEMORY = 4;

export const runsStore = sessionStore<RunsState>(() => ({ runs: [], loaded: false }), followRuns);
export const useRuns = storeHook(runsStore);

const runsInMemory = perSession(() => new Map<string, Promise<Run>>());
/** A view may ask for one of these as soon as it is listed, and reading it back would take a second or more. */
const beingWritten = perSession(() => new Set<Run>());
/** Listings wait for one another, so that an older one never lands last. */
const listings = perSession(() => ({ last: Promise.resolve() }));

function followRuns(session: Session): void {
  onChangedFiles(session, (files) => {
    if (files?.some((file) => file.startsWith(`${RUNS_FOLDER}/`)) ?? true) void refreshRuns(session);
  });
  void refreshRuns(session);
}

function listed({ run: id, revision, record, problem, bytes }: StoredRun): ListedRun {
  const read = record ? readRecord(record) : { problem };
  return { id, revision, bytes, record: null, ...read };
}

function showRuns(session: Session, runs: readonly ListedRun[]): void {
  const dateOf = ({ record }: ListedRun): number => Date.parse(record?.date ?? '') || 0;
  runsStore(session).setState({ runs: runs.toSorted((a, b) => dateOf(b) - dateOf(a)), loaded: true });
}

export function refreshRuns(session: Session): Promise<void> {
  const queue = listings(session);
  return (queue.last = queue.last.then(async () => {
    const stored = await session.api
      .call('runs', {})
      .catch((error: unknown) => void complain(session, error));
    const { runs } = runsStore(session).getState();
    const known = (one: StoredRun): ListedRun =>
      runs.find(({ id, revision }) => id === one.run && revision === one.revision) ?? listed(one);
    showRuns(session, stored ? [...runs.filter(({ unsaved }) => unsaved), ...stored.map(known)] : runs);
  }));
}

function remember(session: Session, { id, revision }: ListedRun, load: () => Promise<Run>): Promise<Run> {
  const inMemory = runsInMemory(session);
  const key = `${id}/${revision}`;
  const run = inMemory.get(key) ?? load();
  inMemory.delete(key);
  inMemory.set(key, run);
  if (inMemory.size > RUNS_IN_MEMORY) inMemory.delete(inMemory.keys().next().value!);
  run.catch(() => inMemory.delete(key));
  return run;
}

export async function loadRun(session: Session, run: ListedRun): Promise<Run> {
  if (run.problem !== undefined) throw new Error(run.problem);
  const written = [...beingWritten(session)].find(({ record }) => sameJson(record, run.record));
  return run.unsaved ?? written ?? remember(session, run, () => readStoredRun(session, run.id));
}

/** Writes a finished run into the workspace, and returns its id. A failure is reported, and loses nothing. */
export async function keepRun(session: Session, run: Run): Promise<string> {
  const { record } = run;
  beingWritten(session).add(run);
  try {
    const id = await storeRun(session, run, `${record.name} ${record.date.slice(0, 10)}`);
    await refreshRuns(session);
    const kept = runsStore(session)
      .getState()
      .runs.find((one) => one.id === id);
    if (kept) void remember(session, kept, () => Promise.resolve(run));
    return id;
  } catch (error) {
    complain(session, `The run is shown, but will be gone when this window closes. ${messageOf(error)}`);
    const id = `/${crypto.randomUUID()}`;
    showRuns(session, [
      { id, revision: '', record, bytes: 0, unsaved: run },
      ...runsStore(session).getState().runs,
    ]);
    return id;
  } finally {
    beingWritten(session).delete(run);
  }
}

export function removeRun(session: Session, run: ListedRun): Promise<void> {
  return removeRuns(session, [run]);
}

/** One notice, with one Undo, for them all. A run that cannot be deleted is reported, and stops no other. */
export async function removeRuns(
  session: Session,
  runs: readonly ListedRun[],
  { forGood = false } = {},
): Promise<void> {
  const report = (error: unknown): void => void complain(session, error);
  const restorers: (() => unknown)[] = [];
  let count = 0;
  for (const run of runs) {
    try {
      if (forGood) await session.api.call('eraseRun', { run: run.id, revision: run.revision });
      else restorers.push(await putAway(session, run));
      count++;
    } catch (error) {
      report(error);
    }
  }
  const undo = async (notice: number): Promise<void> => {
    dismiss(session, notice);
    for (const restore of restorers) await Promise.resolve(restore()).catch(report);
    await refreshRuns(session);
  };
  const text = count === 1 ? 'The run was deleted.' : `${plural(count, 'run')} were deleted.`;
  if (count > 0) {
    const notice: number = notify(
      session,
      text,
      forGood ? undefined : { label: 'Undo', run: () => void undo(notice) },
    );
  }
  await refreshRuns(session);
}

/** Gives what brings it back. */
async function putAway(session: Session, run: ListedRun): Promise<() => unknown> {
  if (run.unsaved) {
    const others = (): ListedRun[] =>
      runsStore(session)
        .getState()
        .runs.filter((one) => one !== run);
    showRuns(session, others());
    return () => showRuns(session, [run, ...others()]);
  }
  const removed = await session.api.call('removeRun', { run: run.id });
  return () => session.api.call('restoreRun', removed);
}

export function sizeOf(runs: readonly ListedRun[]): string {
  const bytes = runs.reduce((sum, run) => sum + run.bytes, 0);
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function whenRun({ date }: RunRecord): string {
  const time = new Date(date);
  if (Number.isNaN(time.getTime())) return date;
  const hour = date.includes('T') ? ({ hour: '2-digit', minute: '2-digit', second: '2-digit' } as const) : {};
  return time.toLocaleString('en-GB', { day: 'numeric', month: 'short', ...hour });
}

export function describeRun({ id, record }: ListedRun): string {
  if (!record) return `${id} (cannot be read)`;
  const bots = record.players > 0 ? [plural(record.players, 'player'), `seed ${record.seed}`] : [];
  const imported = record.imported ? [countImported(record.imported)] : [];
  return [record.name, whenRun(record), ...bots, ...imported].join(' · ');
}
