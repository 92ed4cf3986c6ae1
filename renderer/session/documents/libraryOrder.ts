import type { CampaignFile } from '../../../shared/api/protocol';
import { naturalCompare } from '../../../shared/level/order';
import { gameById, type Entry } from './entry';
import type { Session } from '../session';

export interface Section {
  readonly key: string;
  readonly title: string;
  readonly folder: string;
  /** Its index in the folder's campaign. The levels that no campaign lists have none. */
  readonly chapter?: number;
  readonly entries: readonly Entry[];
  /** Why the folder's campaign cannot be read. */
  readonly problem?: string;
}

interface Shelves {
  readonly entries: ReadonlyMap<number, Entry>;
  readonly campaigns: readonly CampaignFile[];
}

export function folderOf(file: string): string {
  return file.slice(0, Math.max(0, file.lastIndexOf('/')));
}

/** A file that cannot be read goes with the game that it names, or else with its folder. Null shows it everywhere. */
export function gameIdOf(
  session: Session,
  entry: Pick<Entry, 'file' | 'game'> & Partial<Pick<Entry, 'disk'>>,
  campaigns: readonly CampaignFile[],
): string | null {
  if (entry.game) return entry.game.id;
  // Its game is not trusted, or has a fault.
  const named = entry.disk?.heading?.game;
  if (typeof named === 'string' && gameById(session, named)) return named;
  const folder = folderOf(entry.file);
  const campaign = campaigns.find((one) => one.folder === folder);
  return gameById(session, campaign?.game ?? folder.split('/').at(-1)!)?.id ?? null;
}

/** A campaign that names no game belongs to the game of the levels beside it. */
export function campaignsOf({ entries, campaigns }: Shelves, game: string): CampaignFile[] {
  const holds = (folder: string): boolean =>
    [...entries.values()].some((entry) => entry.game?.id === game && folderOf(entry.file) === folder);
  return campaigns.filter((campaign) =>
    campaign.game === null ? holds(campaign.folder) : campaign.game === game,
  );
}

/** One game's levels: each campaign's chapters in order, then what no campaign lists, by folder. */
export function librarySections(session: Session, { entries, campaigns }: Shelves, game: string): Section[] {
  const mine = [...entries.values()].filter(
    (entry) => (gameIdOf(session, entry, campaigns) ?? game) === game,
  );
  const unlisted = new Map(mine.map((entry) => [entry.file, entry]));
  const take = (file: string): Entry[] => {
    const entry = unlisted.get(file);
    unlisted.delete(file);
    return entry ? [entry] : [];
  };

  const sections: Section[] = [];
  const own = campaignsOf({ entries, campaigns }, game);
  for (const campaign of campaigns) {
    const { folder, chapters } = campaign;
    chapters.forEach((chapter, i) => {
      const listed = chapter.files.flatMap(take);
      if (listed.length > 0 || own.includes(campaign)) {
        sections.push({
          key: `${folder}#${i}`,
          folder,
          chapter: i,
          title: chapter.name || `Chapter ${i + 1}`,
          entries: listed,
        });
      }
    });
  }

  const rest = [...unlisted.values()].sort((a, b) => naturalCompare(a.file, b.file));
  const folders = [...new Set(rest.map((entry) => folderOf(entry.file)))];
  const heading = sections.length > 0 ? 'Unsorted' : 'Levels';
  for (const folder of folders) {
    sections.push({
      key: folder,
      folder,
      title: folders.length > 1 && folder ? `${heading} in ${folder}` : heading,
      entries: rest.filter((entry) => folderOf(entry.file) === folder),
      problem: campaigns.find((one) => one.folder === folder)?.problem,
    });
  }
  return sections;
}

export function libraryOrder(session: Session, shelves: Shelves, game: string): Entry[] {
  return librarySections(session, shelves, game).flatMap((section) => section.entries);
}
