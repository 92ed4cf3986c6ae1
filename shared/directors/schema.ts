import { integer, z } from '../core/validation';
import { formatSchema, textSchema } from '../level/format';

export const DEFAULT_WINDOW = 10;
export const MAX_WINDOW = 1000;

const number = z.number({ error: 'a number' });
const range = { min: number.optional(), max: number.optional() };
const label = textSchema.optional();
const formula = z.union([z.string(), z.number()], { error: 'a formula in quotes, such as "mean(won)"' });

function named<T extends z.ZodType>(entry: T): z.ZodOptional<z.ZodRecord<z.ZodString, T>> {
  return z.record(z.string(), entry, { error: 'a group of names in { }' }).optional();
}

const input = z.object(
  {
    label,
    ...range,
    default: number.optional(),
    values: z.array(number, { error: 'a list of one or more numbers' }).min(1).optional(),
  },
  { error: 'an input such as { "min": 0, "max": 1 }' },
);

const slider = z.object({
  label,
  value: number,
  ...range,
  step: z.number({ error: 'a number above 0' }).positive().optional(),
});

const output = z.object(
  {
    label,
    value: formula,
    ...range,
    names: z.array(textSchema, { error: 'a list of words, for the values 0, 1, 2 and so on' }).optional(),
  },
  { error: 'an output such as { "value": "difficulty", "min": 0, "max": 1 }' },
);

export const directorSchema = z.object({
  format: formatSchema,
  name: textSchema.optional(),
  description: textSchema.optional(),
  window: integer(1, MAX_WINDOW).optional(),
  inputs: named(input),
  params: named(
    z.union([number, slider], {
      error: 'a number, or a slider such as { "value": 0.1, "min": 0, "max": 1 }',
    }),
  ),
  presets: named(z.record(z.string(), number, { error: 'values for params, such as { "speed": 0.2 }' })),
  state: named(number),
  steps: named(formula),
  outputs: z.record(z.string(), output, { error: 'a group of one or more outputs in { }' }),
});

export type DirectorFields = z.infer<typeof directorSchema>;
