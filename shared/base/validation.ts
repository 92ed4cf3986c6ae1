import { z } from 'zod';
import { isList, isObject, valueAt, type JsonPath } from './json';
import { listWords } from './text';

// Schemas are built from this module's `z`, so none is compiled with `eval`, which the page forbids.
z.config({ jitless: true });
export { z };

export function integer(min: number, max: number): z.ZodInt {
  return z
    .int({ error: `a whole number from ${min} to ${max}` })
    .min(min)
    .max(max);
}

export function oneOf<const T extends readonly [string, ...string[]]>(
  words: T,
): z.ZodEnum<{ [Word in T[number]]: Word }> {
  return z.enum(words, { error: listWords(words, 'or') });
}

/** A path as a designer reads it: `"count" of "buttons" entry 3`. */
export function describePath(path: JsonPath): string {
  const parts: string[] = [];
  for (const key of path) {
    if (typeof key === 'number') parts[0] = `${parts[0] ?? 'list'} entry ${key + 1}`;
    else parts.unshift(`"${key}"`);
  }
  return parts.join(' of ') || 'The file';
}

const LONGEST_VALUE = 40;

export function describeValue(value: unknown): string {
  if (value === undefined) return 'missing';
  if (isList(value)) {
    if (value.length === 0) return 'an empty list';
    const numbers = value.filter((item) => typeof item === 'number');
    const spelled = `[${numbers.join(', ')}]`;
    return numbers.length === value.length && spelled.length <= LONGEST_VALUE
      ? `the list ${spelled}`
      : `a list of ${value.length}`;
  }
  if (isObject(value)) return 'a group of fields in { }';
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE - 1)}…` : text;
}

export interface Problem {
  readonly path: JsonPath;
  readonly message: string;
}

const TYPES: Readonly<Record<string, string | undefined>> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
};

/** A schema with no `error` text of its own would speak in the validator's words. */
function allowedBy(issue: z.core.$ZodIssue): string {
  if (issue.code !== 'invalid_type' || !issue.message.startsWith('Invalid input')) return issue.message;
  return TYPES[issue.expected] ?? 'a group of fields in { }';
}

/** Says where, what was found and what is allowed. Each schema's `error` text names what it allows. */
export function describeIssues(root: unknown, issues: readonly z.core.$ZodIssue[]): Problem[] {
  const problems = new Map<string, Problem>();
  for (const issue of issues) {
    const path = issue.path as JsonPath;
    const message = `${describePath(path)} is ${describeValue(valueAt(root, path))}; it must be ${allowedBy(issue)}.`;
    problems.set(message, { path, message });
  }
  return [...problems.values()];
}
