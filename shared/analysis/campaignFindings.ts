import type { CampaignFile } from '../api/protocol';
import type { Finding } from '../core/finding';
import { CAMPAIGN_FILE } from '../level/campaign';
import { unreadable } from '../level/read';

export function campaignPath({ folder }: CampaignFile): string {
  return folder === '' ? CAMPAIGN_FILE : `${folder.replace(/\/$/, '')}/${CAMPAIGN_FILE}`;
}

/** What is wrong with a campaign, given the level files that exist. */
export function campaignFindings(campaign: CampaignFile, files: readonly string[]): Finding[] {
  if (campaign.problem !== undefined) return [unreadable(campaign.problem)];
  const present = new Set(files.map((file) => file.normalize()));
  return campaign.chapters.flatMap((chapter) =>
    chapter.files
      .filter((file) => !present.has(file.normalize()))
      .map((file): Finding => ({
        code: 'missing-level',
        severity: 'warning',
        title: 'A listed level is missing',
        message: `Chapter "${chapter.name}" lists ${file}, which is missing.`,
        fix: 'Put the file back, or take it out of the campaign.',
      })),
  );
}
