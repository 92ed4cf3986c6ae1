import fc from 'fast-check';
import { expect } from 'vitest';
import { decodeText } from '../../shared/base/decode';
import {
  isList,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../shared/base/json';

/** `LEVELWRIGHT_FUZZ=50` tries fifty times as many files. */
const TIMES = Number(process.env.LEVELWRIGHT_FUZZ ?? 1);
export const LONG_ENOUGH = { timeout: 60_000 * TIMES };

const ODD_NUMBERS = [
  0,
  -0,
  -1,
  1,
  2,
  0.5,
  1.5,
  7,
  33,
  99,
  100,
  256,
  1001,
  65_536,
  2 ** 31,
  2 ** 53,
  1e308,
  -1e308,
  5e-324,
];
const ODD_WORDS = [
  '',
  ' ',
  '3',
  '1,5',
  '86%',
  '1e999',
  'TRUE',
  '..',
  '/',
  '橋',
  '=1+1',
  '\0',
  '\ud800',
  'x'.repeat(300),
];
/** Every object answers to these, so a lookup by a user's word may find one. */
const INHERITED = ['__proto__', 'constructor', 'toString', 'valueOf', 'length'];
const ODD_VALUES: Json[] = [null, true, false, [], {}, [[]], [null], [{}], [0], ...ODD_WORDS, ...INHERITED];
const SCRAPS = [
  ...'{}[]",;:.-\\/*%()\t\r\n\0\uFEFF0123456789eé',
  '//',
  '/*',
  '\n=======\n',
  '1e999',
  'null',
  '\\u',
];

type Edit<T> = (value: T) => T;
const anywhere = fc.nat();
const pick = <T>(items: readonly T[], n: number) => items[n % items.length];

function pathsIn(value: Json | undefined, path: JsonPath = []): JsonPath[] {
  if (typeof value !== 'object' || value === null) return [path];
  const keys = isList(value) ? [...value.keys()] : Object.keys(value);
  return [path, ...keys.flatMap((key) => pathsIn(valueAt(value, [key]), [...path, key]))];
}

/** Something of the same type, which gets past validation more often than an odd value does. */
function nudged(value: Json | undefined, n: number): Json | undefined {
  if (typeof value === 'number') return n % 2 ? pick(ODD_NUMBERS, n >> 1) : value + ((n >> 1) % 5) - 2;
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') {
    const at = n % (value.length + 1);
    return value.slice(0, at) + (pick([...value, '.'], n >> 8) ?? '') + value.slice(at + 1);
  }
  if (!isList(value)) return undefined;
  const twice = [...value, ...value];
  return pick([[], value.slice(0, 1), value.toReversed(), twice, [...twice, ...twice, ...twice]], n);
}

const valueEdit: fc.Arbitrary<Edit<JsonObject>> = fc
  .tuple(anywhere, anywhere, fc.nat(9))
  .map(([place, n, kind]) => (document) => {
    const paths = pathsIn(document).slice(1);
    if (paths.length === 0) return document;
    const path = pick(paths, place);
    const value = valueAt(document, path);
    if (kind < 4) return withValue(document, path, nudged(value, n));
    if (kind < 6) return withValue(document, path, pick(ODD_VALUES, n));
    if (kind < 7) return withValue(document, path, undefined);
    if (kind < 8) return withValue(document, path, valueAt(document, pick(paths, n)));
    const like = pick(
      paths.filter((other) => other.at(-1) === path.at(-1) || other.length === path.length),
      n,
    );
    if (kind < 9 || typeof path.at(-1) === 'number')
      return withValue(document, path, valueAt(document, like));
    const renamed = [...path.slice(0, -1), pick([...INHERITED, ...ODD_WORDS], n)];
    return withValue(withValue(document, path, undefined), renamed, value);
  });

const byteEdit: fc.Arbitrary<Edit<Buffer>> = fc
  .tuple(anywhere, anywhere, fc.nat(7))
  .map(([place, n, kind]) => (bytes) => {
    const at = place % (bytes.length + 1);
    const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
    const scrap = Buffer.from(pick(SCRAPS, n));
    const ways = [
      [before],
      [before, Buffer.of(n % 256), after.subarray(1)],
      [before, after.subarray(1)],
      [before, after.subarray(n % 60)],
      [before, after.subarray(0, n % 60), after],
      [before, scrap, after],
      [before, scrap, after.subarray(1)],
      [before, Buffer.from(String(n % 10)), after.subarray(1)],
    ];
    return Buffer.concat(ways[kind]);
  });

function edited<T>(samples: readonly T[], edit: fc.Arbitrary<Edit<T>>): fc.Arbitrary<T> {
  return fc
    .tuple(fc.noBias(fc.constantFrom(...samples)), fc.array(fc.noBias(edit), { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) => edits.reduce((value, one) => one(value), sample));
}

export const damagedValues = (samples: readonly JsonObject[]) => edited(samples, valueEdit);
export const damagedBytes = (samples: readonly (string | Uint8Array)[]) =>
  edited<Buffer>(
    samples.map((sample) => Buffer.from(sample)),
    byteEdit,
  );

/** What a reader is handed: bytes that are not text are refused before it, with their line. */
export function damagedText(samples: readonly string[]): fc.Arbitrary<string> {
  return damagedBytes(samples).map((bytes) => {
    const decoded = decodeText(bytes);
    if ('text' in decoded) return decoded.text;
    expect(decoded.problem).toMatch(/^Line \d+ /);
    return bytes.toString();
  });
}

export function damagedJson(samples: readonly JsonObject[]): fc.Arbitrary<string> {
  const textOf = (document: JsonObject) => JSON.stringify(document, null, 1);
  return fc.noBias(
    fc.oneof(
      { weight: 3, arbitrary: damagedValues(samples).map(textOf) },
      { weight: 1, arbitrary: damagedText(samples.map(textOf)) },
    ),
  );
}

/** The words of JavaScript and of the validator, which mean nothing to a designer. */
const LEAKS =
  /\bundefined\b|\bNaN\b|\[object |Cannot read prop|is not a function|not iterable|Invalid (input|key|option|string)|Too (big|small):|\n\s+at /;

export function expectClear(message: string | undefined) {
  expect(message).toMatch(/\p{L}{2}/u);
  expect(message).not.toMatch(LEAKS);
}

/** Every number is finite, and no text has a hole in it. */
export function expectSound(result: unknown) {
  JSON.stringify(result, (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`"${key}" is ${value}.`);
    if (typeof value === 'string' && LEAKS.test(value)) throw new Error(`"${key}" is "${value}".`);
    return value;
  });
}

/** Thrown by `attempt` for a reader that answers with a message instead of throwing one. */
export class Refused extends Error {}

/**
 * Each input must be used or be refused with a clear message of one of the `refusals`; any other error fails. Both
 * must happen, so that damage which is too mild or too heavy cannot pass unnoticed.
 */
export async function fuzz<T>(
  inputs: fc.Arbitrary<T>,
  { count, refusals = [] }: { count: number; refusals?: (new () => Error)[] },
  attempt: (input: T) => unknown,
) {
  const seen = { used: 0, refused: 0 };
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await attempt(input);
      seen.used++;
    } catch (error) {
      if (![Refused, ...refusals].some((kind) => error instanceof kind)) throw error;
      expectClear((error as Error).message);
      seen.refused++;
    }
  });
  await fc.assert(property, { seed: 11, numRuns: count * TIMES });
  expect(Math.min(seen.used, seen.refused), JSON.stringify(seen)).toBeGreaterThan(count / 20);
}
