import { ROLES, type Game, type Plan } from '../core/game';
import { isObject, withValue, type Json, type JsonObject } from '../base/json';
import { oneOf, z } from '../base/validation';
import { baseName } from './fileName';
import { FORMAT, formatSchema, textSchema } from './format';

/** The fields that every level has beside its game's, except the report. */
export const envelopeSchema = z.object({
  format: formatSchema,
  game: textSchema.optional(),
  name: textSchema.optional().describe('The title.'),
  lesson: textSchema.optional().describe('What the level teaches.'),
  note: textSchema.optional().describe('Why the level is as it is.'),
  role: oneOf(ROLES).optional().describe('Its place in the campaign. Missing means regular.'),
  target: z
    .number({ error: 'a number from 0 to 1, or a percentage such as "86%"' })
    .min(0)
    .max(1)
    .optional()
    .describe('The bot completion rate to aim for.'),
});

const share = z.number().min(0).max(1);
const count = z.int().min(0);

/** A damaged report never makes a level unreadable, so it is validated apart from the envelope. */
export const reportSchema = z
  .object({
    fingerprint: z.string(),
    runs: z.int().min(1),
    seed: z.number(),
    rules: z.object({ version: z.number() }),
    date: z.string().optional().describe('In reports of version 0.1 only.'),
    checksum: z.string(),
    profiles: z.record(
      z.string(),
      z
        .object({ wins: count, runs: count, rate: share, low: share, high: share })
        .catchall(z.number().nullable()),
    ),
  })
  .describe('The last saved bot measurement.');

const levelSchemas = new WeakMap<Game, z.ZodObject>();

/** A whole level file of one game, in file order. */
export function levelSchema(game: Game): z.ZodObject {
  const schema =
    levelSchemas.get(game) ??
    envelopeSchema.extend({
      game: z.literal(game.id).optional(),
      ...game.schema.shape,
      report: reportSchema
        .or(z.unknown().describe('A field of your own, which is never replaced.'))
        .optional(),
    });
  levelSchemas.set(game, schema);
  return schema;
}

export function planOf({ role, target }: JsonObject): Plan {
  const known = ROLES.find((one) => one === role) ?? 'regular';
  return typeof target === 'number' ? { role: known, target } : { role: known };
}

export function nameOf(document: JsonObject | null, file: string): string {
  const name = document?.name;
  return typeof name === 'string' && name.trim() !== '' ? name : baseName(file).replace(/\.json$/i, '');
}

const REPORT_KEYS = ['fingerprint', 'runs', 'seed', 'rules', 'checksum', 'profiles'];

/** Ours, if perhaps damaged, has nearly all of a report's keys, or one of our hashes and another key. */
function isOurReport(report: Json | undefined): boolean {
  if (!isObject(report)) return false;
  const keys = REPORT_KEYS.filter((key) => Object.hasOwn(report, key)).length;
  const hasHash = [report.fingerprint, report.checksum].some(
    (hash) => typeof hash === 'string' && /^[0-9a-f]{16}$/.test(hash),
  );
  return keys >= (hasHash ? 2 : REPORT_KEYS.length - 1);
}

/** Whether `report` is the designer's field or another tool's. One that is null or `{}` holds nothing. */
export function hasForeignReport(document: JsonObject | null | undefined): boolean {
  const report = document?.report ?? {};
  return !(isObject(report) && Object.keys(report).length === 0) && !isOurReport(report);
}

export const FOREIGN_REPORT =
  'The bot report was not stored: the file has a "report" field that Levelwright did not write. Give that field another name to make room.';

/** What the designer made, without what the bots measured. */
export function designOf(document: JsonObject): JsonObject {
  const isMeasured = Object.hasOwn(document, 'report') && !hasForeignReport(document);
  return isMeasured ? withValue(document, ['report'], undefined) : document;
}

export function newLevel(game: Game, name: string): JsonObject {
  return { format: FORMAT, game: game.id, name, ...game.blank() };
}
