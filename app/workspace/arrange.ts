import { readdir, stat } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import type { CampaignFile, Chapter, Routes } from '../../shared/api/protocol';
import { sameJson, type JsonObject } from '../../shared/base/json';
import { CAMPAIGN_FILE, withChapters, writeCampaign, type ChapterPlan } from '../../shared/level/campaign';
import { FORMAT } from '../../shared/level/format';
import { MAX_LEVEL_BYTES } from '../../shared/level/read';
import type { Catalogue } from '../../shared/core/catalogue';
import { writeAtomically } from '../disk/atomicWrite';
import { makeFolder } from '../disk/makeFolder';
import { chaptersIn, entryFor, loadCampaign, readCampaignFile } from './campaignFile';
import { UserError, explained, nullIfMissing } from '../disk/errors';
import { assertLevelPath, kindOf, locate } from '../disk/paths';
import { patchedBytes, readSnapshot } from '../disk/snapshot';

export type Arrangement = Routes['arrange']['input'];

/** Rewrites a folder's chapters, or makes its campaign. Call it in the library's turn. */
export async function arrangeCampaign(
  root: string,
  arrangement: Arrangement,
  games: Catalogue,
): Promise<CampaignFile> {
  const { folder, game, base, chapters } = arrangement;
  const file = await campaignIn(root, folder);
  const failure = `${file} was not updated`;
  const changed = new UserError(`${failure}: another program has changed it. Look at it again, then retry.`);
  return explained(failure, async () => {
    const path = await locate(root, file);
    const exists = (await readSnapshot(path)) !== null;
    const current = exists ? await loadCampaign(root, file) : undefined;
    if (current?.problem !== undefined)
      throw new UserError(`${failure}, as it cannot be read. ${current.problem}`);
    const onDisk = current ? chaptersIn(folder, current) : null;
    if (!sameJson(comparable(onDisk), comparable(base))) throw changed;

    // An entry that is there already keeps its spelling, and may stay even if it names no level.
    const entries = new Map(
      current?.chapters.flatMap(({ levels }) =>
        levels.map((level) => [posix.join(folder, level).normalize(), level] as const),
      ),
    );
    const plans: ChapterPlan[] = [];
    for (const { name, files, from } of chapters) {
      if (from !== undefined && from >= (base?.length ?? 0)) {
        throw new UserError(`${failure}: it has no chapter ${from + 1}.`);
      }
      const levels: string[] = [];
      for (const level of files)
        levels.push(entries.get(level.normalize()) ?? (await newEntry(root, file, level)));
      plans.push({ name, levels, from });
    }

    const document = withChapters(current?.document ?? newCampaign(games, game, failure), plans);
    if (!sameJson(document, current?.document)) {
      const bytes = patchedBytes(current?.snapshot, (text) => writeCampaign(document, text));
      if (bytes.length > MAX_LEVEL_BYTES) throw new UserError(`${failure}: it would be over 1 MB.`);
      // A workspace that has been moved or deleted is never brought back.
      await stat(root);
      await makeFolder(dirname(path));
      await writeAtomically(path, bytes, async () => {
        if ((await readSnapshot(path))?.revision !== current?.snapshot?.revision) throw changed;
      });
    }
    return readCampaignFile(root, file, games);
  });
}

/** The folder's campaign file, in whatever case it is spelled, or else the name for a new one. */
export async function campaignIn(root: string, folder: string): Promise<string> {
  const inFolder = (name: string): string => (folder === '' ? name : `${folder}/${name}`);
  const usual = inFolder(CAMPAIGN_FILE);
  if (kindOf(usual) !== 'campaign') throw new UserError(`${folder} is not a level folder of this workspace.`);
  await locate(root, usual);
  const names = await explained(`${usual} cannot be reached`, () =>
    readdir(join(root, folder)).catch(nullIfMissing),
  );
  if (!names || names.includes(CAMPAIGN_FILE)) return usual;
  return inFolder(names.find((name) => name.toLowerCase() === CAMPAIGN_FILE) ?? CAMPAIGN_FILE);
}

async function newEntry(root: string, campaign: string, level: string): Promise<string> {
  assertLevelPath(level);
  await locate(root, level);
  return entryFor(campaign, level);
}

function newCampaign(games: Catalogue, game: string, failure: string): JsonObject {
  if (!games.some(({ id }) => id === game)) throw new UserError(`${failure}: there is no game "${game}".`);
  return { format: FORMAT, game, chapters: [] };
}

/** The listing spells an accented name as the disk does, which may not be as the campaign does. */
function comparable(chapters: readonly Chapter[] | null): Chapter[] | null {
  return (
    chapters && chapters.map(({ name, files }) => ({ name, files: files.map((one) => one.normalize()) }))
  );
}
