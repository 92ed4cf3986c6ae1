import type { Listing } from '../../../shared/api/protocol';
import { sameJson } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { isUnsaved, newEntry, type Entry } from './entry';
import { neighbour, openLevel } from '../navigation';
import { levelDocuments } from './levelStore';
import { inTurn } from './queues';
import { allEntries, entryById, openEntry, putEntries, workspaceStore } from './workspace';
import type { Session } from '../session';

/** Keeps the window's levels in step with the folder. */

const FILES_PER_READ = 100;

/** Adds a row for each file that is new to the window. Call it in the library's turn. */
export async function readListing(session: Session): Promise<Listing> {
  const listing = await session.api.call('list', {});
  const { name, path, campaigns, files, others, skipped } = listing;
  const known = new Set(allEntries(session).map((entry) => entry.file));
  const named = new Set([...files, ...listedFiles(listing)]);
  const { campaigns: before } = workspaceStore(session).getState();
  workspaceStore(session).setState({
    name,
    path,
    campaigns: sameJson(campaigns, before) ? before : campaigns,
    others,
    skipped,
    trouble: null,
  });
  putEntries(
    session,
    [...named].filter((file) => !known.has(file)).map((file) => newEntry(session, file)),
  );
  return listing;
}

function listedFiles({ campaigns }: Pick<Listing, 'campaigns'>): string[] {
  return campaigns.flatMap(({ chapters }) => chapters.flatMap((chapter) => chapter.files));
}

/** Reads these levels once their saves are over, so that the window's own write never looks foreign. */
export async function readLevels(session: Session, entries: readonly Entry[]): Promise<void> {
  for (let start = 0; start < entries.length; start += FILES_PER_READ) {
    const batch = entries.slice(start, start + FILES_PER_READ);
    await inTurn(
      session,
      batch.map(({ id }) => id),
      async () => {
        const now = batch.flatMap(({ id }) => entryById(session, id) ?? []);
        const known = Object.fromEntries(now.map(({ file, disk }) => [file, disk?.revision ?? null]));
        const { changed, gone } = await session.api.call('reread', { known });
        const found = new Map(changed.map((level) => [level.file, level]));
        const news = now.filter(
          ({ file, disk }) => found.has(file) || gone.includes(file) || disk === undefined,
        );
        if (news.length > 0)
          levelDocuments(session).take(new Map(news.map(({ id, file }) => [id, found.get(file) ?? null])));
      },
    );
  }
}

/**
 * A level with no file keeps its row only while a campaign lists it or it has a draft. One that `levels` leaves
 * out, as it is ignored or has become something else, keeps it while it has unsaved changes.
 */
export function dropVanished(session: Session, levels?: ReadonlySet<string>): void {
  const listed = new Set(listedFiles(workspaceStore(session).getState()));
  const gone = allEntries(session)
    .filter((entry) => !listed.has(entry.file))
    .filter((entry) =>
      entry.disk === null ? !entry.draft : levels?.has(entry.file) === false && !isUnsaved(entry),
    )
    .map(({ id }) => id);
  if (gone.length === 0) return;
  if (gone.includes(openEntry(session)?.id ?? 0)) {
    openLevel(
      session,
      [neighbour(session, 1), neighbour(session, -1)].find((entry) => entry && !gone.includes(entry.id))
        ?.id ?? null,
    );
  }
  putEntries(session, [], gone);
}

/** Looks at the folder again: at the files named, or at all of them. */
export function refresh(session: Session, changed?: readonly string[]): Promise<void> {
  return inTurn(session, ['library'], async () => {
    const onDisk = new Set((await readListing(session)).files);
    const named = changed && new Set(changed);
    const doubtful = ({ file, disk }: Entry): boolean =>
      !named || named.has(file) || disk === undefined || onDisk.has(file) !== (disk !== null);
    await readLevels(session, allEntries(session).filter(doubtful));
    dropVanished(session, onDisk);
  }).catch((error: unknown) => workspaceStore(session).setState({ trouble: messageOf(error) }));
}
