import type { CampaignFile } from '../api/protocol';
import { withDistinctNames } from '../level/chapterNames';
import { naturalCompare } from '../level/order';

/** `campaign` and `chapter` are names, and null for an unsorted level. */
export interface Placed<Row> {
  readonly row: Row;
  readonly campaign: string | null;
  readonly chapter: string | null;
}

/** Each level once: at its first place in a campaign, or else among the unsorted ones at the end. */
export function inCampaignOrder<Row extends { readonly file: string }>(
  rows: readonly Row[],
  campaigns: readonly CampaignFile[],
): Placed<Row>[] {
  const byFile = new Map(rows.map((row) => [row.file.normalize(), row]));
  const placed = new Map<Row, Placed<Row>>();
  for (const campaign of campaigns) {
    for (const chapter of withDistinctNames(campaign.chapters)) {
      for (const file of chapter.files) {
        const row = byFile.get(file.normalize());
        if (row && !placed.has(row)) placed.set(row, { row, campaign: campaign.name, chapter: chapter.name });
      }
    }
  }
  const rest = rows.filter((row) => !placed.has(row)).sort((a, b) => naturalCompare(a.file, b.file));
  return [...placed.values(), ...rest.map((row) => ({ row, campaign: null, chapter: null }))];
}
