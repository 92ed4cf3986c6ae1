import { messageOf } from '../../shared/base/text';
import { loadCampaign } from '../../shared/lab/load';
import { campaignOf, namesByNumber, withLevelsPinned } from '../../shared/lab/references';
import type { Catalogue } from '../../shared/core/catalogue';
import type { Documents } from './documents';
import { UserError } from '../disk/errors';
import { locateInside } from '../disk/paths';
import { readSnapshot } from '../disk/snapshot';

/**
 * Runs a change to the campaigns' order. An experiment that names a level by a number that the change would give
 * to another level is made to name its file.
 */
export async function keepingLevelsInPlace<T>(
  root: string,
  games: Catalogue,
  documents: Documents,
  change: () => Promise<T>,
): Promise<T> {
  const { files, drafts } = await documents.list('experiments').catch(() => ({ files: [], drafts: [] }));
  const folders = new Set(
    [...files, ...drafts].flatMap(({ document }) =>
      document && namesByNumber(document) ? (campaignOf(document) ?? []) : [],
    ),
  );
  if (folders.size === 0) return change();
  const before = await ordersOf(root, games, folders);
  const result = await change();
  const after = await ordersOf(root, games, folders);
  try {
    await documents.revise('experiments', (experiment) => {
      const folder = campaignOf(experiment);
      return withLevelsPinned(experiment, before.get(folder) ?? [], after.get(folder) ?? []);
    });
  } catch (error) {
    throw new UserError(
      `The campaign was changed, but an experiment still names a level by its old number. Choose that level again in it. ${messageOf(error)}`,
    );
  }
  return result;
}

/** As a run numbers them, which leaves out levels that bots cannot play. */
async function ordersOf(
  root: string,
  games: Catalogue,
  folders: ReadonlySet<string>,
): Promise<Map<string | undefined, string[]>> {
  const read = async (file: string): Promise<string> => {
    const snapshot = await readSnapshot(await locateInside(root, file));
    if (snapshot && 'text' in snapshot) return snapshot.text;
    throw new Error(`${file} cannot be read.`);
  };
  const orders = new Map<string | undefined, string[]>();
  for (const folder of folders) {
    const loaded = await loadCampaign({ games, read }, folder).catch(() => undefined);
    orders.set(folder, loaded?.levels.map(({ file }) => file) ?? []);
  }
  return orders;
}
