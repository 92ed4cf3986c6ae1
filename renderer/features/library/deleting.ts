import { plural } from '../../../shared/base/text';
import { call } from '../../session/api';
import { flushDrafts, recoverDrafts } from '../../session/documents/drafts';
import { titleOf, type Entry } from '../../session/documents/entry';
import { changeLibrary } from './manageLevels';
import { neighbour, openLevel, shownLevels } from '../../session/navigation';
import { dismiss, notify } from '../../session/notices';
import { inTurn } from '../../session/documents/queues';
import { select, useSelection } from '../../session/selection';
import { readLevels, readListing } from '../../session/documents/sync';
import { entryByFile, entryById, openEntry, putEntries } from '../../session/documents/workspace';

/** This window's deletions by ticket, so that a level comes back with its undo steps. */
const deleted = new Map<string, { readonly entry: Entry; readonly notice: number }>();

/** The library's selection, or else the open level. */
export function levelsToDelete(): number[] {
  const { ids } = useSelection.getState();
  const selected = ids.size > 0 ? shownLevels().filter(({ id }) => ids.has(id)) : [];
  return (selected.length > 0 ? selected : [openEntry()]).flatMap((entry) => entry?.id ?? []);
}

export async function deleteLevels(ids: readonly number[]): Promise<void> {
  const gone = new Map<string, Entry>();
  await changeLibrary('The level was not deleted.', async () => {
    // The trash takes the stored draft, which must have the last edit.
    await flushDrafts();
    try {
      for (const id of ids) {
        await inTurn([id], async () => {
          const target = entryById(id);
          if (!target) return;
          const { ticket } = await call('remove', { file: target.file, base: target.disk?.revision ?? null });
          if (openEntry()?.id === id) openLevel((neighbour(1) ?? neighbour(-1))?.id ?? null);
          gone.set(ticket, entryById(id)!);
          putEntries([], [id]);
        });
      }
    } finally {
      select([...useSelection.getState().ids].filter(entryById));
      offerBack(gone);
      await readListing();
    }
  });
}

function offerBack(gone: ReadonlyMap<string, Entry>): void {
  if (gone.size === 0) return;
  const which = gone.size === 1 ? `“${titleOf([...gone.values()][0])}”` : plural(gone.size, 'level');
  const undo = { label: 'Undo', run: () => [...gone.keys()].forEach((ticket) => void restoreLevel(ticket)) };
  const notice = notify(`Deleted ${which}.`, undo);
  for (const [ticket, entry] of gone) deleted.set(ticket, { entry, notice });
}

/** Opens the level, and gives its file: another, if the old name has been taken. */
export async function restoreLevel(ticket: string): Promise<string | undefined> {
  let restored: string | undefined;
  await changeLibrary('The level was not restored.', async () => {
    await flushDrafts();
    const { file } = await call('restore', { ticket });
    restored = file;
    const known = deleted.get(ticket);
    deleted.delete(ticket);
    if (known) dismiss(known.notice);
    // A campaign may list the file again, and so have given it a row.
    const hasHistory = known && !entryByFile(file);
    if (hasHistory) putEntries([{ ...known.entry, file }]);
    await readListing();
    if (!hasHistory) await recoverDrafts((_, drafted) => drafted === file);
    const entry = entryByFile(file);
    if (!entry) return;
    await readLevels([entry]);
    openLevel(entry.id);
  });
  return restored;
}
