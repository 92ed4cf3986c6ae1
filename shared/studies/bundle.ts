import { isObject } from '../base/json';
import { z } from '../base/validation';
import { FORMAT } from '../level/format';
import { bucketOf } from '../stats/buckets';
import type { GameSource } from '../userGames/gameFile';
import { numbers, ordinal, text } from './events';
import { questionSchema } from '../level/questions';
import { documentSchema, testLevelSchema } from './results';

const armSchema = z.object({
  name: text.nullable().describe('Null outside an experiment.'),
  buckets: ordinal,
  levels: z.array(testLevelSchema).min(1),
  economies: z.record(z.string(), numbers).describe('By game.'),
  director: z.object({ game: text, document: documentSchema, levels: z.array(ordinal) }).optional(),
});

/** All that a playtest file holds besides the player itself. */
export const bundleSchema = z.object({
  format: z.literal(FORMAT),
  build: text.describe('A digest of the rest, so the same playtest made twice has the same.'),
  title: text,
  experiment: text.nullable(),
  arms: z.array(armSchema).min(1),
  questions: z.array(questionSchema),
  games: z.array(z.custom<GameSource>(isObject)).describe("The workspace's own games: description and code."),
});

export type Bundle = z.output<typeof bundleSchema>;
export type TestArm = Bundle['arms'][number];

/** The same tester always gets the same arm, by the hash that the lab's bots are assigned with. */
export function armOf({ experiment, arms }: Bundle, tester: string): TestArm {
  let bucket = bucketOf(experiment ?? '', tester);
  return arms.find(({ buckets }) => (bucket -= buckets) < 0)!;
}
