import { distance } from 'fastest-levenshtein';
import type { Finding } from '../core/finding';
import type { Game } from '../core/game';
import { isList, isObject, type Json, type JsonObject, type JsonPath } from '../base/json';
import { describePath } from '../base/validation';
import { levelSchema } from './envelope';
import { ANYTHING, shapeOf, type Shape } from './shape';

/** Up to this length, one changed letter often makes another real word: "note" and "node". */
const SHORT_KEY = 4;

/** Warns of each unknown key that is one slip from a known one. Other unknown keys are the user's own. */
export function typoFindings(game: Game, document: JsonObject): Finding[] {
  return [...typosIn({ ...document, report: undefined }, shapeOf(levelSchema(game)), [])];
}

export function* typosIn(value: Json | undefined, shape: Shape, path: JsonPath): Generator<Finding> {
  if (shape === ANYTHING) return;
  if (isList(value)) {
    for (const [i, item] of value.entries()) yield* typosIn(item, shape.item, [...path, i]);
  } else if (isObject(value)) {
    for (const [key, child] of Object.entries(value)) {
      const meant = shape.fields.has(key) ? undefined : resembledKey(key, [...shape.fields.keys()], value);
      if (meant !== undefined) yield typoFinding([...path, key], meant);
      yield* typosIn(child, shape.field(key), [...path, key]);
    }
  }
}

/** The known key that `key` was probably meant to be. One that `siblings` lacks is the likelier. */
export function resembledKey(
  key: string,
  known: readonly string[],
  siblings: JsonObject = {},
): string | undefined {
  const isPresent = (name: string): boolean => Object.hasOwn(siblings, name);
  const typed = key.trim().toLowerCase();
  const close = known.filter((name) => isSlip(typed, name.toLowerCase(), isPresent(name)));
  return close.find((name) => !isPresent(name)) ?? close[0];
}

function isSlip(typed: string, known: string, knownIsPresent: boolean): boolean {
  if (typed === known) return true;
  if (Math.min(typed.length, known.length) < 3 || Math.abs(typed.length - known.length) > 1) return false;
  if (isSwap(typed, known)) return true;
  if (distance(typed, known) !== 1) return false;
  if (known.length > SHORT_KEY) return true;
  return !knownIsPresent && Math.max(typed.length, known.length) >= SHORT_KEY;
}

function isSwap(typed: string, known: string): boolean {
  const at = [...known].findIndex((letter, i) => letter !== typed[i]);
  return at >= 0 && typed === known.slice(0, at) + known.charAt(at + 1) + known[at] + known.slice(at + 2);
}

function typoFinding(path: JsonPath, meant: string): Finding {
  return {
    code: 'unknown-key',
    severity: 'warning',
    title: 'A field may be misspelt',
    message: `${describePath(path)} is not a known field; did you mean "${meant}"?`,
    why: 'An unknown field is kept in the file but has no effect on the level.',
    fix: `Rename it to "${meant}" in the file, or give it a name that is clearly your own.`,
    place: { fields: [path] },
  };
}
