import type { Inspection } from '../../../shared/check/inspect';
import type { JsonObject } from '../../../shared/base/json';
import { isEditable, isUnchecked, type EditableEntry } from '../documents/entry';
import { allEntries, openDraft, putEntries, workspaceStore } from '../documents/workspace';
import { Newest } from '../newest';
import { perSession, sessionStore, storeHook, type Session } from '../session';
import { after } from '../timers';
import { AnalysisWorker } from '../workers/analysisWorker';

const IDLE_MS = 400;
const BATCH_MS = 250;

/** A worker of its own, so that a search of millions of positions never stands between the brush and its answer. */
const deepWorker = perSession((session) => new AnalysisWorker(session, 'deep'));

/** The positions that a long search of the open level has kept so far. Null while there is none. */
const progressStore = sessionStore<{ readonly tried: number | null }>(() => ({ tried: null }));
export const useDeepSearch = storeHook(progressStore);

/** While the open level is left alone, it gets a deep check, and then so does the rest of the library. */
export function checkDeeplyWhenIdle(session: Session): void {
  const runs = new Newest();
  /** Drafts that made the checker fail. They keep their quick check. */
  const failed = new WeakSet<JsonObject>();
  let [draft, isBusy]: [JsonObject | undefined, boolean] = [undefined, false];
  let cancelWait: (() => void) | undefined;

  const run = async (): Promise<void> => {
    const signal = runs.next();
    await drain(session, failed, signal);
    if (!signal.aborted) isBusy = false;
  };
  workspaceStore(session).subscribe(() => {
    const open = openDraft(session);
    if (isBusy && open?.draft === draft) return;
    [draft, isBusy] = [open?.draft, true];
    runs.abort();
    cancelWait?.();
    progressStore(session).setState({ tried: null });
    cancelWait = after(session, IDLE_MS, () => void run());
  });
}

/** A deep check of a level's present draft. Null if `signal` is aborted first. */
export function inspectDeeply(
  session: Session,
  { game, draft }: EditableEntry,
  signal?: AbortSignal,
): Promise<Inspection | null> {
  const onProgress = ({ tried }: { readonly tried: number }): void => {
    if (openDraft(session)?.draft === draft) progressStore(session).setState({ tried });
  };
  return deepWorker(session)
    .job((service, job) => service.inspect(job, { game: game.id, document: draft }, 'deep'), {
      signal,
      onProgress,
    })
    .finally(() => progressStore(session).setState({ tried: null }));
}

async function drain(session: Session, failed: WeakSet<JsonObject>, signal: AbortSignal): Promise<void> {
  for (let waiting; !session.closed.aborted && (waiting = shallow(session, failed)).length > 0;) {
    // Results are stored a batch at a time, as the quick checks' are.
    const answers = new Map<JsonObject, Inspection>();
    const until = performance.now() + BATCH_MS;
    for (const entry of waiting) {
      const inspection = await inspectDeeply(session, entry, signal).catch(
        () => void failed.add(entry.draft),
      );
      if (inspection) answers.set(entry.draft, inspection);
      if (signal.aborted || performance.now() > until) break;
    }
    const deepened = allEntries(session).flatMap((entry) => {
      const inspection = entry.draft && answers.get(entry.draft);
      return inspection ? [{ ...entry, checked: { draft: entry.draft, inspection } }] : [];
    });
    if (deepened.length > 0) putEntries(session, deepened);
    if (signal.aborted) return;
  }
}

/** The open level alone, or else the shown game's levels, once every level has its first answer. */
function shallow(session: Session, failed: WeakSet<JsonObject>): EditableEntry[] {
  const waits = ({ draft, checked }: EditableEntry): boolean =>
    checked?.draft === draft && checked.inspection.isPartial === true && !failed.has(draft);
  const open = openDraft(session);
  if (open && open.checked?.draft !== open.draft) return [];
  if (open && waits(open)) return [open];
  const { game } = workspaceStore(session).getState();
  const shown = allEntries(session)
    .filter(isEditable)
    .filter((entry) => entry.game.id === game);
  return shown.some(isUnchecked) ? [] : shown.filter(waits);
}
