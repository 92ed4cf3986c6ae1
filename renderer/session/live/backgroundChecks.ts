import type { Inspection } from '../../../shared/check/inspect';
import type { JsonObject } from '../../../shared/base/json';
import { helperWorker, inspectOn } from '../workers/pool';
import { isEditable, type EditableEntry } from '../documents/entry';
import { keepInspection } from './liveSolver';
import { recalled } from './storedAnswers';
import { allEntries, putEntries, workspaceStore } from '../documents/workspace';
import { perSession, type Session } from '../session';

const BATCH_MS = 250;
const AT_ONCE = 8;

interface Backlog {
  busy: boolean;
  onShow: ReadonlySet<number>;
  /** Drafts that made the checker fail. They are tried again when opened, where the reason can be shown. */
  readonly failed: WeakSet<JsonObject>;
}

const backlogOf = perSession((): Backlog => ({ busy: false, onShow: new Set(), failed: new WeakSet() }));

/** The levels whose rows are in view. Their markers are the ones that the designer is waiting for. */
export function checkFirst(session: Session, ids: readonly number[]): void {
  backlogOf(session).onShow = new Set(ids);
}

function search(session: Session, { game, draft }: EditableEntry): Promise<Inspection> {
  return inspectOn(helperWorker(session), { game: game.id, document: draft });
}

/** The check of a level's present draft, from memory if it has one. */
export async function inspected(session: Session, entry: EditableEntry): Promise<Inspection> {
  if (entry.checked?.draft === entry.draft) return entry.checked.inspection;
  const inspection = await search(session, entry);
  keepInspection(session, entry.id, entry.draft, inspection);
  return inspection;
}

/** Gives every level in the library its status marker. The open one has its own worker. */
export function checkInBackground(session: Session): void {
  workspaceStore(session).subscribe(() => void drain(session));
  void drain(session);
}

async function drain(session: Session): Promise<void> {
  const backlog = backlogOf(session);
  if (backlog.busy) return;
  backlog.busy = true;
  while (unchecked(session).length > 0) {
    await recalled(session);
    const waiting = unchecked(session);
    // Results are stored a batch at a time: one update for each of thousands of levels would fill the page's thread.
    const answers = new Map<JsonObject, Inspection>();
    const until = performance.now() + BATCH_MS;
    for (let start = 0; start < waiting.length && performance.now() < until; start += AT_ONCE) {
      await Promise.all(
        waiting.slice(start, start + AT_ONCE).map((entry) =>
          search(session, entry).then(
            (inspection) => answers.set(entry.draft, inspection),
            () => backlog.failed.add(entry.draft),
          ),
        ),
      );
    }
    if (session.closed.aborted) return;
    putEntries(
      session,
      allEntries(session).flatMap((entry) => {
        const inspection = entry.draft && answers.get(entry.draft);
        // A level that was opened meanwhile may have a deep answer by now.
        return inspection && entry.checked?.draft !== entry.draft
          ? [{ ...entry, checked: { draft: entry.draft, inspection } }]
          : [];
      }),
    );
  }
  backlog.busy = false;
}

/** The rows in view come first, then the rest of the shown game. */
function unchecked(session: Session): EditableEntry[] {
  const { onShow, failed } = backlogOf(session);
  const { openId, game } = workspaceStore(session).getState();
  const urgency = (entry: EditableEntry): number =>
    Number(onShow.has(entry.id)) + Number(entry.game.id === game);
  return allEntries(session)
    .filter(isEditable)
    .filter(({ id, draft, checked }) => id !== openId && checked?.draft !== draft && !failed.has(draft))
    .sort((a, b) => urgency(b) - urgency(a));
}
