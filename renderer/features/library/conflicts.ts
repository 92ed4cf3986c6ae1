import { finishEditing } from '../../session/documents/editing';
import { inConflict, rebased, reloaded, titleOf, type Entry } from '../../session/documents/entry';
import { record } from '../../session/documents/history';
import { duplicateLevel } from './manageLevels';
import { complain, notify } from '../../session/notices';
import { saveLevel } from '../../session/documents/saving';
import { dropVanished } from '../../session/documents/sync';
import { showDialog } from '../../session/view';
import { entryById, updateEntry } from '../../session/documents/workspace';
import type { Session } from '../../session/session';

/**
 * The three ways out when a file changed under unsaved edits. The losing version goes to the trash first, and
 * stays one undo away where it can.
 */

export async function keepMine(session: Session, id: number): Promise<void> {
  if (!(await setAside(session, id, 'theirs'))) return;
  updateEntry(session, id, (entry) => {
    const next = rebased(session, entry, entry.disk ?? null);
    const undoable = next.saved && entry.disk?.game === entry.game?.id;
    return undoable ? { ...next, history: record(entry.history, 'Keep my version', next.saved) } : next;
  });
  await saveLevel(session, id);
}

export async function takeTheirs(session: Session, id: number): Promise<void> {
  if (await setAside(session, id, 'mine')) reload(session, id);
}

export async function saveAsCopy(session: Session, id: number): Promise<void> {
  if (await duplicateLevel(session, id)) reload(session, id);
}

function reload(session: Session, id: number): void {
  updateEntry(session, id, (entry) =>
    inConflict(entry) ? reloaded(session, entry, entry.disk ?? null, 'Take their version') : {},
  );
  dropVanished(session);
}

/** False if the conflict has to stay: no copy could be kept, or that version has changed again meanwhile. */
async function setAside(session: Session, id: number, reason: 'mine' | 'theirs'): Promise<boolean> {
  finishEditing(session);
  const entry = entryById(session, id);
  if (!entry?.draft) return false;
  const versionOf = (one?: Entry): unknown => (reason === 'mine' ? one?.draft : one?.disk?.revision);
  const document = reason === 'mine' ? entry.draft : undefined;
  const kept = await session.api
    .call('setAside', { file: entry.file, reason, document })
    .catch((error: unknown) => void complain(session, error));
  if (kept?.ticket) {
    notify(session, `${document ? 'Your' : 'Their'} version of “${titleOf(entry)}” is in Recently deleted.`, {
      label: 'Show',
      run: () => showDialog(session, { kind: 'trash' }),
    });
  }
  return kept !== undefined && versionOf(entryById(session, id)) === versionOf(entry);
}
