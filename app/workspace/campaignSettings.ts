import type { CampaignSettings, LabRoutes } from '../../shared/api/labProtocol';
import { canonicalJson, withValue, type JsonObject } from '../../shared/base/json';
import { campaignIn } from './arrange';
import { loadCampaign, patchCampaignFile } from './campaignFile';
import type { Drafts } from './drafts';
import { UserError } from '../disk/errors';
import { digest } from '../disk/snapshot';

const FIELDS = ['population', 'economy'] as const;

/** Covers the lab's fields alone, so that reordering the levels is no conflict. */
function revisionOf(document: JsonObject): string {
  return digest(canonicalJson(FIELDS.map((field) => document[field] ?? null)));
}

export async function readCampaignSettings(
  root: string,
  drafts: Drafts,
  folder: string,
): Promise<CampaignSettings> {
  const file = await campaignIn(root, folder);
  const { document, problem } = await loadCampaign(root, file);
  if (!document) throw new UserError(`${file} cannot be read. ${problem}`);
  return { file, document, revision: revisionOf(document), draft: await drafts.get(file) };
}

export async function saveCampaignSettings(
  root: string,
  drafts: Drafts,
  { folder, base, settings }: LabRoutes['saveCampaignSettings']['input'],
): Promise<CampaignSettings> {
  const { file } = await readCampaignSettings(root, drafts, folder);
  await patchCampaignFile(root, file, (document) => {
    if (revisionOf(document) !== base) {
      throw new UserError(`${file} was not updated: another program has changed its population or economy.`);
    }
    return FIELDS.reduce((patched, field) => withValue(patched, [field], settings[field]), document);
  });
  return readCampaignSettings(root, drafts, folder);
}
