import { sameJson, type JsonObject } from '../base/json';
import { fieldPatch, numberChange, valuesNear, type Edit } from '../core/edits';
import type { FieldDescription, ListDescription } from './description';
import { newItem, type FieldValue, type ListItem } from './settings';

const STEPS_TRIED = 3;

interface ValueChange {
  readonly description: string;
  readonly to: FieldValue;
  readonly size: number;
}

/** The values near `value`. `what` names the setting in a sentence. */
export function* valueChanges(
  what: string,
  field: FieldDescription,
  value: FieldValue,
): Generator<ValueChange> {
  const { min = 0, max = 0, step, options = [] } = field;
  if (typeof value === 'boolean')
    yield { description: `Switch ${what} ${value ? 'off' : 'on'}`, to: !value, size: 1 };
  for (const to of options) if (to !== value) yield { description: `Set ${what} to ${to}`, to, size: 1 };
  if (typeof value !== 'number') return;
  for (const steps of valuesNear(0, -STEPS_TRIED, STEPS_TRIED)) {
    const to = Number((value + steps * step).toPrecision(12));
    if (to >= min && to <= max)
      yield { description: numberChange(what, value, to), to, size: Math.abs(steps) };
  }
}

export function* fieldEdits(
  document: JsonObject,
  name: string,
  field: FieldDescription,
  value: FieldValue,
): Generator<Edit> {
  for (const { description, to, size } of valueChanges(`“${field.label}”`, field, value))
    yield { description, size, kind: `field ${name}`, ...fieldPatch(document, [name], to) };
}

/** Changing an entry, swapping it with the next, removing it, and adding one at the end. */
export function* listEdits(
  document: JsonObject,
  name: string,
  list: ListDescription,
  read: readonly ListItem[],
): Generator<Edit> {
  // The entries as written keep the designer's own keys.
  const items = (document[name] as readonly ListItem[] | undefined) ?? read;
  const entry = (i: number): string => `entry ${i + 1} of “${list.label}”`;
  const edit = (
    kind: string,
    description: string,
    to: readonly ListItem[],
    touched: number[],
    size = 1,
  ): Edit => ({
    ...{ description, size, kind: `${kind} ${name}`, document: { ...document, [name]: to } },
    touches: { fields: touched.map((i) => [name, i]) },
  });
  for (const [i, item] of read.entries()) {
    if (typeof item !== 'object') {
      for (const { description, to, size } of valueChanges(entry(i), list.item!, item))
        yield edit('change', description, items.with(i, to), [i], size);
      continue;
    }
    for (const [part, field] of Object.entries(list.parts!)) {
      for (const { description, to, size } of valueChanges(
        `“${field.label}” of ${entry(i)}`,
        field,
        item[part],
      ))
        yield edit(
          'change',
          description,
          items.with(i, { ...(items[i] as typeof item), [part]: to }),
          [i],
          size,
        );
    }
  }
  for (let i = 0; i + 1 < items.length; i++) {
    if (sameJson(read[i], read[i + 1])) continue;
    yield edit('swap', `Swap ${entry(i)} with the next`, items.toSpliced(i, 2, items[i + 1], items[i]), [
      i,
      i + 1,
    ]);
  }
  if (items.length > list.min)
    for (const i of items.keys()) yield edit('remove', `Remove ${entry(i)}`, items.toSpliced(i, 1), [i], 1.5);
  if (items.length >= list.max) return;
  for (const item of list.item?.options ?? [newItem(list)]) {
    const what = typeof item === 'object' || item === '' ? 'an entry' : String(item);
    yield edit('add', `Add ${what} to the end of “${list.label}”`, [...items, item], [items.length], 1.5);
  }
}
