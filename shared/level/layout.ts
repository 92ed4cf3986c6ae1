import { isList, isObject, type Json, type JsonObject } from '../core/json';
import { exactDigits } from './exactNumber';
import { ANYTHING, type Shape } from './shape';

const INDENT = '  ';
const SMALL_OBJECT_LENGTH = 90;

/** JSON laid out for line diffs. Known keys come in schema order, then the others, then `lastKey`. */
export function layOut(document: JsonObject, shape: Shape = ANYTHING, lastKey?: string): string {
  return `${stack('{}', fieldLines(document, shape, '', lastKey), '')}\n`;
}

function fieldLines(fields: JsonObject, shape: Shape, indent: string, lastKey?: string): string[] {
  const known = [...shape.fields.keys()];
  const rank = (key: string): number =>
    key === lastKey ? known.length + 1 : known.includes(key) ? known.indexOf(key) : known.length;
  return Object.entries(fields)
    .filter((entry): entry is [string, Json] => entry[1] !== undefined)
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([key, value]) => `${JSON.stringify(key)}: ${valueText(value, shape.field(key), indent + INDENT)}`);
}

function valueText(value: Json, shape: Shape, indent: string): string {
  if (isList(value)) {
    const items = value.map((item) => valueText(item ?? null, shape.item, indent + INDENT));
    return isFlat(value) ? `[${items.join(', ')}]` : stack('[]', items, indent);
  }
  if (isObject(value)) {
    const lines = fieldLines(value, shape, indent);
    const inline = lines.join(', ');
    const isSmall =
      lines.length > 0 && inline.length <= SMALL_OBJECT_LENGTH && Object.values(value).every(isFlat);
    return isSmall ? `{ ${inline} }` : stack('{}', lines, indent);
  }
  return (typeof value === 'string' ? exactDigits(value) : undefined) ?? JSON.stringify(value);
}

/** A single value or a row of numbers. Lists of text, such as grid rows, take a line for each entry. */
function isFlat(value: Json | undefined): boolean {
  if (!isList(value)) return !isObject(value);
  return value.every((item) => item === null || typeof item === 'number' || typeof item === 'boolean');
}

function stack(brackets: '{}' | '[]', lines: readonly string[], indent: string): string {
  if (lines.length === 0) return brackets;
  return `${brackets[0]}\n${lines.map((line) => indent + INDENT + line).join(',\n')}\n${indent}${brackets[1]}`;
}
