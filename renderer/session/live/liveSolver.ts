import type { Inspection } from '../../../shared/check/inspect';
import type { JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { solverWorker, startSearch, type Search } from '../workers/pool';
import type { EditableEntry } from '../documents/entry';
import { openDraft, updateEntry, workspaceStore } from '../documents/workspace';
import { perSession, sessionStore, storeHook, type Session } from '../session';

/** A search shorter than this shows no progress, so the panel stays calm under the brush. */
const PROGRESS_MS = 250;

interface SolverState {
  readonly phase: 'idle' | 'slow' | 'stopped' | 'failed';
  readonly tried: number;
  readonly total?: number;
  readonly failure?: string;
}

const IDLE: SolverState = { phase: 'idle', tried: 0 };
const solverStore = sessionStore<SolverState>(() => IDLE);
export const useSolver = storeHook(solverStore);

interface OwnState {
  wanted?: { readonly id: number; readonly draft: JsonObject };
  search?: Search;
}

const ownState = perSession((): OwnState => ({}));

/** Sends each new draft of the open level to the solver, and cancels the search before it. */
export function followWithSolver(session: Session): void {
  const own = ownState(session);
  workspaceStore(session).subscribe(() => {
    const entry = openDraft(session);
    if (entry?.id !== own.wanted?.id || entry?.draft !== own.wanted?.draft) restartSolver(session);
  });
}

export function restartSolver(session: Session): void {
  const own = ownState(session);
  const entry = openDraft(session);
  own.wanted = entry && { id: entry.id, draft: entry.draft };
  own.search?.cancel();
  own.search = undefined;
  solverStore(session).setState(IDLE, true);
  if (entry && entry.checked?.draft !== entry.draft) void solve(session, entry);
}

export function stopSolver(session: Session): void {
  const own = ownState(session);
  own.search?.cancel();
  own.search = undefined;
  solverStore(session).setState({ phase: 'stopped' });
}

/** An answer is kept only with the draft that it was computed for. */
export function keepInspection(
  session: Session,
  id: number,
  draft: JsonObject,
  inspection: Inspection,
): void {
  updateEntry(session, id, (entry) => (entry.draft === draft ? { checked: { draft, inspection } } : {}));
}

async function solve(session: Session, { id, game, draft }: EditableEntry): Promise<void> {
  const own = ownState(session);
  const mine = (own.search = startSearch(session, solverWorker(session), { game: game.id, document: draft }));
  const show = (state: Partial<SolverState>): void => {
    if (own.search === mine) solverStore(session).setState(state);
  };
  const poll = setInterval(() => {
    show({ phase: 'slow' });
    void mine.progress().then((progress) => progress && show(progress));
  }, PROGRESS_MS);
  try {
    const inspection = await mine.result;
    show(IDLE);
    if (inspection) keepInspection(session, id, draft, inspection);
  } catch (error) {
    show({ phase: 'failed', failure: messageOf(error) });
  } finally {
    clearInterval(poll);
    if (own.search === mine) own.search = undefined;
  }
}
