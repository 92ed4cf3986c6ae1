import type { Json, JsonObject } from '../base/json';
import { describeIssues, integer, oneOf, z } from '../base/validation';
import { formatSchema, newerFormatProblem, textSchema } from '../level/format';
import { labSettingsSchema } from '../level/labSettings';
import { normalise } from '../level/normalise';
import { parseObject } from '../level/parseJson';
import { patchJson } from '../level/patch';
import { MAX_QUESTIONS, questionListError, questionSchema, repeatedIdProblem } from '../level/questions';
import { shapeOf } from '../level/shape';
import { typosIn } from '../level/typos';
import { BUCKETS } from '../stats/assignment';
import { MAX_PLAYERS, MAX_SEED } from './limits';

export { BUCKETS };
export const EXPERIMENTS_FOLDER = 'experiments';
export const MAX_ARMS = 10;

const words = z.string({ error: 'text in quotes, not blank' }).regex(/\S/);
const path = z.string({ error: 'a path from the workspace, in quotes' }).regex(/\S/);
const number = z.number({ error: 'a number' });
const entry = integer(1, 1000);
/** In a campaign, the one level that a change is for. Left out, it is for all. */
const level = path.optional();

const changeSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('field'),
      name: words,
      value: z.custom<Json>((value) => value !== undefined, { error: 'the new value' }),
      level,
    }),
    z.object({
      kind: z.literal('knob'),
      name: words,
      value: z.union([number, z.boolean()], { error: 'a number, true or false' }),
      level,
    }),
    z.object({ kind: z.literal('swap'), name: words, first: entry, second: entry, level }),
    z.object({ kind: z.literal('variant'), file: path, level }),
    z.object({ kind: z.literal('economy'), name: words, value: number }),
    z.object({ kind: z.literal('director'), file: path }),
  ],
  { error: 'field, knob, swap, variant, economy or director' },
);

const armSchema = z.object(
  {
    name: words,
    buckets: integer(1, BUCKETS - 1)
      .optional()
      .describe('Its share of the 100 buckets, in a campaign.'),
    changes: z.array(changeSchema, { error: 'a list of changes' }).default([]),
  },
  { error: 'an arm such as { "name": "As designed", "changes": [] }' },
);

const measureSchema = z.object(
  {
    metric: words,
    level: z
      .union([integer(1, 100_000), path], { error: "a level's file in quotes, or its number" })
      .optional()
      .describe('The level that it looks at: its file, or its number in the campaign.'),
    better: oneOf(['higher', 'lower']).optional(),
  },
  { error: 'a metric such as { "metric": "finished" }' },
);

export const experimentSchema = z.object({
  format: formatSchema,
  name: words.describe("In a campaign, a player's bucket depends on it."),
  id: words.optional().describe('Ties it to its runs, whatever it is called. Left out, its name does.'),
  hypothesis: textSchema.default(''),
  campaign: path.optional().describe('The folder of the campaign to play.'),
  level: path.optional().describe('The one level to play.'),
  players: integer(2, MAX_PLAYERS).optional(),
  seed: integer(0, MAX_SEED).optional(),
  ...labSettingsSchema.shape,
  primary: measureSchema,
  guardrails: z.array(measureSchema, { error: 'a list of metrics' }).default([]),
  byProfile: z.boolean({ error: 'true or false' }).optional().describe('Also compares within each profile.'),
  arms: z
    .array(armSchema, { error: `a list of 2 to ${MAX_ARMS} arms, the control first` })
    .min(2)
    .max(MAX_ARMS),
  questions: z
    .array(questionSchema, questionListError)
    .max(MAX_QUESTIONS)
    .optional()
    .describe('What a playtest file that carries it asks its testers.'),
});

export type Experiment = z.output<typeof experimentSchema>;
export type Arm = Experiment['arms'][number];
export type Change = Arm['changes'][number];
export type Measure = Experiment['primary'];

export type ReadExperiment =
  | {
      readonly experiment: Experiment;
      /** With the fields that this version does not know. */
      readonly document: JsonObject;
      readonly warnings: readonly string[];
      readonly problem?: undefined;
    }
  | { readonly experiment?: undefined; readonly problem: string };

/** The one door for experiment files. Names of fields, knobs and metrics are checked once the game is known. */
export function readExperiment(text: string): ReadExperiment {
  const parsed = parseObject(text);
  if (parsed.problem !== undefined) return { problem: parsed.problem };
  const shape = shapeOf(experimentSchema);
  const document = normalise(parsed.value, shape);
  const newer = newerFormatProblem(document);
  if (newer !== undefined) return { problem: newer };
  const warnings = [...typosIn(document, shape, [])].map(({ message }) => message);
  const { data, error } = experimentSchema.safeParse(document);
  if (error) return { problem: [describeIssues(document, error.issues)[0].message, ...warnings].join(' ') };
  const problem = experimentProblem(data);
  return problem === undefined ? { experiment: data, document, warnings } : { problem };
}

/** `earlier` is the file's text so far, of which only what was edited changes. */
export function writeExperiment(document: JsonObject, earlier?: string): string {
  return patchJson(earlier, document, { shape: shapeOf(experimentSchema) });
}

export function experimentProblem({ campaign, level, arms, questions = [] }: Experiment): string | undefined {
  if ((campaign === undefined) === (level === undefined)) {
    return `It has ${level === undefined ? 'neither "campaign" nor' : 'both "campaign" and'} "level"; it must name one of them.`;
  }
  const repeated = arms.find((arm, i) => arms.findIndex(({ name }) => name === arm.name) < i);
  if (repeated) return `Two arms are called "${repeated.name}"; each must have its own name.`;
  const counts = bucketCounts(arms);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === BUCKETS && counts.every((count) => count > 0)) return repeatedIdProblem(questions);
  return `The arms take ${counts.join(', ')} "buckets"; they must add up to ${BUCKETS}, with at least 1 for each.`;
}

/** Arms that name no number of buckets share the rest, the earlier ones taking what is over. */
export function bucketCounts(arms: readonly Arm[]): number[] {
  let left = Math.max(
    0,
    arms.reduce((rest, { buckets = 0 }) => rest - buckets, BUCKETS),
  );
  let sharers = arms.filter(({ buckets }) => buckets === undefined).length;
  return arms.map(({ buckets }) => {
    if (buckets !== undefined) return buckets;
    const share = Math.ceil(left / sharers--);
    left -= share;
    return share;
  });
}
