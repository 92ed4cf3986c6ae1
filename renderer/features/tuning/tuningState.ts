import { needsWriting, tuneLevels } from '../../../shared/tuning/tune';
import type { TuneSettings, TuneSubject, Tuning } from '../../../shared/tuning/types';
import type { Game } from '../../../shared/core/game';
import { isUnsaved, type Entry } from '../../session/documents/entry';
import { saveTuning } from '../../session/saving';
import { refresh } from '../../session/documents/sync';
import { entryById } from '../../session/documents/workspace';
import { tuners } from '../../session/workers/pool';
import { Newest } from '../../session/newest';
import { perSession, sessionStore, storeHook, type Session } from '../../session/session';

const REDRAW_MS = 100;

export interface TuningRow {
  readonly id: number;
  /** The revision that was measured. */
  readonly base: string | null;
  readonly tuning: Tuning;
  /** `open` waits for the designer. `settled` has nothing to write. */
  readonly state: 'open' | 'settled' | 'written' | 'refused';
  /** Why it was not written. */
  readonly refusal?: string;
}

export interface TuningRun {
  readonly game: Game;
  readonly settings: TuneSettings;
  /** How many levels it was asked for. */
  readonly size: number;
}

interface Results {
  /** Null until a run starts. */
  readonly tuningRun: TuningRun | null;
  /** The finished levels, in library order. */
  readonly rows: readonly TuningRow[];
  readonly accepted: ReadonlySet<number>;
}

interface TuningState extends Results {
  /** Earlier runs whose proposals still wait for an answer, the newest first. */
  readonly earlier: readonly Results[];
  readonly work: {
    readonly kind: 'measuring' | 'writing';
    readonly done: number;
    readonly total: number;
  } | null;
  readonly stopping: boolean;
}

const IDLE = { tuningRun: null, rows: [], accepted: new Set<number>(), work: null, stopping: false };

/** It outlives the dialog, so that a stray Escape does not throw a long run away. */
export const tuningStore = sessionStore<TuningState>(() => ({ ...IDLE, earlier: [] }));
export const useTuning = storeHook(tuningStore);

const tasks = perSession(() => new Newest());

export function stopTuning(session: Session): void {
  if (!tuningStore(session).getState().work) return;
  tasks(session).abort();
  tuningStore(session).setState({ stopping: true });
}

export function openProposals({ rows }: Results): number {
  return rows.filter(({ state }) => state === 'open').length;
}

/** Makes way for a new run. Proposals that have not been saved are put by. */
export function clearTuning(session: Session): void {
  const { work, earlier, tuningRun, rows, accepted } = tuningStore(session).getState();
  const shown = { tuningRun, rows, accepted };
  if (!work)
    tuningStore(session).setState({
      ...IDLE,
      earlier: openProposals(shown) > 0 ? [shown, ...earlier] : earlier,
    });
}

export function showEarlier(session: Session, results: Results): void {
  if (tuningStore(session).getState().work) return;
  clearTuning(session);
  tuningStore(session).setState(({ earlier }) => ({
    ...results,
    earlier: earlier.filter((one) => one !== results),
  }));
}

export function setAccepted(session: Session, ids: readonly number[], on: boolean): void {
  const accepted = new Set(tuningStore(session).getState().accepted);
  for (const id of ids) {
    if (on) accepted.add(id);
    else accepted.delete(id);
  }
  tuningStore(session).setState({ accepted });
}

/** Runs `task`, and shows its progress a few times a second, however fast its rows come. */
async function showing(
  session: Session,
  kind: 'measuring' | 'writing',
  total: number,
  rows: () => readonly TuningRow[],
  task: (onProgress: (done: number) => void, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  let done = 0;
  const show = (): void => tuningStore(session).setState({ rows: rows(), work: { kind, done, total } });
  const timer = setInterval(show, REDRAW_MS);
  show();
  try {
    await task((now) => (done = now), tasks(session).next());
  } finally {
    clearInterval(timer);
    tuningStore(session).setState({ rows: rows(), work: null, stopping: false });
  }
}

function subjectOf(entry: Entry): TuneSubject {
  const { file, game, disk, draft } = entry;
  if (isUnsaved(entry))
    return { file, game, document: draft, refusal: 'It has unsaved changes. Save it first.' };
  return { file, game, document: disk?.document ?? null, findings: disk?.findings };
}

export async function startTuning(
  session: Session,
  game: Game,
  levels: readonly Entry[],
  settings: TuneSettings,
): Promise<void> {
  if (tuningStore(session).getState().work) return;
  clearTuning(session);
  tuningStore(session).setState({ tuningRun: { game, settings, size: levels.length } });
  const rows = Array<TuningRow | undefined>(levels.length);
  const finished = (): TuningRow[] => rows.filter((row) => row !== undefined);
  await showing(session, 'measuring', levels.length, finished, async (onProgress, signal) => {
    // A large workspace may not have been read to its end yet.
    await refresh(session, []);
    const entries = levels.map(
      (level) => entryById(session, level.id) ?? { ...level, disk: null, draft: null },
    );
    await tuneLevels(entries.map(subjectOf), settings, tuners(session, signal), {
      signal,
      onProgress,
      onTuned: (tuning, i) => {
        const { id, base } = entries[i];
        rows[i] = { id, base, tuning, state: needsWriting(tuning) ? 'open' : 'settled' };
      },
    });
  });
}

export async function writeAccepted(session: Session): Promise<void> {
  const { rows: shown, accepted, work } = tuningStore(session).getState();
  if (work) return;
  const rows = [...shown];
  const places = rows.flatMap(({ id, state }, i) => (state === 'open' && accepted.has(id) ? i : []));
  const latest = (): TuningRow[] => [...rows];
  await showing(session, 'writing', places.length, latest, async (onProgress, signal) => {
    for (const [done, place] of places.entries()) {
      if (signal.aborted) return;
      const row = rows[place];
      const refusal = await saveTuning(session, row.id, row.base, row.tuning);
      rows[place] = refusal === null ? { ...row, state: 'written' } : { ...row, state: 'refused', refusal };
      onProgress(done + 1);
    }
  });
}
