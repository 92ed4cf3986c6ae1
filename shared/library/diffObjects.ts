import { isList, sameJson, type Json, type JsonObject } from '../base/json';
import { capitalise, listWords } from '../base/text';
import { cellName } from '../core/finding';
import {
  OBJECTS,
  extentOf,
  objectName,
  readEntries,
  type ObjectSpecs,
  type PlacedObject,
} from '../core/objects';
import { diffFields } from './diffFields';

/** `before` is absent for an added object, and `after` for a removed one. */
export interface ObjectChange {
  readonly before?: PlacedObject;
  readonly after?: PlacedObject;
  readonly description: string;
}

interface Entry {
  readonly object: PlacedObject;
  readonly written: JsonObject;
}

type Shift = Readonly<{ x: number; y: number }>;

function entriesOf(specs: ObjectSpecs, document: JsonObject): Entry[] | undefined {
  const { [OBJECTS]: written = [] } = document;
  const objects = readEntries(specs, document);
  if (!isList(written) || objects.includes(undefined)) return undefined;
  return objects.map((object, i) => ({ object: object!, written: written[i] as JsonObject }));
}

/** Which object of the second level each of the first has become. The surest signs are read first. */
function pairUp(from: readonly Entry[], to: readonly Entry[], shift: Shift): Map<Entry, Entry> {
  const distance = ({ object: a }: Entry, { object: b }: Entry): number =>
    Math.abs(a.x + shift.x - b.x) + Math.abs(a.y + shift.y - b.y);
  const looksAlike = ({ object: a }: Entry, { object: b }: Entry): boolean =>
    a.width === b.width &&
    a.height === b.height &&
    a.direction === b.direction &&
    sameJson(a.properties, b.properties);
  const isNameless = (a: Entry, b: Entry): boolean =>
    a.written.id === undefined || b.written.id === undefined;
  const signs: ((a: Entry, b: Entry) => boolean)[] = [
    (a, b) => distance(a, b) === 0 && a.object.id === b.object.id && looksAlike(a, b),
    (a, b) => distance(a, b) === 0 && looksAlike(a, b),
    (a, b) => !isNameless(a, b) && a.object.id === b.object.id,
    (a, b) => distance(a, b) === 0,
    (a, b) => isNameless(a, b) && looksAlike(a, b),
  ];
  const pairs = new Map<Entry, Entry>();
  const free = new Set(to);
  for (const sign of signs) {
    for (const a of from.filter((one) => !pairs.has(one))) {
      const [nearest] = [...free]
        .filter((b) => a.object.type === b.object.type && sign(a, b))
        .sort((b, c) => distance(a, b) - distance(a, c));
      if (free.delete(nearest)) pairs.set(a, nearest);
    }
  }
  return pairs;
}

/**
 * Objects that were added, removed or changed, whatever their order. One that only went along with a resized grid's
 * `shift` has not moved. Undefined if an entry cannot be read as an object.
 */
export function diffObjects(
  specs: ObjectSpecs,
  first: JsonObject,
  second: JsonObject,
  shift: Shift = { x: 0, y: 0 },
): ObjectChange[] | undefined {
  const [from, to] = [entriesOf(specs, first), entriesOf(specs, second)];
  if (!from || !to) return undefined;
  const pairs = pairUp(from, to, shift);
  const becomes = new Map([...pairs].map(([a, b]) => [a.object.id, b.object.id]));
  const namesIn = (entries: readonly Entry[], ids: readonly string[]): string => {
    const names = ids.map((id) => {
      const target = entries.find(({ object }) => object.id === id);
      return target ? objectName(specs, target.object) : `"${id}"`;
    });
    return listWords(names, 'and') || 'nothing';
  };

  function* differences(a: Entry, b: Entry): Generator<string> {
    const [old, now] = [a.object, b.object];
    const { properties, links } = specs[old.type];
    if (old.x + shift.x !== now.x || old.y + shift.y !== now.y) yield `moved to ${cellName([now.x, now.y])}`;
    if (old.direction !== now.direction) yield `turned to face ${now.direction}`;
    if (!sameJson(extentOf(old), extentOf(now)))
      yield `resized from ${old.width} × ${old.height} to ${now.width} × ${now.height}`;
    for (const [name, { label }] of Object.entries(properties)) {
      if (old.properties[name] !== now.properties[name])
        yield `“${label}” ${old.properties[name]} → ${now.properties[name]}`;
    }
    for (const [name, { label }] of Object.entries(links)) {
      const kept = old.links[name].map((id) => becomes.get(id) ?? id);
      if (!sameJson(kept.sort(), [...now.links[name]].sort()))
        yield `“${label}” ${namesIn(from!, old.links[name])} → ${namesIn(to!, now.links[name])}`;
    }
    if (a.written.id !== undefined && b.written.id !== undefined && old.id !== now.id)
      yield `id "${old.id}" → "${now.id}"`;
    for (const { path, before, after } of diffFields(ownKeys(a), ownKeys(b)))
      yield `${path.join('.')} ${spelled(before)} → ${spelled(after)}`;
  }

  const titled = (object: PlacedObject, what: string): string =>
    `${capitalise(objectName(specs, object))}: ${what}`;
  const paired = new Set(pairs.values());
  return [
    ...from.flatMap((a): ObjectChange[] => {
      const b = pairs.get(a);
      const what = b ? [...differences(a, b)].join('; ') : 'removed';
      return what === '' ? [] : [{ before: a.object, after: b?.object, description: titled(a.object, what) }];
    }),
    ...to
      .filter((b) => !paired.has(b))
      .map(({ object }) => ({ after: object, description: titled(object, 'added') })),
  ];
}

/** The designer's own keys, beside those that an object has and among its properties. */
function ownKeys({ object, written }: Entry): JsonObject {
  const beside = (known: object, all: Json | undefined): JsonObject =>
    Object.fromEntries(
      Object.entries(Object(all) as JsonObject).filter(([key]) => !Object.hasOwn(known, key)),
    );
  return { ...beside(object, written), properties: beside(object.properties, written.properties) };
}

function spelled(value: Json | undefined): string {
  return value === undefined ? 'not set' : JSON.stringify(value);
}
