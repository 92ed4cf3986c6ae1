import { isList, isObject, type Json, type JsonObject } from '../base/json';
import { exactDigits } from './exactNumber';
import { ANYTHING, type Shape } from './shape';
import type { Written } from './written';

export interface Style {
  /** One step of indentation. */
  readonly step: string;
  readonly lineEnd: string;
  /** An object of plain values takes one line if they fit into this many characters. */
  readonly smallObject: number;
}

export const STANDARD: Style = { step: '  ', lineEnd: '\n', smallObject: 90 };

/** Where a value stands. `typed` is the same value as a designer wrote it, for its numbers and key order. */
export interface Spot {
  readonly shape: Shape;
  readonly indent: string;
  readonly lastKey?: string;
  readonly typed?: Written;
  /** Inside a value that takes one line. */
  readonly oneLine?: boolean;
}

/** JSON laid out for line diffs. Known keys come in schema order, then the others, then `lastKey`. */
export function layOut(
  document: JsonObject,
  shape: Shape = ANYTHING,
  lastKey?: string,
  typed?: Written,
): string {
  const text = valueText(document, { shape, indent: '', lastKey, typed }, STANDARD, true);
  return `${text}\n`;
}

export function keysInOrder(fields: JsonObject, { shape, lastKey, typed }: Omit<Spot, 'indent'>): string[] {
  const known = [...shape.fields.keys()];
  const rank = (key: string): number =>
    key === lastKey ? known.length + 1 : known.includes(key) ? known.indexOf(key) : known.length;
  // An object lists keys such as "10" first, whatever order they were typed in.
  const asTyped = typed?.inside?.entries.map(({ key }) => key) ?? [];
  return [...new Set([...asTyped, ...Object.keys(fields)])]
    .filter((key) => Object.hasOwn(fields, key) && fields[key] !== undefined)
    .sort((a, b) => rank(a) - rank(b));
}

export function valueText(value: Json, spot: Spot, style: Style, isRoot = false): string {
  const { shape, typed } = spot;
  const oneLine = spot.oneLine || shape.isOneLine;
  const indent = spot.indent + style.step;
  const entries = typed?.inside?.entries ?? [];
  const stack = (brackets: '{}' | '[]', lines: readonly string[]): string => {
    if (lines.length === 0) return brackets;
    const body = lines.map((line) => style.lineEnd + indent + line).join(',');
    return brackets[0] + body + style.lineEnd + spot.indent + brackets[1];
  };
  if (isList(value)) {
    const items = value.map((item, i) =>
      valueText(item ?? null, { shape: shape.item, indent, oneLine, typed: entries.at(i)?.value }, style),
    );
    return oneLine || isFlat(value) ? `[${items.join(', ')}]` : stack('[]', items);
  }
  if (isObject(value)) {
    const typedFields = new Map(entries.map((entry) => [entry.key, entry.value]));
    const lines = keysInOrder(value, spot).map((key) => {
      const field = { shape: shape.field(key), indent, oneLine, typed: typedFields.get(key) };
      return `${JSON.stringify(key)}: ${valueText(value[key]!, field, style)}`;
    });
    const inline = lines.join(', ');
    const isSmall = !isRoot && inline.length <= style.smallObject && Object.values(value).every(isFlat);
    return lines.length > 0 && (oneLine || isSmall) ? `{ ${inline} }` : stack('{}', lines);
  }
  if (typeof value === 'number' && typed?.typed === value) return typed.text;
  return (typeof value === 'string' ? exactDigits(value) : undefined) ?? JSON.stringify(value);
}

/** A single value or a row of numbers. Lists of text, such as grid rows, take a line for each entry. */
function isFlat(value: Json | undefined): boolean {
  if (!isList(value)) return !isObject(value);
  return value.every((item) => item === null || typeof item === 'number' || typeof item === 'boolean');
}
