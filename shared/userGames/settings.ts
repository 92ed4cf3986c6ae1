import { isList, isObject, type Json } from '../base/json';
import { mapValues } from '../base/records';
import { integer, oneOf, z } from '../base/validation';
import type { FieldDescription, ListDescription } from './descriptionSchema';

export type FieldValue = number | boolean | string;
export type ListItem = FieldValue | Readonly<Record<string, FieldValue>>;

export function isWhole(setting: FieldDescription): boolean {
  return typeof setting.default === 'number' && Number.isInteger(setting.step);
}

function valueSchema(field: FieldDescription): z.ZodType {
  const { default: usual, min = 0, max = 0, options } = field;
  if (typeof usual === 'boolean') return z.boolean({ error: 'true or false' });
  if (options) return oneOf(options as [string, ...string[]]);
  if (typeof usual === 'string') return z.string({ error: 'text in quotes' });
  return isWhole(field)
    ? integer(min, max)
    : z
        .number({ error: `a number from ${min} to ${max}` })
        .min(min)
        .max(max);
}

export function settingsShape(settings: Readonly<Record<string, FieldDescription>>): z.ZodRawShape {
  return mapValues(settings, (one) =>
    valueSchema(one)
      .optional()
      .describe(one.description ?? one.label),
  );
}

export function listSchema({ item, parts = {}, min, max }: ListDescription): z.ZodType {
  const entry = item
    ? valueSchema(item)
    : z.object(settingsShape(parts), { error: 'a group of fields in { }' }).meta({ oneLine: true });
  return z
    .array(entry, { error: `a list of ${min === max ? max : `${min} to ${max}`} in [ ]` })
    .min(min)
    .max(max);
}

/** What a new entry of a list holds. */
export function newItem({ item, parts = {} }: ListDescription): ListItem {
  return item ? item.default : mapValues(parts, (part) => part.default);
}

/** A list as a level has it, with the defaults filled in. */
export function readList(list: ListDescription, written: Json | undefined): ListItem[] {
  const { parts } = list;
  return (isList(written) ? written : (list.default as readonly Json[])).map((item) =>
    parts
      ? mapValues(
          parts,
          (part, name) => ((isObject(item) ? item[name] : undefined) ?? part.default) as FieldValue,
        )
      : (item as FieldValue),
  );
}
