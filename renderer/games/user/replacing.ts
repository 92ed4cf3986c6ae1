import { isList, isObject, sameJson, withValue, type Json, type JsonObject } from '../../../shared/base/json';
import { listWords } from '../../../shared/base/text';
import type { Description, FieldDescription } from '../../../shared/userGames/description';
import type { UserGame } from '../../../shared/userGames/userGame';
import {
  layerReplaceables,
  objectReplaceables,
  stackReplaceables,
  type Replaceables,
  type Replacement,
} from '../../board/replacing';

type Entries = Replaceables['entries'];

/** A choice names a piece by its letter or its label. */
function optionFor({ options }: FieldDescription, entries: Entries, key: string): string | undefined {
  const label = entries.find((entry) => entry.key === key)?.label.toLowerCase();
  return options?.find((option) => option === key || option.toLowerCase() === label);
}

function replacedValue(field: FieldDescription, entries: Entries, keys: Replacement, value: Json): Json {
  const from = [...keys.keys()].find((key) => optionFor(field, entries, key) === value);
  return (from === undefined ? undefined : optionFor(field, entries, keys.get(from)!)) ?? value;
}

/** Settings that are left out of the level are written only if their defaults change. */
function replacedInSettings(
  { fields, lists }: Description,
  entries: Entries,
  document: JsonObject,
  keys: Replacement,
): JsonObject {
  const inGroup = (parts: Readonly<Record<string, FieldDescription>>, group: JsonObject): JsonObject =>
    Object.entries(parts).reduce((next, [name, field]) => {
      const had = group[name] ?? field.default;
      const value = replacedValue(field, entries, keys, had);
      return value === had ? next : withValue(next, [name], value);
    }, group);
  return Object.entries(lists).reduce(
    (next, [name, { item, parts = {}, default: usual }]) => {
      const had = document[name] ?? (usual as Json);
      if (!isList(had)) return next;
      const list = had.map((entry) =>
        item ? replacedValue(item, entries, keys, entry) : isObject(entry) ? inGroup(parts, entry) : entry,
      );
      return sameJson(list, had) ? next : withValue(next, [name], list);
    },
    inGroup(fields, document),
  );
}

function withSettings(description: Description, pieces: Replaceables): Replaceables {
  const { entries } = pieces;
  const namesOne = (field: FieldDescription): boolean =>
    entries.some(({ key }) => optionFor(field, entries, key));
  const naming = [
    ...Object.values(description.fields).filter(namesOne),
    ...Object.values(description.lists).filter(({ item, parts = {} }) =>
      (item ? [item] : Object.values(parts)).some(namesOne),
    ),
  ].map(({ label }) => label);
  if (naming.length === 0) return pieces;
  return {
    ...pieces,
    elsewhere: {
      label: listWords(naming, 'and'),
      replace: (document, keys) => replacedInSettings(description, entries, document, keys),
    },
  };
}

export function replaceablesOf({ description, grid, stacks }: UserGame): Replaceables[] {
  const all = stacks
    ? [stackReplaceables(stacks)]
    : [...grid!.layers.map((_, layer) => layerReplaceables(grid!, layer)), ...objectReplaceables(grid!)];
  return all.filter(({ entries }) => entries.length > 1).map((pieces) => withSettings(description, pieces));
}
