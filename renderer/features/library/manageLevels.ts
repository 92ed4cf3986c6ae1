import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { newLevel } from '../../../shared/level/envelope';
import { numberedName } from '../../../shared/level/fileName';
import { startCampaign } from './arranging';
import { finishEditing } from '../../session/documents/editing';
import {
  isEditable,
  isUnsaved,
  newEntry,
  withReport,
  titleOf,
  type EditableEntry,
  type Entry,
} from '../../session/documents/entry';
import { record } from '../../session/documents/history';
import { levelDocuments } from '../../session/documents/levelStore';
import { folderOf } from '../../session/documents/libraryOrder';
import { editFile, shownLevels } from '../../session/navigation';
import { complain } from '../../session/notices';
import { inTurn } from '../../session/documents/queues';
import { saveLevel } from '../../session/saving';
import { readListing } from '../../session/documents/sync';
import {
  allEntries,
  entryByFile,
  entryById,
  openEntry,
  putEntries,
  updateEntry,
} from '../../session/documents/workspace';
import type { Session } from '../../session/session';

/** Runs a change to the list of files, and says whether it worked. */
export async function changeLibrary(
  session: Session,
  failure: string,
  task: () => Promise<void>,
): Promise<boolean> {
  finishEditing(session);
  try {
    await inTurn(session, ['library'], task);
    return true;
  } catch (error) {
    complain(session, `${failure} ${messageOf(error)}`);
    return false;
  }
}

/** Makes a level's file, which follows `after` in its campaign. Undefined, with a notice, if that failed. */
export async function insertLevel(
  session: Session,
  document: JsonObject,
  after: Entry | undefined,
  copyOf?: string,
): Promise<Entry | undefined> {
  let entry: Entry | undefined;
  await changeLibrary(session, 'The level was not created.', async () => {
    const disk = await session.api.call('create', {
      document,
      after: after?.disk ? after.file : undefined,
      copyOf,
    });
    await readListing(session);
    // A row for a missing file of the same name is taken over.
    entry = levelDocuments(session).reloaded(
      entryByFile(session, disk.file) ?? newEntry(session, disk.file),
      disk,
      'Replace missing level',
    );
    putEntries(session, [entry]);
  });
  return entry;
}

async function addLevel(...level: Parameters<typeof insertLevel>): Promise<boolean> {
  const entry = await insertLevel(...level);
  if (entry) editFile(level[0], entry.file);
  return entry !== undefined;
}

/** `name`, or the first of "name 2", "name 3"… that no level has. */
export function unusedName(session: Session, name: string): string {
  const taken = new Set(allEntries(session).map(titleOf));
  let candidate = name;
  for (let n = 2; taken.has(candidate); n++) candidate = numberedName(name, n);
  return candidate;
}

export async function createLevel(session: Session, game: Game, name: string): Promise<void> {
  const isFirst = shownLevels(session).length === 0;
  const added = await addLevel(session, newLevel(game, name), openEntry(session));
  // With no campaign, later levels would stand by name and not in the order that they were made.
  const level = shownLevels(session).at(0);
  if (isFirst && added && level) await startCampaign(session, folderOf(level.file));
}

/** Copies the draft as it stands, unsaved changes included. */
export function duplicateLevel(session: Session, id: number): Promise<boolean> {
  finishEditing(session);
  const entry = entryById(session, id) as EditableEntry;
  const name = unusedName(session, `${titleOf(entry).replace(/ copy( \d+)?$/, '')} copy`);
  return addLevel(session, withReport(entry, { ...entry.draft, name }), entry, entry.file);
}

/** Renames the open level. One with no other unsaved change is saved, so that name and file agree. */
export async function renameLevel(session: Session, name: string, fileToo: boolean): Promise<void> {
  const entry = openEntry(session);
  if (!isEditable(entry)) return;
  const { id } = entry;
  if (fileToo && entry.disk) {
    const moved = await changeLibrary(session, 'Nothing was renamed.', () =>
      inTurn(session, [id], async () => {
        const { file } = await session.api.call('move', { file: entryById(session, id)!.file, name });
        const others = allEntries(session).filter(
          (other) => other.id !== id && other.file === file && !other.draft,
        );
        putEntries(
          session,
          [],
          others.map((other) => other.id),
        );
        updateEntry(session, id, ({ disk }) => ({ file, disk: disk && { ...disk, file } }));
        await readListing(session);
      }),
    );
    if (!moved) return;
  }
  // Another level may have been opened meanwhile.
  finishEditing(session);
  updateEntry(session, id, ({ draft, history }) =>
    draft && draft.name !== name
      ? { draft: { ...draft, name }, history: record(history, 'Rename', draft) }
      : {},
  );
  if (isUnsaved(entry)) return;
  // Its errors, if it has any, are on disk already.
  await saveLevel(session, id, { askAboutErrors: false });
}
