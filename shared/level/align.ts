import { canonicalJson, isList, isObject, sameJson, type Json, type JsonObject } from '../base/json';
import type { Shape } from './shape';
import type { Entry, Written } from './written';

/** An edit gives only the new document, so which written entry became which is worked out here. */

/** Past this many pairs, changed entries are paired by position alone, to keep the cost linear. */
const MOST_COMPARISONS = 2500;

export function holds({ typed, read }: Written, value: Json | undefined): boolean {
  return sameJson(typed, value) || sameJson(read, value);
}

function identitiesOf({ typed, read }: Written): string[] {
  return [...new Set([canonicalJson(typed), canonicalJson(read ?? typed)])];
}

function add<T>(groups: Map<string, T[]>, key: string, item: T): void {
  if (groups.has(key)) groups.get(key)!.push(item);
  else groups.set(key, [item]);
}

/**
 * List entries that occur once before the edit and once after it, in lists of one name. These are followed
 * from list to list, as a level is from chapter to chapter.
 */
export class Landmarks {
  private readonly byIdentity = new Map<string, Entry>();
  private readonly entries = new Set<Entry>();

  constructor(root: Written, wanted: JsonObject) {
    const [before, after] = [new Map<string, Entry[]>(), new Map<string, Json[]>()];
    const visitWritten = ({ typed, inside }: Written, field: string): void => {
      for (const entry of inside?.entries ?? []) {
        if (isList(typed) && isLandmark(entry.value.typed))
          for (const identity of identitiesOf(entry.value)) add(before, placed(field, identity), entry);
        visitWritten(entry.value, isList(typed) ? field : entry.key);
      }
    };
    const visitWanted = (value: Json | undefined, field: string): void => {
      if (isObject(value)) for (const [key, item] of Object.entries(value)) visitWanted(item, key);
      for (const item of isList(value) ? value : []) {
        if (isLandmark(item)) add(after, placed(field, canonicalJson(item)), item);
        visitWanted(item, field);
      }
    };
    visitWritten(root, '');
    visitWanted(wanted, '');
    for (const [identity, [entry, twin]] of before) {
      if (twin || after.get(identity)?.length !== 1 || this.entries.has(entry)) continue;
      this.byIdentity.set(identity, entry);
      this.entries.add(entry);
    }
  }

  find(field: string, value: Json): Entry | undefined {
    return isLandmark(value) ? this.byIdentity.get(placed(field, canonicalJson(value))) : undefined;
  }

  has(entry: Entry): boolean {
    return this.entries.has(entry);
  }
}

function isLandmark(value: Json): boolean {
  return typeof value === 'string' || isObject(value);
}

function placed(field: string, identity: string): string {
  return `${field.toLowerCase()}\n${identity}`;
}

/** For each wanted item, the entry that it was, or undefined if it is new. */
export function alignList(
  entries: readonly Entry[],
  wanted: readonly Json[],
  field: string,
  landmarks: Landmarks,
): (Entry | undefined)[] {
  const found = wanted.map((item) => landmarks.find(field, item));
  const free = new Set(entries.filter((entry) => !landmarks.has(entry)));
  const pair = (i: number, entry: Entry | undefined): void => {
    if (entry && !found[i] && free.delete(entry)) found[i] = entry;
  };
  const open = (): number[] => [...found.keys()].filter((i) => !found[i]);
  const growth = wanted.length - entries.length;

  // Equal and in place, counting from either end. Rows of a grid are often alike, so this comes first.
  const stays = (i: number, at: number): boolean => {
    const isSame = at >= 0 && at < entries.length && holds(entries[at].value, wanted[i]);
    if (isSame) pair(i, entries[at]);
    return isSame;
  };
  for (let i = 0; i < wanted.length; i++) if (!stays(i, i) && growth !== 0) break;
  for (let i = wanted.length - 1; i >= 0; i--) if (!stays(i, i - growth)) break;

  // Equal, but moved.
  const equals = new Map<string, Entry[]>();
  for (const entry of [...free].reverse())
    for (const identity of identitiesOf(entry.value)) add(equals, identity, entry);
  for (const i of open()) pair(i, equals.get(canonicalJson(wanted[i]))?.pop());

  // Changed: the most alike first, then whatever stood in that place.
  const places = new Map(entries.map((entry, at) => [entry, at]));
  if (open().length * free.size <= MOST_COMPARISONS) {
    const candidates = [...free].map((entry) => ({ entry, leaves: new Set(leavesOf(entry.value.read)) }));
    const pairs = open().flatMap((i) => {
      const mine = leavesOf(wanted[i]);
      return candidates.map(({ entry, leaves }) => ({
        i,
        entry,
        isNamesake: isNamesake(entry.value.read, wanted[i]),
        shared: mine.filter((leaf) => leaves.has(leaf)).length,
        distance: Math.abs(places.get(entry)! - i),
      }));
    });
    pairs.sort(
      (a, b) => Number(b.isNamesake) - Number(a.isNamesake) || b.shared - a.shared || a.distance - b.distance,
    );
    for (const { i, entry, shared } of pairs) if (shared > 0) pair(i, entry);
  }
  let next = 0;
  for (const i of found.keys()) {
    pair(i, entries.at(next));
    next = (places.get(found[i]!) ?? next - 1) + 1;
  }
  const rest = [...free];
  if (growth === 0) open().forEach((i, nth) => pair(i, rest.at(nth)));
  return found;
}

function isNamesake(a: Json | undefined, b: Json): boolean {
  return (
    isObject(a) && isObject(b) && ['id', 'name'].some((key) => a[key] !== undefined && a[key] === b[key])
  );
}

function leavesOf(value: Json | undefined, field = ''): string[] {
  if (isList(value)) return value.flatMap((item) => leavesOf(item, field));
  if (isObject(value)) return Object.entries(value).flatMap(([key, item]) => leavesOf(item, key));
  return [placed(field, JSON.stringify(value))];
}

interface AlignedField {
  readonly key: string;
  readonly entry?: Entry;
}

/** The wanted fields in the file's order. A new one follows all that come before it in `order`. */
export function alignFields(
  entries: readonly Entry[],
  wanted: JsonObject,
  order: readonly string[],
  shape: Shape,
): AlignedField[] {
  const missing = new Set(order);
  const keys = entries.map((entry) => [entry.typedKey, entry.key].find((key) => missing.delete(key)));

  // A name of the designer's own that goes as another comes, with the same value, has been renamed.
  const added = new Map<string, string[]>();
  for (const key of missing) if (!shape.fields.has(key)) add(added, canonicalJson(wanted[key]), key);
  for (const [i, { key, value }] of entries.entries()) {
    if (keys[i] !== undefined || shape.fields.has(key)) continue;
    for (const identity of identitiesOf(value)) keys[i] ??= added.get(identity)?.pop();
  }

  const kept = entries.flatMap((entry, i) => (keys[i] === undefined ? [] : [{ key: keys[i], entry }]));
  const places = new Map(kept.map(({ key }, at) => [key, at]));
  let last = -1;
  return order
    .map((key) => {
      const at = places.get(key);
      last = Math.max(last, at ?? -1);
      return at === undefined ? { key, at: last + 0.5 } : { ...kept[at], at };
    })
    .sort((a, b) => a.at - b.at);
}
