import { minBy } from 'es-toolkit';
import { z } from 'zod';
import type { Chapter } from '../../shared/api/protocol';
import type { CampaignPlace } from '../../shared/level/campaign';

/**
 * Where a deleted level stood. An index alone goes wrong as soon as another level is deleted, restored or moved,
 * so a place also names the rest of its chapter, with the levels that were already in the trash.
 */
export const placeSchema = z.object({
  campaign: z.string(),
  chapter: z.int().min(0),
  index: z.int().min(0),
  among: z.object({ name: z.string(), before: z.array(z.string()), after: z.array(z.string()) }).optional(),
  comments: z.object({ above: z.array(z.string()).readonly(), beside: z.string().optional() }).optional(),
});

export type Place = z.infer<typeof placeSchema>;

export interface Absent {
  readonly file: string;
  readonly places: readonly Place[];
}

/** The spot that keeps the level on the right side of most of its old neighbours. Its old numbers break ties. */
export function spotFor(chapters: readonly Chapter[], { chapter, index, among }: Place): CampaignPlace {
  if (!among || chapters.length === 0) return { chapter, index };
  const sides = new Map([
    ...among.before.map((file) => [file.normalize(), -1] as const),
    ...among.after.map((file) => [file.normalize(), 1] as const),
  ]);
  const sideOf = (file: string): number => sides.get(file.normalize()) ?? 0;

  const all = [...chapters.keys()];
  const named = all.filter((i) => chapters[i].name === among.name);
  const home = best(named.length > 0 ? named : all, chapter, (i) => -chapters[i].files.filter(sideOf).length);
  // Passing a level that came after it is one more fault, and passing one that came before is one fewer.
  const faults = [0];
  for (const file of chapters[home].files) faults.push(faults.at(-1)! + sideOf(file));
  return { chapter: home, index: best([...faults.keys()], index, (gap) => faults[gap]) };
}

function best(candidates: readonly number[], old: number, costOf: (candidate: number) => number): number {
  const nearestFirst = candidates.toSorted((a, b) => Math.abs(a - old) - Math.abs(b - old));
  return minBy(nearestFirst, costOf)!;
}

/** The chapters as they would be with these levels back. `absent` has the last one deleted first. */
export function withAbsent(
  campaign: string,
  listed: readonly Chapter[],
  absent: readonly Absent[],
): Chapter[] {
  const chapters = listed.map(({ name, files }) => ({ name, files: [...files] }));
  const present = new Set(listed.flatMap(({ files }) => files.map((file) => file.normalize())));
  for (const { file, places } of absent) {
    const place = places.find((one) => one.campaign === campaign);
    if (!place || present.has(file.normalize())) continue;
    present.add(file.normalize());
    const { chapter, index } = spotFor(chapters, place);
    chapters.at(chapter)?.files.splice(index, 0, file);
  }
  return chapters;
}

export function neighboursOf(chapters: readonly Chapter[], file: string): Place['among'] {
  for (const { name, files } of chapters) {
    const index = files.findIndex((one) => one.normalize() === file.normalize());
    if (index >= 0) return { name, before: files.slice(0, index), after: files.slice(index + 1) };
  }
  return undefined;
}
