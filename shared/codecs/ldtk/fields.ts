import { isList, isObject, valueAt, type Json, type JsonObject } from '../../base/json';
import { parseJson } from '../../level/parseJson';
import { Refusal } from '../codec';
import { quoted } from '../maps/validate';
import type { Definitions } from './definitions';
import type { Field, FieldDef } from './model';

export const JSON_MODE = 'LangJson';

/** The help of a field that we wrote. It gives the key, which an identifier may be unable to spell. */
export function docFor(key: string): string {
  return `Levelwright reads this as ${JSON.stringify(key)}.`;
}

function keyIn(def: FieldDef | undefined): string | undefined {
  const parsed = parseJson(/^Levelwright reads this as (".*")\.$/s.exec(def?.doc ?? '')?.[1] ?? '');
  return parsed.problem === undefined && typeof parsed.value === 'string' ? parsed.value : undefined;
}

function valueOf(field: Field, def: FieldDef | undefined, isOurs: boolean): Json | undefined {
  const { __value: value, __identifier: name, realEditorValues } = field;
  if (value === null) return undefined;
  // A switch cannot be empty, so one that nobody has set stands for a key that the level does not have.
  const usual = valueAt(def?.defaultOverride, ['params', 0]) ?? false;
  if (isOurs && typeof value === 'boolean' && value === usual && !realEditorValues.some(isObject))
    return undefined;
  if (def?.textLanguageMode !== JSON_MODE || typeof value !== 'string') return value;
  const parsed = parseJson(value);
  if (parsed.problem === undefined) return parsed.value;
  if (!isOurs) return value;
  throw new Refusal(`The field ${quoted(name)} is not JSON. ${parsed.problem.replace('The file', 'It')}`);
}

/** `links` has the iid of each entity that a reference leads to. An empty field is left out. */
export function readFields(
  fields: readonly Field[],
  definitions: Definitions,
): { values: JsonObject; links: Record<string, string[]> } {
  const values: [string, Json][] = [];
  const links: [string, string[]][] = [];
  for (const field of fields) {
    const def = definitions.fields.get(field.defUid);
    const key = keyIn(def);
    const value = valueOf(field, def, key !== undefined);
    if (value === undefined) continue;
    const name = key ?? field.__identifier;
    if (field.__type === 'EntityRef' || field.__type === 'Array<EntityRef>') {
      const ends = (isList(value) ? value : [value])
        .filter((end) => end !== null)
        .map((end) => valueAt(end, ['entityIid']));
      if (!ends.every((iid) => typeof iid === 'string'))
        throw new Refusal(`The field ${quoted(name)} has a reference with no "entityIid".`);
      if (ends.length > 0) links.push([name, ends]);
    } else values.push([name, value]);
  }
  return { values: Object.fromEntries(values), links: Object.fromEntries(links) };
}
