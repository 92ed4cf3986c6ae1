import { create } from 'zustand';
import type { Inspection } from '../../../shared/check/inspect';
import type { JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { solverWorker, startSearch, type Search } from '../workers/pool';
import type { EditableEntry } from '../documents/entry';
import { openDraft, updateEntry, useWorkspace } from '../documents/workspace';

/** A search shorter than this shows no progress, so the panel stays calm under the brush. */
const PROGRESS_MS = 250;

interface SolverState {
  readonly phase: 'idle' | 'slow' | 'stopped' | 'failed';
  readonly tried: number;
  readonly total?: number;
  readonly failure?: string;
}

const IDLE: SolverState = { phase: 'idle', tried: 0 };
export const useSolver = create<SolverState>(() => IDLE);

let wanted: { readonly id: number; readonly draft: JsonObject } | undefined;
let search: Search | undefined;

/** Sends each new draft of the open level to the solver, and cancels the search before it. */
export function followWithSolver(): void {
  useWorkspace.subscribe(() => {
    const entry = openDraft();
    if (entry?.id !== wanted?.id || entry?.draft !== wanted?.draft) restartSolver();
  });
}

export function restartSolver(): void {
  const entry = openDraft();
  wanted = entry && { id: entry.id, draft: entry.draft };
  search?.cancel();
  search = undefined;
  useSolver.setState(IDLE, true);
  if (entry && entry.checked?.draft !== entry.draft) void solve(entry);
}

export function stopSolver(): void {
  search?.cancel();
  search = undefined;
  useSolver.setState({ phase: 'stopped' });
}

/** An answer is kept only with the draft that it was computed for. */
export function keepInspection(id: number, draft: JsonObject, inspection: Inspection): void {
  updateEntry(id, (entry) => (entry.draft === draft ? { checked: { draft, inspection } } : {}));
}

async function solve({ id, game, draft }: EditableEntry): Promise<void> {
  const mine = (search = startSearch(solverWorker, { game: game.id, document: draft }));
  const show = (state: Partial<SolverState>): void => {
    if (search === mine) useSolver.setState(state);
  };
  const poll = setInterval(() => {
    show({ phase: 'slow' });
    void mine.progress().then((progress) => progress && show(progress));
  }, PROGRESS_MS);
  try {
    const inspection = await mine.result;
    show(IDLE);
    if (inspection) keepInspection(id, draft, inspection);
  } catch (error) {
    show({ phase: 'failed', failure: messageOf(error) });
  } finally {
    clearInterval(poll);
    if (search === mine) search = undefined;
  }
}
