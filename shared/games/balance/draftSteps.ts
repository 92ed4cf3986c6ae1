import { isList, isObject, withValue, type Json, type JsonObject, type JsonPath } from '../../base/json';
import { listAt } from './draft';

/** An empty list and a zero are the defaults, so they stay out of the file. */
export function withOptional(root: JsonObject, path: JsonPath, value: readonly Json[] | number): JsonObject {
  return withValue(root, path, (isList(value) ? value.length : value) === 0 ? undefined : value);
}

export function mapObjects(
  root: JsonObject,
  field: string,
  change: (entry: JsonObject) => JsonObject,
): JsonObject {
  if (!isList(root[field])) return root;
  return { ...root, [field]: listAt(root, field).map((entry) => (isObject(entry) ? change(entry) : entry)) };
}

/** Lessons name pieces by index and arms by place. An edit that only renames those must not break them. */
export function mapSteps(document: JsonObject, change: (step: JsonObject) => JsonObject): JsonObject {
  return mapObjects(document, 'checks', (check) => mapObjects(check, 'steps', change));
}
