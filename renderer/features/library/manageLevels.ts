import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { newLevel } from '../../../shared/level/envelope';
import { call } from '../../session/api';
import { startCampaign } from './arranging';
import { finishEditing } from '../../session/documents/editing';
import { isEditable, isUnsaved, newEntry, reloaded, titleOf, type EditableEntry, type Entry } from '../../session/documents/entry';
import { record } from '../../session/documents/history';
import { folderOf } from '../../session/documents/libraryOrder';
import { editFile, shownLevels } from '../../session/navigation';
import { complain } from '../../session/notices';
import { inTurn } from '../../session/documents/queues';
import { saveLevel, withReport } from '../../session/documents/saving';
import { readListing } from '../../session/documents/sync';
import { allEntries, entryByFile, entryById, openEntry, putEntries, updateEntry } from '../../session/documents/workspace';

/** Runs a change to the list of files, and says whether it worked. */
export async function changeLibrary(failure: string, task: () => Promise<void>): Promise<boolean> {
  finishEditing();
  try {
    await inTurn(['library'], task);
    return true;
  } catch (error) {
    complain(`${failure} ${messageOf(error)}`);
    return false;
  }
}

function addLevel(document: JsonObject, after: Entry | undefined, copyOf?: string): Promise<boolean> {
  return changeLibrary('The level was not created.', async () => {
    const disk = await call('create', { document, after: after?.disk ? after.file : undefined, copyOf });
    await readListing();
    // A row for a missing file of the same name is taken over.
    const entry = reloaded(entryByFile(disk.file) ?? newEntry(disk.file), disk, 'Replace missing level');
    putEntries([entry]);
    editFile(entry.file);
  });
}

/** `name`, or the first of "name 2", "name 3"… that no level has. */
export function unusedName(name: string): string {
  const taken = new Set(allEntries().map(titleOf));
  let candidate = name;
  for (let n = 2; taken.has(candidate); n++) candidate = `${name} ${n}`;
  return candidate;
}

export async function createLevel(game: Game, name: string): Promise<void> {
  const isFirst = shownLevels().length === 0;
  const added = await addLevel(newLevel(game, name), openEntry());
  // With no campaign, later levels would stand by name and not in the order that they were made.
  const level = shownLevels().at(0);
  if (isFirst && added && level) await startCampaign(folderOf(level.file));
}

/** Copies the draft as it stands, unsaved changes included. */
export function duplicateLevel(id: number): Promise<boolean> {
  finishEditing();
  const entry = entryById(id) as EditableEntry;
  const name = unusedName(`${titleOf(entry).replace(/ copy( \d+)?$/, '')} copy`);
  return addLevel(withReport(entry, { ...entry.draft, name }), entry, entry.file);
}

/** Renames the open level. One with no other unsaved change is saved, so that name and file agree. */
export async function renameLevel(name: string, fileToo: boolean): Promise<void> {
  const entry = openEntry();
  if (!isEditable(entry)) return;
  const { id } = entry;
  if (fileToo && entry.disk) {
    const moved = await changeLibrary('Nothing was renamed.', () =>
      inTurn([id], async () => {
        const { file } = await call('move', { file: entryById(id)!.file, name });
        const others = allEntries().filter((other) => other.id !== id && other.file === file && !other.draft);
        putEntries(
          [],
          others.map((other) => other.id),
        );
        updateEntry(id, ({ disk }) => ({ file, disk: disk && { ...disk, file } }));
        await readListing();
      }),
    );
    if (!moved) return;
  }
  // Another level may have been opened meanwhile.
  finishEditing();
  updateEntry(id, ({ draft, history }) =>
    draft && draft.name !== name
      ? { draft: { ...draft, name }, history: record(history, 'Rename', draft) }
      : {},
  );
  if (isUnsaved(entry)) return;
  // Its errors, if it has any, are on disk already.
  await saveLevel(id, { askAboutErrors: false });
}
