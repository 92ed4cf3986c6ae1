import { integer, z } from '../base/validation';
import { textSchema } from '../level/format';

export const DIRECTOR_FORMAT = 2;
/**
 * Their order is part of the result, so they are lists: many tools sort an object's keys. Inputs set the rows and
 * keys of the table, and steps and outputs are worked out, and draw their random numbers, in turn.
 */
export const ORDERED = ['inputs', 'steps', 'outputs'] as const;
export type Ordered = (typeof ORDERED)[number];

export const DEFAULT_WINDOW = 10;
export const MAX_WINDOW = 1000;

const number = z.number({ error: 'a number' });
const range = { min: number.optional(), max: number.optional() };
const name = textSchema;
const label = textSchema.optional();
const formula = z.union([z.string(), z.number()], { error: 'a formula in quotes, such as "mean(won)"' });

function named<T extends z.ZodType>(entry: T): z.ZodOptional<z.ZodRecord<z.ZodString, T>> {
  return z.record(z.string(), entry, { error: 'a group of names in { }' }).optional();
}

const input = z.object(
  {
    name,
    label,
    ...range,
    default: number.optional(),
    values: z.array(number, { error: 'a list of one or more numbers' }).min(1).optional(),
  },
  { error: 'an input such as { "name": "won", "min": 0, "max": 1 }' },
);

const slider = z.object({
  label,
  value: number,
  ...range,
  step: z.number({ error: 'a number above 0' }).positive().optional(),
});

const step = z.object(
  { name, value: formula },
  { error: 'a step such as { "name": "form", "value": "mean(won)" }' },
);

const output = z.object(
  {
    name,
    label,
    value: formula,
    ...range,
    names: z.array(textSchema, { error: 'a list of words, for the values 0, 1, 2 and so on' }).optional(),
  },
  { error: 'an output such as { "name": "difficulty", "value": "form", "min": 0, "max": 1 }' },
);

export const directorSchema = z.object({
  format: z.literal(DIRECTOR_FORMAT, { error: `1 or ${DIRECTOR_FORMAT}` }).optional(),
  name: textSchema.optional(),
  description: textSchema.optional(),
  window: integer(1, MAX_WINDOW).optional(),
  inputs: z.array(input, { error: 'a list of inputs in [ ]' }).optional(),
  params: named(
    z.union([number, slider], {
      error: 'a number, or a slider such as { "value": 0.1, "min": 0, "max": 1 }',
    }),
  ),
  presets: named(z.record(z.string(), number, { error: 'values for params, such as { "speed": 0.2 }' })),
  state: named(number),
  steps: z.array(step, { error: 'a list of steps in [ ]' }).optional(),
  outputs: z.array(output, { error: 'a list of one or more outputs in [ ]' }),
});

export type DirectorFields = z.infer<typeof directorSchema>;
