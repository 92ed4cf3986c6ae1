import { isList, isObject, sameJson, valueAt, type Json, type JsonPath } from '../base/json';

/** `before` is absent for something added, and `after` for something removed. */
export interface FieldChange {
  /** Into the second document; for a removed list entry, its last index is the one it had in the first. */
  readonly path: JsonPath;
  readonly before?: Json;
  readonly after?: Json;
}

/** The smallest parts that differ, at any depth. A list of plain values, such as numbers, counts as one part. */
export function diffFields(
  before: Json | undefined,
  after: Json | undefined,
  path: JsonPath = [],
): FieldChange[] {
  if (sameJson(before, after)) return [];
  if (isObject(before) && isObject(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) =>
      diffFields(valueAt(before, [key]), valueAt(after, [key]), [...path, key]),
    );
  }
  if (
    isList(before) &&
    isList(after) &&
    [...before, ...after].some((item) => isObject(item) || isList(item))
  ) {
    return diffLists(before, after, path);
  }
  return [{ path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }];
}

/** The lists' common end is set aside, so that one inserted entry is one change and does not shift the rest. */
export function diffLists(before: readonly Json[], after: readonly Json[], path: JsonPath): FieldChange[] {
  const shorter = Math.min(before.length, after.length);
  let common = 0;
  while (common < shorter && sameJson(before.at(-1 - common), after.at(-1 - common))) common++;
  const [from, to] = [before, after].map((list) => list.slice(0, list.length - common));
  return Array.from({ length: Math.max(from.length, to.length) }, (_, i) =>
    diffFields(from.at(i), to.at(i), [...path, i]),
  ).flat();
}
