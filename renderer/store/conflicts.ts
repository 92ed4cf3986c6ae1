import { inConflict, rebased, reloaded } from './entry';
import { record } from './history';
import { duplicateLevel } from './manageLevels';
import { saveLevel } from './saving';
import { dropVanished } from './sync';
import { updateEntry } from './workspace';

/** The three ways out when a file changed under unsaved edits. The losing version stays one undo away. */

export async function keepMine(id: number): Promise<void> {
  updateEntry(id, (entry) => {
    const next = rebased(entry, entry.disk ?? null);
    const undoable = next.saved && entry.disk?.game === entry.game?.id;
    return undoable ? { ...next, history: record(entry.history, 'Keep my version', next.saved) } : next;
  });
  await saveLevel(id);
}

export function takeTheirs(id: number): void {
  updateEntry(id, (entry) =>
    inConflict(entry) ? reloaded(entry, entry.disk ?? null, 'Take their version') : {},
  );
  dropVanished();
}

export async function saveAsCopy(id: number): Promise<void> {
  if (await duplicateLevel(id)) takeTheirs(id);
}
