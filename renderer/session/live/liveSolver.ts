import type { Inspection } from '../../../shared/check/inspect';
import type { JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { Newest } from '../newest';
import { PROGRESS_MS } from '../workers/analysisWorker';
import type { EditableEntry } from '../documents/entry';
import { openDraft, updateEntry, workspaceStore } from '../documents/workspace';
import { perSession, sessionStore, storeHook, type Session } from '../session';
import { searches } from './searches';

interface SolverState {
  readonly phase: 'idle' | 'slow' | 'stopped' | 'failed';
  readonly tried: number;
  readonly total?: number;
  readonly failure?: string;
}

const IDLE: SolverState = { phase: 'idle', tried: 0 };
const solverStore = sessionStore<SolverState>(() => IDLE);
export const useSolver = storeHook(solverStore);

const waits = perSession(() => new Newest());

/** Sends each new draft of the open level to the solver, and cancels the search before it. */
export function followWithSolver(session: Session): void {
  let last: EditableEntry | undefined;
  workspaceStore(session).subscribe(() => {
    const entry = openDraft(session);
    const before = last;
    last = entry;
    if (entry?.id === before?.id && entry?.draft === before?.draft) return;
    // By now its answer may be a deep one.
    if (before?.checked?.draft === before?.draft && before?.checked)
      searches(session).remember(before, before.checked.inspection);
    restartSolver(session);
  });
}

export function restartSolver(session: Session): void {
  const entry = openDraft(session);
  const signal = waits(session).next();
  solverStore(session).setState(IDLE, true);
  if (!entry || entry.checked?.draft === entry.draft) return searches(session).stop();
  const known = searches(session).recall(entry);
  if (!known) return void solve(session, entry, signal);
  searches(session).stop();
  keepInspection(session, entry.id, entry.draft, known);
}

export function stopSolver(session: Session): void {
  waits(session).abort();
  searches(session).stop();
  solverStore(session).setState({ phase: 'stopped' });
}

/** An answer is kept only with the draft that it was computed for, and a stored one that came first may be deeper. */
export function keepInspection(
  session: Session,
  id: number,
  draft: JsonObject,
  inspection: Inspection,
): void {
  updateEntry(session, id, (entry) =>
    entry.draft === draft && entry.checked?.draft !== draft ? { checked: { draft, inspection } } : {},
  );
}

async function solve(
  session: Session,
  { id, game, draft }: EditableEntry,
  signal: AbortSignal,
): Promise<void> {
  const show = (state: Partial<SolverState>): void => {
    if (!signal.aborted) solverStore(session).setState(state);
  };
  // A shorter search shows no progress, so the panel stays calm under the brush.
  const slow = setTimeout(() => show({ phase: 'slow' }), PROGRESS_MS);
  try {
    const inspection = await searches(session).ask({ game, draft }, show);
    show(IDLE);
    if (inspection) keepInspection(session, id, draft, inspection);
  } catch (error) {
    show({ phase: 'failed', failure: messageOf(error) });
  } finally {
    clearTimeout(slow);
  }
}
