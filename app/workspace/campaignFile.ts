import { realpath } from 'node:fs/promises';
import { basename, join, posix, resolve } from 'node:path';
import type { CampaignFile, Chapter } from '../../shared/api/protocol';
import { sameJson, type JsonObject } from '../../shared/base/json';
import { readCampaign, writeCampaign, type ReadCampaign } from '../../shared/level/campaign';
import type { Catalogue } from '../../shared/core/catalogue';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { writeAtomically } from '../disk/atomicWrite';
import { UserError, describeFsError, explained } from '../disk/errors';
import { folderOf, locate } from '../disk/paths';
import { patchedBytes, readSnapshot, type Snapshot } from '../disk/snapshot';

const PATCH_TRIES = 3;

/** Never throws: a campaign that cannot be read has a `problem`. One with no name takes the title of its folder's game. */
export async function readCampaignFile(
  root: string,
  relativePath: string,
  games: Catalogue = BUILT_IN_GAMES,
): Promise<CampaignFile> {
  const folder = folderOf(relativePath);
  const campaign = await loadCampaign(root, relativePath);
  const { game, name, problem } = campaign;
  const folderName = basename(resolve(root, folder));
  return {
    folder,
    game,
    name: name || (games.find(({ id }) => id === folderName)?.title ?? folderName),
    chapters: chaptersIn(folder, campaign),
    ...(problem !== undefined && { problem }),
  };
}

/** The chapters with workspace paths. */
export function chaptersIn(folder: string, { chapters }: ReadCampaign): Chapter[] {
  return chapters.map(({ name, levels }) => ({
    name,
    files: levels.map((level) => posix.join(folder, level)),
  }));
}

/** How the campaign at this workspace path lists a level. */
export function entryFor(campaign: string, file: string): string {
  return posix.relative(`/${folderOf(campaign)}`, `/${file}`);
}

class ChangedMeanwhile extends UserError {}

/**
 * Applies `patch` to what is on disk now, and again if another program gets in first, so that no outside
 * edit is lost. A campaign that is missing or cannot be read is left alone.
 */
export function patchCampaignFile(
  root: string,
  relativePath: string,
  patch: (document: JsonObject, campaign: ReadCampaign) => JsonObject,
  retouch: (text: string, patched: JsonObject) => string = (text) => text,
): Promise<void> {
  const path = join(root, relativePath);
  return explained(`${relativePath} was not updated`, async () => {
    for (let tries = 1; ; tries++) {
      const campaign = await loadCampaign(root, relativePath);
      const patched = campaign.document && patch(campaign.document, campaign);
      if (!patched || sameJson(patched, campaign.document)) return;
      try {
        return await writeAtomically(
          path,
          patchedBytes(campaign.snapshot, (text) => retouch(writeCampaign(patched, text), patched)),
          async () => {
            if ((await readSnapshot(path))?.revision === campaign.snapshot?.revision) return;
            throw new ChangedMeanwhile(`${relativePath} was not updated: another program keeps changing it.`);
          },
        );
      } catch (error) {
        if (!(error instanceof ChangedMeanwhile) || tries === PATCH_TRIES) throw error;
      }
    }
  });
}

export async function loadCampaign(
  root: string,
  relativePath: string,
): Promise<ReadCampaign & { snapshot?: Snapshot }> {
  const refused = (problem: string): ReadCampaign => ({
    document: null,
    game: null,
    name: '',
    chapters: [],
    problem,
  });
  try {
    const snapshot = await readSnapshot(await locate(await realpath(root), relativePath));
    if (!snapshot) return refused('The file is gone.');
    if ('problem' in snapshot) return refused(snapshot.problem);
    return { ...readCampaign(snapshot.text), snapshot };
  } catch (error) {
    return refused(describeFsError(error));
  }
}
