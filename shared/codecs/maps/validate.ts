import type { JsonObject } from '../../base/json';
import { describeIssues, z } from '../../base/validation';
import { parseObject } from '../../level/parseJson';
import { Refusal, type SourceFile } from '../codec';

const FARTHEST = 2 ** 31;
const NUMERAL = /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$/i;

/** XML gives every number as text. */
export function numberIn(value: unknown): unknown {
  return typeof value === 'string' && NUMERAL.test(value) ? Number(value) : value;
}

export function whole(min: number, max = FARTHEST): z.ZodType<number> {
  const range = max === FARTHEST ? `, ${min} or more` : ` from ${min} to ${max}`;
  const error = `a whole number${min === -FARTHEST ? '' : range}`;
  return z.preprocess(numberIn, z.int({ error }).min(min).max(max));
}

export const anyWhole = whole(-FARTHEST);
export const decimal = z.preprocess(numberIn, z.number({ error: 'a number' }).min(-FARTHEST).max(FARTHEST));
export const text = z.string({ error: 'text' });

const TRUTHS = new Map<unknown, boolean>([
  ...[1, '1', 'true'].map((word) => [word, true] as const),
  ...[0, '0', 'false'].map((word) => [word, false] as const),
]);
export const flag = z.preprocess(
  (value) => TRUTHS.get(value) ?? value,
  z.boolean({ error: 'true or false' }),
);

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (error) throw new Refusal(describeIssues(value, error.issues.slice(0, 1))[0].message);
  return data;
}

export function jsonIn(file: SourceFile): JsonObject {
  const parsed = parseObject(file.text());
  if (parsed.problem !== undefined) throw new Refusal(parsed.problem);
  return parsed.value;
}

/** Puts `place`, such as `Layer "Walls"`, before any refusal. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
  }
}

export function quoted(name: string): string {
  return `“${name.length > 60 ? `${name.slice(0, 59)}…` : name}”`;
}
