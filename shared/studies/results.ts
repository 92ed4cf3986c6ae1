import { isObject, type JsonObject } from '../base/json';
import { z } from '../base/validation';
import { FORMAT } from '../level/format';
import { eventSchema, flag, numbers, ordinal, text } from './events';
import { questionSchema } from '../level/questions';

export const RESULTS_KIND = 'levelwright-results';

export const documentSchema = z.custom<JsonObject>(isObject, { error: 'a group of fields in { }' });

/** One level of a playtest, as one arm plays it. */
export const testLevelSchema = z.object(
  {
    level: ordinal.describe('Its number in the playtest, which events name it by.'),
    game: text,
    gameVersion: z.number({ error: 'a number' }).describe('Moves replay only under the same rules.'),
    file: text.describe('From the workspace.'),
    name: text,
    fingerprint: text.describe('Of that file when the playtest was made, before any change by an arm.'),
    campaign: text.nullable().describe('The folder of its campaign, from the workspace.'),
    chapter: text
      .nullable()
      .describe('A playtest file leaves it out, and an import takes it from the workspace.'),
    place: ordinal.nullable().describe('Its number in that campaign.'),
    endsChapter: flag,
    document: documentSchema.describe(
      "What play reads of the level, with the arm's changes, but with no knob turned.",
    ),
    knobs: numbers.describe("The arm's. Each `level_start` has those that its attempt was played with."),
  },
  { error: 'a level of the playtest' },
);

export type TestLevel = z.output<typeof testLevelSchema>;

/** What "Save my results" writes. A later file of the same tester repeats these events, and adds to them. */
export const resultsSchema = z.object({
  format: z.literal(FORMAT, { error: String(FORMAT) }),
  kind: z.literal(RESULTS_KIND, { error: `"${RESULTS_KIND}"` }),
  build: text.min(1).describe('The playtest file. With `tester` and its own `id`, it identifies an event.'),
  title: text,
  tester: text.min(1).describe('Drawn at random. It says nothing about the person.'),
  simulated: flag.optional().describe('Set when bots made the events.'),
  saved: text,
  experiment: text.nullable(),
  arm: text.nullable(),
  arms: z
    .array(z.object({ name: text, buckets: ordinal }), { error: 'a list of arms' })
    .describe('All of them, the control first. Empty outside an experiment.'),
  questions: z.array(questionSchema, { error: 'a list of questions' }),
  levels: z.array(testLevelSchema, { error: 'a list of levels' }),
  events: z.array(eventSchema, { error: 'a list of events' }),
});

export type Results = z.output<typeof resultsSchema>;
