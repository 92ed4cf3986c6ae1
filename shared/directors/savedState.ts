import { describeIssues, z } from '../base/validation';
import { newerFormatProblem, textSchema } from '../level/format';
import { normalise } from '../level/normalise';
import { parseObject } from '../level/parseJson';
import { shapeOf } from '../level/shape';
import { DirectorError } from './director';

const number = z.number({ error: 'a number' });
const numbers = z.record(z.string(), number, { error: 'a group of numbers in { }' });

const savedStateSchema = z.object({
  format: z.literal(1, { error: '1' }),
  director: textSchema,
  rows: z.int({ error: 'a whole number from 0' }).min(0),
  random: number,
  state: numbers,
  history: z.record(z.string(), z.array(number, { error: 'a list of numbers' }), {
    error: 'a group of lists in { }',
  }),
  outputs: numbers,
});

/** All that a run carries from one row to the next, as plain data. */
export type SavedState = z.infer<typeof savedStateSchema>;

/** Throws a `DirectorError`. */
export function readSavedState(text: string): SavedState {
  const parsed = parseObject(text);
  if (parsed.problem !== undefined) throw new DirectorError(parsed.problem);
  const document = normalise(parsed.value, shapeOf(savedStateSchema));
  // A director, given here by mistake, has a format number of its own.
  const newer = Array.isArray(document.outputs) ? undefined : newerFormatProblem(document);
  if (newer !== undefined) throw new DirectorError(newer);
  const { data, error } = savedStateSchema.safeParse(document);
  if (error) {
    throw new DirectorError(
      `It is not a director's saved state: ${describeIssues(document, error.issues)[0].message}`,
    );
  }
  return data;
}
