import { call } from '../../session/api';
import { finishEditing } from '../../session/documents/editing';
import { inConflict, rebased, reloaded, titleOf, type Entry } from '../../session/documents/entry';
import { record } from '../../session/documents/history';
import { duplicateLevel } from './manageLevels';
import { complain, notify } from '../../session/notices';
import { saveLevel } from '../../session/documents/saving';
import { dropVanished } from '../../session/documents/sync';
import { showDialog } from '../../session/view';
import { entryById, updateEntry } from '../../session/documents/workspace';

/**
 * The three ways out when a file changed under unsaved edits. The losing version goes to the trash first, and
 * stays one undo away where it can.
 */

export async function keepMine(id: number): Promise<void> {
  if (!(await setAside(id, 'theirs'))) return;
  updateEntry(id, (entry) => {
    const next = rebased(entry, entry.disk ?? null);
    const undoable = next.saved && entry.disk?.game === entry.game?.id;
    return undoable ? { ...next, history: record(entry.history, 'Keep my version', next.saved) } : next;
  });
  await saveLevel(id);
}

export async function takeTheirs(id: number): Promise<void> {
  if (await setAside(id, 'mine')) reload(id);
}

export async function saveAsCopy(id: number): Promise<void> {
  if (await duplicateLevel(id)) reload(id);
}

function reload(id: number): void {
  updateEntry(id, (entry) =>
    inConflict(entry) ? reloaded(entry, entry.disk ?? null, 'Take their version') : {},
  );
  dropVanished();
}

/** False if the conflict has to stay: no copy could be kept, or that version has changed again meanwhile. */
async function setAside(id: number, reason: 'mine' | 'theirs'): Promise<boolean> {
  finishEditing();
  const entry = entryById(id);
  if (!entry?.draft) return false;
  const versionOf = (one?: Entry): unknown => (reason === 'mine' ? one?.draft : one?.disk?.revision);
  const document = reason === 'mine' ? entry.draft : undefined;
  const kept = await call('setAside', { file: entry.file, reason, document }).catch(
    (error: unknown) => void complain(error),
  );
  if (kept?.ticket) {
    notify(`${document ? 'Your' : 'Their'} version of “${titleOf(entry)}” is in Recently deleted.`, {
      label: 'Show',
      run: () => showDialog({ kind: 'trash' }),
    });
  }
  return kept !== undefined && versionOf(entryById(id)) === versionOf(entry);
}
