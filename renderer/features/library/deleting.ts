import { plural } from '../../../shared/base/text';
import { backups } from '../../session/documents/backups';
import { recoverDrafts } from '../../session/documents/recovery';
import { titleOf, type Entry } from '../../session/documents/entry';
import { changeLibrary } from './manageLevels';
import { neighbour, openLevel, shownLevels } from '../../session/navigation';
import { dismiss, notify } from '../../session/notices';
import { inTurn } from '../../session/documents/queues';
import { select, selectionStore } from '../../session/selection';
import { readLevels, readListing } from '../../session/documents/sync';
import { entryByFile, entryById, openEntry, putEntries } from '../../session/documents/workspace';
import { perSession, type Session } from '../../session/session';

/** This window's deletions by ticket, so that a level comes back with its undo steps. */
const deletedIn = perSession(() => new Map<string, { readonly entry: Entry; readonly notice: number }>());

/** The library's selection, or else the open level. */
export function levelsToDelete(session: Session): number[] {
  const { ids } = selectionStore(session).getState();
  const selected = ids.size > 0 ? shownLevels(session).filter(({ id }) => ids.has(id)) : [];
  return (selected.length > 0 ? selected : [openEntry(session)]).flatMap((entry) => entry?.id ?? []);
}

export async function deleteLevels(session: Session, ids: readonly number[]): Promise<void> {
  const gone = new Map<string, Entry>();
  await changeLibrary(session, 'The level was not deleted.', async () => {
    // The trash takes the stored draft, which must have the last edit.
    await backups(session).flush();
    try {
      for (const id of ids) {
        await inTurn(session, [id], async () => {
          const target = entryById(session, id);
          if (!target) return;
          const { ticket } = await session.api.call('remove', {
            file: target.file,
            base: target.disk?.revision ?? null,
          });
          if (openEntry(session)?.id === id)
            openLevel(session, (neighbour(session, 1) ?? neighbour(session, -1))?.id ?? null);
          gone.set(ticket, entryById(session, id)!);
          putEntries(session, [], [id]);
        });
      }
    } finally {
      select(
        session,
        [...selectionStore(session).getState().ids].filter((id) => entryById(session, id)),
      );
      offerBack(session, gone);
      await readListing(session);
    }
  });
}

function offerBack(session: Session, gone: ReadonlyMap<string, Entry>): void {
  if (gone.size === 0) return;
  const which = gone.size === 1 ? `“${titleOf([...gone.values()][0])}”` : plural(gone.size, 'level');
  const undo = {
    label: 'Undo',
    run: () => [...gone.keys()].forEach((ticket) => void restoreLevel(session, ticket)),
  };
  const notice = notify(session, `Deleted ${which}.`, undo);
  for (const [ticket, entry] of gone) deletedIn(session).set(ticket, { entry, notice });
}

/** Opens the level, and gives its file: another, if the old name has been taken. */
export async function restoreLevel(session: Session, ticket: string): Promise<string | undefined> {
  let restored: string | undefined;
  await changeLibrary(session, 'The level was not restored.', async () => {
    await backups(session).flush();
    const { file } = await session.api.call('restore', { ticket });
    restored = file;
    const known = deletedIn(session).get(ticket);
    deletedIn(session).delete(ticket);
    if (known) dismiss(session, known.notice);
    // A campaign may list the file again, and so have given it a row.
    const hasHistory = known && !entryByFile(session, file);
    if (hasHistory) putEntries(session, [{ ...known.entry, file }]);
    await readListing(session);
    if (!hasHistory) await recoverDrafts(session, (_, drafted) => drafted === file);
    const entry = entryByFile(session, file);
    if (!entry) return;
    await readLevels(session, [entry]);
    openLevel(session, entry.id);
  });
  return restored;
}
