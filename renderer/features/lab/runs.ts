import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { RUNS_FOLDER, type StoredRun } from '../../../shared/api/labProtocol';
import { messageOf, plural } from '../../../shared/base/text';
import { readRecord } from '../../../shared/lab/files/storedRun';
import { countImported, type Run, type RunRecord } from '../../../shared/lab/run';
import { call } from '../../session/api';
import { complain, notify } from '../../session/notices';
import { onChangedFiles } from './labState';
import { readStoredRun, storeRun } from './runFiles';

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

export const useRuns = create<RunsState>(() => ({ runs: [], loaded: false }));
const inMemory = new Map<string, Promise<Run>>();
let listing: Promise<void> = Promise.resolve();

onChangedFiles((files) => {
  if (files?.some((file) => file.startsWith(`${RUNS_FOLDER}/`)) ?? true) void refreshRuns();
});
void refreshRuns();

function listed({ run: id, revision, record, problem, bytes }: StoredRun): ListedRun {
  const read = record ? readRecord(record) : { problem };
  return { id, revision, bytes, record: null, ...read };
}

function showRuns(runs: readonly ListedRun[]): void {
  const dateOf = ({ record }: ListedRun): number => Date.parse(record?.date ?? '') || 0;
  useRuns.setState({ runs: runs.toSorted((a, b) => dateOf(b) - dateOf(a)), loaded: true });
}

export function refreshRuns(): Promise<void> {
  return (listing = listing.then(async () => {
    const stored = await call('runs', {}).catch((error: unknown) => void complain(error));
    const { runs } = useRuns.getState();
    const known = (one: StoredRun): ListedRun =>
      runs.find(({ id, revision }) => id === one.run && revision === one.revision) ?? listed(one);
    showRuns(stored ? [...runs.filter(({ unsaved }) => unsaved), ...stored.map(known)] : runs);
  }));
}

function remember({ id, revision }: ListedRun, load: () => Promise<Run>): Promise<Run> {
  const key = `${id}/${revision}`;
  const run = inMemory.get(key) ?? load();
  inMemory.delete(key);
  inMemory.set(key, run);
  if (inMemory.size > RUNS_IN_MEMORY) inMemory.delete(inMemory.keys().next().value!);
  run.catch(() => inMemory.delete(key));
  return run;
}

export async function loadRun(run: ListedRun): Promise<Run> {
  if (run.problem !== undefined) throw new Error(run.problem);
  return run.unsaved ?? remember(run, () => readStoredRun(run.id));
}

/** Writes a finished run into the workspace, and returns its id. A failure is reported, and loses nothing. */
export async function keepRun(run: Run): Promise<string> {
  const { record } = run;
  try {
    const id = await storeRun(run, `${record.name} ${record.date.slice(0, 10)}`);
    await refreshRuns();
    const kept = useRuns.getState().runs.find((one) => one.id === id);
    if (kept) void remember(kept, () => Promise.resolve(run));
    return id;
  } catch (error) {
    complain(`The run is shown, but will be gone when this window closes. ${messageOf(error)}`);
    const id = `/${crypto.randomUUID()}`;
    showRuns([{ id, revision: '', record, bytes: 0, unsaved: run }, ...useRuns.getState().runs]);
    return id;
  }
}

export async function removeRun(run: ListedRun): Promise<void> {
  const undo = (restore: () => Promise<unknown>): void =>
    void notify('The run was deleted.', {
      label: 'Undo',
      run: () => void restore().then(refreshRuns, complain),
    });
  if (run.unsaved) {
    showRuns(useRuns.getState().runs.filter((one) => one !== run));
    return undo(() => Promise.resolve(showRuns([run, ...useRuns.getState().runs])));
  }
  const removed = await call('removeRun', { run: run.id }).catch((error: unknown) => void complain(error));
  if (removed) undo(() => call('restoreRun', removed));
  await refreshRuns();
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

export interface Loading<T> {
  readonly value?: T;
  readonly problem?: string;
}

/** Empty until `load` has answered for this very subject. `load` must keep its identity. */
export function useLoaded<Subject, T>(
  subject: Subject | undefined,
  load: (subject: Subject) => Promise<T>,
): Loading<T> {
  const [state, setState] = useState<Loading<T> & { readonly subject?: Subject }>({});
  useEffect(() => {
    if (subject === undefined) return;
    let wanted = true;
    load(subject).then(
      (value) => wanted && setState({ subject, value }),
      (error: unknown) => wanted && setState({ subject, problem: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, [subject, load]);
  return state.subject === subject ? state : {};
}
