export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly Json[] {
  return Array.isArray(value);
}

/** The same text for equal values, whatever their key order. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

/** Deep equality that ignores key order. Shared parts cost nothing, so comparing two drafts is cheap. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a).filter((key) => a[key] !== undefined);
  return (
    keys.length === Object.values(b).filter((item) => item !== undefined).length &&
    keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]))
  );
}

export function valueAt(root: unknown, path: JsonPath): Json | undefined {
  let value = root as Json | undefined;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return value;
}

/** A copy with one value replaced, or removed when `value` is undefined. All the rest is shared. */
export function withValue(root: JsonObject, path: JsonPath, value: Json | undefined): JsonObject {
  return replace(root, path, value) as JsonObject;
}

function replace(node: Json | undefined, path: JsonPath, value: Json | undefined): Json | undefined {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const child = replace(valueAt(node, [key]), rest, value);
  if (typeof key === 'number') {
    const items = isList(node) ? node : [];
    return child === undefined ? items.toSpliced(key, 1) : items.toSpliced(key, 1, child);
  }
  const fields = isObject(node) ? node : {};
  if (child !== undefined) return { ...fields, [key]: child };
  return Object.fromEntries(Object.entries(fields).filter(([name]) => name !== key));
}
