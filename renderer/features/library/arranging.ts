import type { Chapter } from '../../../shared/api/protocol';
import { messageOf, plural } from '../../../shared/base/text';
import { call } from '../../session/api';
import { folderOf } from '../../session/documents/libraryOrder';
import { shownLevels } from '../../session/navigation';
import { complain, dismiss, notify } from '../../session/notices';
import { inTurn } from '../../session/documents/queues';
import { selectShelf, type ShelfSection } from '../../session/documents/shelf';
import { dropVanished, readListing } from '../../session/documents/sync';
import { entryById, useWorkspace } from '../../session/documents/workspace';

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

let lastNotice = 0;

/** `plan` runs in the library's turn, so it sees the result of the change before it. */
function arrange(done: string | null, plan: () => Change | undefined): Promise<void> {
  return inTurn(['library'], async () => {
    const { folder, change } = plan() ?? {};
    if (folder === undefined || !change) return;
    const { campaigns, game } = useWorkspace.getState();
    const base = campaigns.find((campaign) => campaign.folder === folder)?.chapters ?? null;
    const chapters = change((base ?? []).map((chapter, from) => ({ ...chapter, from })));
    try {
      await call('arrange', { folder, game, base, chapters });
      dismiss(lastNotice);
      const earlier = (base ?? []).map((chapter, i) => {
        const from = chapters.findIndex((now) => now.from === i);
        return from < 0 ? chapter : { ...chapter, from };
      });
      if (done)
        lastNotice = notify(done, {
          label: 'Undo',
          run: () => void arrange(null, () => ({ folder, change: () => earlier })),
        });
    } finally {
      await readListing();
      dropVanished();
    }
  }).catch((error: unknown) => void complain(`The campaign was not changed. ${messageOf(error)}`));
}

/** With no campaign yet, the folder's levels become its first chapter, in the order shown. */
function orFirstChapter(chapters: Chapters, folder: string): Chapters {
  if (chapters.length > 0) return chapters;
  return [
    {
      name: 'Chapter 1',
      files: shownLevels()
        .map(({ file }) => file)
        .filter((file) => folderOf(file) === folder),
    },
  ];
}

function moving(ids: readonly number[], { folder, chapter, before }: Destination): Change {
  const files = ids.flatMap((id) => entryById(id)?.file ?? []);
  const anchor = before === undefined ? undefined : entryById(before)?.file;
  const change = (chapters: Chapters): Chapters => {
    const into = chapters.length === 0 ? 0 : chapter;
    return orFirstChapter(chapters, folder).map((one, i) => {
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
export function canMoveTo(ids: readonly number[], { folder }: Pick<Destination, 'folder'>): boolean {
  const sections = selectShelf(useWorkspace.getState());
  return ids.every((id) => sections.find((section) => section.ids.includes(id))?.folder === folder);
}

export function moveLevels(ids: readonly number[], destination: Destination): Promise<void> {
  return arrange(`Moved ${plural(ids.length, 'level')}.`, () =>
    canMoveTo(ids, destination) ? moving(ids, destination) : undefined,
  );
}

/** One place up or down. At the end of a chapter, that is into the next. */
export function stepDestination(id: number, direction: 1 | -1): Destination | undefined {
  const shelf = selectShelf(useWorkspace.getState());
  const own = shelf.find((section) => section.ids.includes(id));
  if (!own) return undefined;
  const sections = shelf.filter(({ folder }) => folder === own.folder);
  const sortable = own.chapter !== undefined || sections.length === 1;
  const to = own.ids.indexOf(id) + direction;
  if (sortable && to >= 0 && to < own.ids.length)
    return { ...own, before: own.ids[direction > 0 ? to + 1 : to] };
  const next: ShelfSection | undefined = sections[sections.indexOf(own) + direction];
  return next?.chapter === undefined
    ? undefined
    : { ...next, before: direction > 0 ? next.ids[0] : undefined };
}

export function stepLevel(id: number, direction: 1 | -1): Promise<void> {
  return arrange(null, () => {
    const destination = stepDestination(id, direction);
    return destination && moving([id], destination);
  });
}

function changeChapters(
  folder: string,
  done: string | null,
  change: (chapters: Chapters) => Chapters,
): Promise<void> {
  return arrange(done, () => ({ folder, change }));
}

export function startCampaign(folder: string): Promise<void> {
  return changeChapters(folder, null, (chapters) => orFirstChapter(chapters, folder));
}

export function addChapter(folder: string, name: string): Promise<void> {
  return changeChapters(folder, null, (chapters) => [
    ...orFirstChapter(chapters, folder),
    { name, files: [] },
  ]);
}

/** A chapter as the designer saw it. An earlier change may have moved it by the time this one runs. */
export interface SeenChapter {
  readonly index: number;
  readonly name: string;
}

function changeChapter(
  folder: string,
  { index, name }: SeenChapter,
  done: string | null,
  change: (chapters: Chapters, at: number) => Chapters,
): Promise<void> {
  return changeChapters(folder, done, (chapters) => {
    const at =
      chapters[index]?.name === name ? index : chapters.findIndex((chapter) => chapter.name === name);
    if (at < 0) throw new Error(`It no longer has a chapter called “${name}”.`);
    return change(chapters, at);
  });
}

export function renameChapter(folder: string, chapter: SeenChapter, name: string): Promise<void> {
  return changeChapter(folder, chapter, null, (chapters, at) => chapters.with(at, { ...chapters[at], name }));
}

export function moveChapter(folder: string, chapter: SeenChapter, by: number): Promise<void> {
  return changeChapter(folder, chapter, null, (chapters, at) =>
    chapters.toSpliced(at, 1).toSpliced(Math.max(0, at + by), 0, chapters[at]),
  );
}

export function removeChapter(folder: string, chapter: SeenChapter): Promise<void> {
  return changeChapter(folder, chapter, 'Removed the chapter. Its levels are now unsorted.', (chapters, at) =>
    chapters.toSpliced(at, 1),
  );
}
