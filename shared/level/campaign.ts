import { valueAt, withValue, type JsonObject } from '../base/json';
import { describeIssues, z } from '../base/validation';
import { formatSchema, newerFormatProblem, textSchema } from './format';
import { normalise, plain } from './normalise';
import { parseObject } from './parseJson';
import { patchJson } from './patch';
import { shapeOf } from './shape';

export const CAMPAIGN_FILE = 'campaign.json';

const chapterSchema = z.object(
  {
    name: textSchema.optional(),
    levels: z.array(z.string({ error: 'a file name in quotes' }).regex(/\S/), {
      error: 'a list of file names',
    }),
  },
  { error: 'a chapter such as { "name": "One", "levels": [] }' },
);

export const campaignSchema = z.object({
  format: formatSchema,
  game: textSchema.optional(),
  name: textSchema.optional(),
  chapters: z.array(chapterSchema, { error: 'a list of chapters' }),
});

interface CampaignChapter {
  readonly name: string;
  /** Paths from the campaign's folder, with `/`. */
  readonly levels: readonly string[];
}

export interface ReadCampaign {
  /** Null when the text cannot be read; `problem` then says why. */
  readonly document: JsonObject | null;
  readonly game: string | null;
  /** Empty when the file gives none. */
  readonly name: string;
  readonly chapters: readonly CampaignChapter[];
  readonly problem?: string;
}

/** Indexes from 0 into `chapters` and into that chapter's `levels`. */
export interface CampaignPlace {
  readonly chapter: number;
  readonly index: number;
}

export function readCampaign(text: string): ReadCampaign {
  const parsed = parseObject(text);
  if (parsed.problem !== undefined) return refuse(parsed.problem);
  const document = normalise(parsed.value, shapeOf(campaignSchema));
  const newer = newerFormatProblem(document);
  if (newer !== undefined) return refuse(newer);
  const { data, error } = campaignSchema.safeParse(document);
  if (error) return refuse(describeIssues(document, error.issues)[0].message);
  const game = data.game === undefined ? null : plain(data.game).toLowerCase();
  return { document, game, name: data.name ?? '', chapters: chaptersOf(document) };
}

function refuse(problem: string): ReadCampaign {
  return { document: null, game: null, name: '', chapters: [], problem };
}

/** `earlier` is the file's text so far, of which only what was edited changes. */
export function writeCampaign(document: JsonObject, earlier?: string): string {
  const shape = shapeOf(campaignSchema);
  const read = (fields: JsonObject): JsonObject => {
    const typed = normalise(fields, shape);
    return withChapters(
      typed,
      chaptersOf(typed).map((chapter, from) => ({ ...chapter, from })),
    );
  };
  return patchJson(earlier, document, { shape, read, keepsComments: true });
}

function chaptersOf(document: JsonObject): CampaignChapter[] {
  return campaignSchema.parse(document).chapters.map(({ name, levels }, i) => ({
    name: name ?? unnamed(i),
    levels: levels.map(tidyPath),
  }));
}

function unnamed(index: number): string {
  return `Chapter ${index + 1}`;
}

/** A chapter to write. `from` is the index of the present chapter whose other fields it keeps. */
export interface ChapterPlan extends CampaignChapter {
  readonly from?: number;
}

export function withChapters(document: JsonObject, plans: readonly ChapterPlan[]): JsonObject {
  const chapters = plans.map(({ name, levels, from }, i) => {
    const kept = from === undefined ? undefined : (valueAt(document, ['chapters', from]) as JsonObject);
    const staysUnnamed = kept !== undefined && kept.name === undefined && name === unnamed(i);
    return { ...kept, ...(!staysUnnamed && { name }), levels };
  });
  return { ...document, chapters };
}

function tidyPath(typed: string): string {
  return typed
    .trim()
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
}

/** Where a level is listed, in order. macOS may spell an accented file name in either Unicode form. */
function placesOf(document: JsonObject, level: string): CampaignPlace[] {
  return chaptersOf(document).flatMap(({ levels }, chapter) =>
    levels.flatMap((listed, index) => (listed.normalize() === level.normalize() ? [{ chapter, index }] : [])),
  );
}

export function placeOf(document: JsonObject, level: string): CampaignPlace | undefined {
  return placesOf(document, level)[0];
}

/** Lists a level at `place`, or as near to it as still exists. A level that is already listed moves there. */
export function insertLevel(document: JsonObject, level: string, place: CampaignPlace): JsonObject {
  const without = removeLevel(document, level);
  const count = chaptersOf(without).length;
  if (count === 0) return withValue(without, ['chapters'], [{ name: 'Chapter 1', levels: [level] }]);
  const path = ['chapters', Math.min(place.chapter, count - 1), 'levels'];
  const levels = valueAt(without, path) as readonly string[];
  return withValue(
    without,
    path,
    levels.toSpliced(place.chapter < count ? place.index : levels.length, 0, level),
  );
}

/** Returns `document` itself when the level is not listed, as `renameLevel` does. */
export function removeLevel(document: JsonObject, level: string): JsonObject {
  return replaceLevel(document, level, undefined);
}

export function renameLevel(document: JsonObject, from: string, to: string): JsonObject {
  return replaceLevel(document, from, to);
}

function replaceLevel(document: JsonObject, level: string, replacement: string | undefined): JsonObject {
  // From the end, so that a removal does not shift the places still to come.
  return placesOf(document, level).reduceRight(
    (edited, { chapter, index }) => withValue(edited, ['chapters', chapter, 'levels', index], replacement),
    document,
  );
}
