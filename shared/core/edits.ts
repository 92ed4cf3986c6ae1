import type { Cell, Place } from './finding';
import { EMPTY } from './grid';
import { withValue, type Json, type JsonObject, type JsonPath } from '../base/json';

/** A level one small change away. */
export interface Edit {
  /** An instruction to the designer, with no full stop. No two edits of a level share one. */
  readonly description: string;
  /** What sort of change it is. A list of suggestions holds only a few of each. */
  readonly kind: string;
  /** How much a designer would feel it: about 1 for one cell, or one step of a number. */
  readonly size: number;
  readonly document: JsonObject;
  readonly touches: Place;
}

/** The likeliest edits come first, since a search may be stopped early. Every one of them parses. */
export type Edits<Level = unknown> = (document: JsonObject, level: Level) => Iterable<Edit>;

type Patch = Pick<Edit, 'document' | 'touches'>;

/** Replaces one field, or removes it when `value` is undefined. */
export function fieldPatch(document: JsonObject, path: JsonPath, value: Json | undefined): Patch {
  return { document: withValue(document, path, value), touches: { fields: [path] } };
}

/** Replaces one cell of the layer `field`. `rows` is that layer, also when the document leaves it out. */
export function cellPatch(
  document: JsonObject,
  field: string,
  rows: readonly string[],
  [x, y]: Cell,
  letter: string,
): Patch {
  const painted = rows.with(y, rows[y].slice(0, x) + letter + rows[y].slice(x + 1));
  return { document: withValue(document, [field], painted), touches: { cells: [[x, y]] } };
}

export function withoutEmptyLayer(document: JsonObject, field: string): JsonObject {
  const isEmpty = (document[field] as readonly string[]).every((row) => row === EMPTY.repeat(row.length));
  return isEmpty ? withValue(document, [field], undefined) : document;
}

/** The other whole numbers from `min` to `max` within `reach` of `value`, nearest first. */
export function valuesNear(value: number, min: number, max: number, reach = max - min): number[] {
  return Array.from({ length: reach }, (_, i) => [value - i - 1, value + i + 1])
    .flat()
    .filter((other) => other >= min && other <= max);
}

/** "Raise the move budget from 3 to 4". */
export function numberChange(what: string, from: number, to: number): string {
  return `${to > from ? 'Raise' : 'Lower'} ${what} from ${from} to ${to}`;
}
