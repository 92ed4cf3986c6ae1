import { isList, isObject, type Json, type JsonObject } from '../base/json';
import { exactDigits } from './exactNumber';
import { ANYTHING, type Shape } from './shape';

/**
 * Respells what people type into what the schema expects. It never adds, drops or guesses: a value
 * with no single clear reading stays as it is, for the validator to report.
 */
export function normalise(document: JsonObject, shape: Shape): JsonObject {
  const keys = spelledKeys(Object.keys(document), shape);
  return Object.fromEntries(
    Object.values(document).map((value, i) => [
      keys[i],
      value === undefined ? value : normaliseValue(value, shape.field(keys[i])),
    ]),
  );
}

/** The keys of one object as the schema spells them, unless two would then be the same. */
export function spelledKeys(keys: readonly string[], shape: Shape): string[] {
  const taken = new Set(keys);
  const known = [...shape.fields.keys()];
  return keys.map((typed) => {
    const match = matchWord(typed, known);
    const key = match === undefined || taken.has(match) ? typed : match;
    taken.add(key);
    return key;
  });
}

/** The word that was meant, whatever the case and the spaces around it. */
export function matchWord(typed: string, words: readonly string[]): string | undefined {
  if (words.includes(typed)) return typed;
  const wanted = plain(typed).toLowerCase();
  return words.find((word) => word.toLowerCase() === wanted);
}

function normaliseValue(value: Json, shape: Shape): Json {
  if (shape === ANYTHING) return value;
  if (isObject(value)) return normalise(value, shape);
  if (isList(value)) {
    const letters = shape.gridLetters;
    return value.map((item) =>
      letters !== undefined && typeof item === 'string'
        ? gridRow(item, letters)
        : normaliseValue(item, shape.item),
    );
  }
  if (typeof value !== 'string') return value;
  if (shape.allows('string')) return matchWord(value, shape.words) ?? value;
  const truth = shape.allows('boolean') ? matchWord(value, ['true', 'false']) : undefined;
  if (truth) return truth === 'true';
  if (shape.allows('number') || shape.allows('integer')) return readNumber(value, shape.isShare) ?? value;
  return value;
}

/** Trimmed, and with the full-width letters and digits of East Asian keyboards as their ASCII twins. */
export function plain(typed: string): string {
  return typed.trim().replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
}

function gridRow(row: string, letters: string): string {
  const spell = (typed: string): string =>
    [typed, typed.toUpperCase(), typed.toLowerCase()].find(
      (one) => one.length === 1 && letters.includes(one),
    ) ?? typed;
  return [...plain(row)].map(spell).join('');
}

/** A number as people type it, with a decimal point or comma, and for a share also as a percentage. */
export function readNumber(typed: string, isShare: boolean): number | undefined {
  const text = plain(exactDigits(typed) ?? typed).replace('−', '-');
  const match = /^([+-]?(?:\d+(?:[.,]\d+)?|[.,]\d+))(?:([eE][+-]?\d+)|\s*(%))?$/.exec(text);
  if (!match) return undefined;
  const [, digits, exponent = '', percentSign] = match;
  // "1,000" is one in some countries and a thousand in others.
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits) || (percentSign && !isShare)) return undefined;
  // Moving the exponent gives exactly the number that "0.07" would; dividing by 100 may not.
  const value = Number(digits.replace(',', '.') + (percentSign ? 'e-2' : exponent));
  return Number.isFinite(value) ? value : undefined;
}
