import type { LevelFile, Listing } from '../../../shared/api/protocol';
import { sameJson } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { call } from '../api';
import { finishEditing } from './editing';
import { inConflict, isUnsaved, newEntry, reconciled, titleOf, type Entry } from './entry';
import { neighbour, openLevel } from '../navigation';
import { notify } from '../notices';
import { inTurn } from './queues';
import { showDialog, useView } from '../view';
import { allEntries, entryById, openEntry, putEntries, useWorkspace } from './workspace';

/** Keeps the window's levels in step with the folder. */

const FILES_PER_READ = 100;

/** Adds a row for each file that is new to the window. Call it in the library's turn. */
export async function readListing(): Promise<Listing> {
  const listing = await call('list', {});
  const { name, path, campaigns, files, others, skipped } = listing;
  const known = new Set(allEntries().map((entry) => entry.file));
  const named = new Set([...files, ...listedFiles(listing)]);
  const { campaigns: before } = useWorkspace.getState();
  useWorkspace.setState({
    name,
    path,
    campaigns: sameJson(campaigns, before) ? before : campaigns,
    others,
    skipped,
    trouble: null,
  });
  putEntries([...named].filter((file) => !known.has(file)).map(newEntry));
  return listing;
}

function listedFiles({ campaigns }: Pick<Listing, 'campaigns'>): string[] {
  return campaigns.flatMap(({ chapters }) => chapters.flatMap((chapter) => chapter.files));
}

/** Reads these levels once their saves are over, so that the window's own write never looks foreign. */
export async function readLevels(entries: readonly Entry[]): Promise<void> {
  for (let start = 0; start < entries.length; start += FILES_PER_READ) {
    const batch = entries.slice(start, start + FILES_PER_READ);
    await inTurn(
      batch.map(({ id }) => id),
      async () => {
        const now = batch.flatMap(({ id }) => entryById(id) ?? []);
        const known = Object.fromEntries(now.map(({ file, disk }) => [file, disk?.revision ?? null]));
        const { changed, gone } = await call('reread', { known });
        const found = new Map(changed.map((level) => [level.file, level]));
        const news = now.filter(
          ({ file, disk }) => found.has(file) || gone.includes(file) || disk === undefined,
        );
        if (news.length > 0) takeFromDisk(new Map(news.map(({ id, file }) => [id, found.get(file) ?? null])));
      },
    );
  }
}

export function takeFromDisk(versions: ReadonlyMap<number, LevelFile | null>): void {
  const open = openEntry();
  const openChanged =
    open?.disk !== undefined &&
    versions.has(open.id) &&
    versions.get(open.id)?.revision !== open.disk?.revision;
  // Half-typed text counts as a local edit.
  if (openChanged) finishEditing();
  const before = openEntry();
  putEntries(
    allEntries().flatMap((entry) =>
      versions.has(entry.id) ? [reconciled(entry, versions.get(entry.id)!)] : [],
    ),
  );
  const after = openEntry();
  if (!openChanged || !after) return;
  if (inConflict(after)) {
    if (!useView.getState().dialog) showDialog({ kind: 'conflict' });
  } else if (after.draft && after.draft !== before?.draft) {
    notify(`“${titleOf(after)}” was changed by another program and has been reloaded.`);
  }
}

/**
 * A level with no file keeps its row only while a campaign lists it or it has a draft. One that `levels` leaves
 * out, as it is ignored or has become something else, keeps it while it has unsaved changes.
 */
export function dropVanished(levels?: ReadonlySet<string>): void {
  const listed = new Set(listedFiles(useWorkspace.getState()));
  const gone = allEntries()
    .filter((entry) => !listed.has(entry.file))
    .filter((entry) =>
      entry.disk === null ? !entry.draft : levels?.has(entry.file) === false && !isUnsaved(entry),
    )
    .map(({ id }) => id);
  if (gone.length === 0) return;
  if (gone.includes(openEntry()?.id ?? 0)) {
    openLevel([neighbour(1), neighbour(-1)].find((entry) => entry && !gone.includes(entry.id))?.id ?? null);
  }
  putEntries([], gone);
}

/** Looks at the folder again: at the files named, or at all of them. */
export function refresh(changed?: readonly string[]): Promise<void> {
  return inTurn(['library'], async () => {
    const onDisk = new Set((await readListing()).files);
    const named = changed && new Set(changed);
    const doubtful = ({ file, disk }: Entry): boolean =>
      !named || named.has(file) || disk === undefined || onDisk.has(file) !== (disk !== null);
    await readLevels(allEntries().filter(doubtful));
    dropVanished(onDisk);
  }).catch((error: unknown) => useWorkspace.setState({ trouble: messageOf(error) }));
}
