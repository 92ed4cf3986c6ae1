import type { CampaignFile } from '../../../shared/api/protocol';
import { plural } from '../../../shared/base/text';

/** How many levels after `file` each level of its campaign comes. It is empty if no campaign lists the file. */
export function offsetsFrom(file: string, campaigns: readonly CampaignFile[]): Map<string, number> {
  for (const { chapters } of campaigns) {
    const order = [...new Set(chapters.flatMap(({ files }) => files))];
    const place = order.indexOf(file);
    if (place >= 0) return new Map(order.map((other, i) => [other, i - place]));
  }
  return new Map();
}

export function distanceText(offset: number | undefined): string {
  if (offset === undefined) return 'elsewhere in the library';
  return `${plural(Math.abs(offset), 'level')} ${offset > 0 ? 'later' : 'earlier'}`;
}
