import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, normalize, resolve, sep } from 'node:path';
import type { CampaignFile } from '../../shared/api/protocol';
import { listWords } from '../../shared/base/text';
import { CAMPAIGN_FILE } from '../../shared/level/campaign';
import { otherJsonText, type SkippedPath } from '../../shared/level/passedOver';
import type { CommandGames } from '../games/commandGames';
import { readCampaignFile } from '../workspace/campaignFile';
import { UserError, describeFsError, isMissing } from '../disk/errors';
import { findFiles } from '../workspace/scan';
import { note, warn } from './output';

export interface Source {
  /** As it is shown: from the path that the user typed, with `/`. */
  readonly file: string;
  /** Absolute, with links resolved. */
  readonly path: string;
}

interface Sources {
  readonly levels: Source[];
  /** Their folders and files are spelt as in `Source.file`. */
  readonly campaigns: CampaignFile[];
  /** The real paths of the folders that were searched. */
  readonly folders: string[];
  /** What may be or hold levels, but was not read. */
  readonly skipped: SkippedPath[];
  /** JSON in those folders that is plainly something else. */
  readonly others: string[];
}

/** A run of a command may search a folder several times, and says each thing once. */
const saidInRun = new WeakMap<CommandGames, Set<string>>();

/** The levels and campaigns under the command's paths, each once. It says on standard error what it left out. */
export async function findSources(paths: readonly string[], games: CommandGames): Promise<Sources> {
  const levels = new Map<string, Source>();
  const campaigns = new Map<string, CampaignFile>();
  const folders: string[] = [];
  const skipped = new Map<string, SkippedPath>();
  const others = new Map<string, string>();
  const addLevel = async (file: string): Promise<void> => {
    const path = await realLocation(file);
    if (!levels.has(path)) levels.set(path, { file: shown(file), path });
  };
  // A level that two paths reach keeps its first spelling, so campaigns must use that one too.
  const spell = async (file: string): Promise<string> =>
    levels.get(await realLocation(file))?.file ?? shown(file);

  for (const given of paths) {
    const folder = await folderToSearch(given);
    if (folder === null) {
      await addLevel(given);
      continue;
    }
    const root = await realLocation(folder);
    const found = await findFiles(folder);
    folders.push(root);
    for (const one of found.skipped)
      skipped.set(join(root, one.file), { ...one, file: shown(join(folder, one.file)) });
    for (const file of found.others) others.set(join(root, file), shown(join(folder, file)));
    for (const file of found.levels) await addLevel(join(folder, file));
    for (const file of found.campaigns) {
      if (campaigns.has(join(root, file))) continue;
      campaigns.set(
        join(root, file),
        await seenFrom(folder, await readCampaignFile(root, file, games.all), spell),
      );
    }
  }
  // Another path may have named what a search left out.
  for (const path of skipped.keys()) if (levels.has(await realLocation(path))) skipped.delete(path);
  for (const path of levels.keys()) others.delete(path);
  for (const { file, reason } of skipped.values()) sayOnce(games, warn, `${file} was skipped. ${reason}`);
  if (others.size > 0) sayOnce(games, note, otherJsonText(others.size));
  if (levels.size + campaigns.size === 0) {
    throw new UserError(`There is no level file (.json) in ${listWords(paths, 'or')}.`);
  }
  // A folder that was given may hold whole workspaces.
  await games.loadAbove([...levels.keys()].map((path) => dirname(path)));
  return {
    levels: [...levels.values()],
    campaigns: [...campaigns.values()],
    folders,
    skipped: [...skipped.values()].filter(({ isLinkedFolder }) => !isLinkedFolder),
    others: [...others.values()],
  };
}

function sayOnce(run: CommandGames, say: (message: string) => void, message: string): void {
  const said = saidInRun.get(run) ?? new Set();
  if (!said.has(message)) say(message);
  saidInRun.set(run, said.add(message));
}

/** Null for a level file. A campaign file, which a shell's `*.json` also matches, stands for its folder. */
export async function folderToSearch(given: string): Promise<string | null> {
  const stats = await stat(given).catch((error: unknown) => {
    const cause = isMissing(error) ? 'there is no such file or folder' : describeFsError(error);
    throw new UserError(`${given || '""'} cannot be opened: ${cause}.`);
  });
  if (stats.isDirectory()) return given;
  return basename(given).toLowerCase() === CAMPAIGN_FILE ? dirname(given) : null;
}

async function seenFrom(
  folder: string,
  campaign: CampaignFile,
  spell: (file: string) => Promise<string>,
): Promise<CampaignFile> {
  const chapters = await Promise.all(
    campaign.chapters.map(async ({ name, files }) => ({
      name,
      files: await Promise.all(files.map((file) => spell(join(folder, file)))),
    })),
  );
  const home = shown(join(folder, campaign.folder));
  return { ...campaign, folder: home === '.' || home === './' ? '' : home, chapters };
}

function shown(path: string): string {
  return normalize(path).split(sep).join('/');
}

/** With links resolved if the path exists, else only made absolute. */
export function realLocation(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}
