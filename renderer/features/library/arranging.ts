import type { Chapter } from '../../../shared/api/protocol';
import { messageOf, plural } from '../../../shared/base/text';
import { folderOf } from '../../session/documents/libraryOrder';
import { shownLevels } from '../../session/navigation';
import { complain, dismiss, notify } from '../../session/notices';
import { inTurn } from '../../session/documents/queues';
import { selectShelf, type ShelfSection } from '../../session/documents/shelf';
import { dropVanished, readListing } from '../../session/documents/sync';
import { entryById, workspaceStore } from '../../session/documents/workspace';
import { perSession, type Session } from '../../session/session';

/** Changes to a campaign's chapters and order. They are written at once, and can be undone from a notice. */

type Chapters = readonly (Chapter & { readonly from?: number })[];

/** Where levels go: before the level `before`, or else at the end. No `chapter` takes them off the campaign. */
export interface Destination {
  readonly folder: string;
  readonly chapter?: number;
  readonly before?: number;
}

interface Change {
  readonly folder: string;
  readonly change: (chapters: Chapters) => Chapters;
}

interface Arranging {
  lastNotice: number;
}

const arrangingOf = perSession((): Arranging => ({ lastNotice: 0 }));

/** `plan` runs in the library's turn, so it sees the result of the change before it. */
function arrange(session: Session, done: string | null, plan: () => Change | undefined): Promise<void> {
  return inTurn(session, ['library'], async () => {
    const { folder, change } = plan() ?? {};
    if (folder === undefined || !change) return;
    const { campaigns, game } = workspaceStore(session).getState();
    const base = campaigns.find((campaign) => campaign.folder === folder)?.chapters ?? null;
    const chapters = change((base ?? []).map((chapter, from) => ({ ...chapter, from })));
    try {
      await session.api.call('arrange', { folder, game, base, chapters });
      dismiss(session, arrangingOf(session).lastNotice);
      const earlier = (base ?? []).map((chapter, i) => {
        const from = chapters.findIndex((now) => now.from === i);
        return from < 0 ? chapter : { ...chapter, from };
      });
      if (done)
        arrangingOf(session).lastNotice = notify(session, done, {
          label: 'Undo',
          run: () => void arrange(session, null, () => ({ folder, change: () => earlier })),
        });
    } finally {
      await readListing(session);
      dropVanished(session);
    }
  }).catch((error: unknown) => void complain(session, `The campaign was not changed. ${messageOf(error)}`));
}

/** With no campaign yet, the folder's levels become its first chapter, in the order shown. */
function orFirstChapter(session: Session, chapters: Chapters, folder: string): Chapters {
  if (chapters.length > 0) return chapters;
  return [
    {
      name: 'Chapter 1',
      files: shownLevels(session)
        .map(({ file }) => file)
        .filter((file) => folderOf(file) === folder),
    },
  ];
}

function moving(session: Session, ids: readonly number[], { folder, chapter, before }: Destination): Change {
  const files = ids.flatMap((id) => entryById(session, id)?.file ?? []);
  const anchor = before === undefined ? undefined : entryById(session, before)?.file;
  const change = (chapters: Chapters): Chapters => {
    const into = chapters.length === 0 ? 0 : chapter;
    return orFirstChapter(session, chapters, folder).map((one, i) => {
      const kept = one.files.filter((file) => !files.includes(file));
      const index = anchor === undefined ? -1 : one.files.indexOf(anchor);
      const at =
        index < 0 ? kept.length : one.files.slice(0, index).filter((file) => !files.includes(file)).length;
      return { ...one, files: i === into ? kept.toSpliced(at, 0, ...files) : kept };
    });
  };
  return { folder, change };
}

/** A level stays in its own campaign, since moving it to another would mean moving its file. */
export function canMoveTo(
  session: Session,
  ids: readonly number[],
  { folder }: Pick<Destination, 'folder'>,
): boolean {
  const sections = selectShelf(session, workspaceStore(session).getState());
  return ids.every((id) => sections.find((section) => section.ids.includes(id))?.folder === folder);
}

export function moveLevels(
  session: Session,
  ids: readonly number[],
  destination: Destination,
): Promise<void> {
  return arrange(session, `Moved ${plural(ids.length, 'level')}.`, () =>
    canMoveTo(session, ids, destination) ? moving(session, ids, destination) : undefined,
  );
}

/** One place up or down. At the end of a chapter, that is into the next. */
export function stepDestination(session: Session, id: number, direction: 1 | -1): Destination | undefined {
  const shelf = selectShelf(session, workspaceStore(session).getState());
  const started = shelf.find((section) => section.ids.includes(id));
  if (!started) return undefined;
  const sections = shelf.filter(({ folder }) => folder === started.folder);
  const sortable = started.chapter !== undefined || sections.length === 1;
  const to = started.ids.indexOf(id) + direction;
  if (sortable && to >= 0 && to < started.ids.length)
    return { ...started, before: started.ids[direction > 0 ? to + 1 : to] };
  const next: ShelfSection | undefined = sections[sections.indexOf(started) + direction];
  return next?.chapter === undefined
    ? undefined
    : { ...next, before: direction > 0 ? next.ids[0] : undefined };
}

export function stepLevel(session: Session, id: number, direction: 1 | -1): Promise<void> {
  return arrange(session, null, () => {
    const destination = stepDestination(session, id, direction);
    return destination && moving(session, [id], destination);
  });
}

function changeChapters(
  session: Session,
  folder: string,
  done: string | null,
  change: (chapters: Chapters) => Chapters,
): Promise<void> {
  return arrange(session, done, () => ({ folder, change }));
}

export function startCampaign(session: Session, folder: string): Promise<void> {
  return changeChapters(session, folder, null, (chapters) => orFirstChapter(session, chapters, folder));
}

export function addChapter(session: Session, folder: string, name: string): Promise<void> {
  return changeChapters(session, folder, null, (chapters) => [
    ...orFirstChapter(session, chapters, folder),
    { name, files: [] },
  ]);
}

/** A chapter as the designer saw it. An earlier change may have moved it by the time this one runs. */
interface SeenChapter {
  readonly index: number;
  readonly name: string;
}

function changeChapter(
  session: Session,
  folder: string,
  { index, name }: SeenChapter,
  done: string | null,
  change: (chapters: Chapters, at: number) => Chapters,
): Promise<void> {
  return changeChapters(session, folder, done, (chapters) => {
    const at =
      chapters[index]?.name === name ? index : chapters.findIndex((chapter) => chapter.name === name);
    if (at < 0) throw new Error(`It no longer has a chapter called “${name}”.`);
    return change(chapters, at);
  });
}

export function renameChapter(
  session: Session,
  folder: string,
  chapter: SeenChapter,
  name: string,
): Promise<void> {
  return changeChapter(session, folder, chapter, null, (chapters, at) =>
    chapters.with(at, { ...chapters[at], name }),
  );
}

export function moveChapter(
  session: Session,
  folder: string,
  chapter: SeenChapter,
  by: number,
): Promise<void> {
  return changeChapter(session, folder, chapter, null, (chapters, at) =>
    chapters.toSpliced(at, 1).toSpliced(Math.max(0, at + by), 0, chapters[at]),
  );
}

export function removeChapter(session: Session, folder: string, chapter: SeenChapter): Promise<void> {
  return changeChapter(
    session,
    folder,
    chapter,
    'Removed the chapter. Its levels are now unsorted.',
    (chapters, at) => chapters.toSpliced(at, 1),
  );
}
