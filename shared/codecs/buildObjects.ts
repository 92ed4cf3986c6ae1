import type { Json, JsonObject } from '../base/json';
import { describeValue } from '../base/validation';
import {
  DIRECTIONS,
  OBJECTS,
  allowsExtent,
  extentOf,
  newObject,
  opposite,
  readObjects,
  sizeFacing,
  withObjects,
  type ObjectSpec,
  type ObjectSpecs,
  type PlacedObject,
  type PropertyValue,
  type ValueSpec,
} from '../core/objects';
import { matchWord, readNumber } from '../level/normalise';
import { keyCalled } from './buildFields';
import type { Notes, SourceObject } from './codec';

export type TypedObject = SourceObject & Readonly<{ type: string }>;

function valueFor({ default: usual, options }: ValueSpec, given: Json): PropertyValue | undefined {
  if (typeof given === 'object') return undefined;
  if (typeof usual === 'string') return options ? keyAmong(String(given), options) : String(given);
  if (typeof given === typeof usual) return given;
  if (typeof usual === 'number') return readNumber(String(given), false);
  const truth = matchWord(String(given), ['true', 'false', '1', '0']);
  return truth === undefined ? undefined : truth === 'true' || truth === '1';
}

function keyAmong(name: string, keys: readonly string[]): string | undefined {
  return keyCalled(name, Object.fromEntries(keys.map((key) => [key, {}])));
}

function lieOf(
  spec: ObjectSpec,
  { width, height }: SourceObject,
  asked: string | undefined,
  notes: Notes,
): Pick<PlacedObject, 'width' | 'height' | 'direction'> {
  const wanted = DIRECTIONS.find((way) => way === asked);
  const ways = [...(wanted ? [wanted, opposite(wanted)] : []), ...spec.directions].filter((way) =>
    spec.directions.includes(way),
  );
  const lies = ways.map((direction) => {
    const usual = sizeFacing(spec.size, direction);
    return { width: width ?? usual.width, height: height ?? usual.height, direction };
  });
  const fitting = lies.find((lie) => allowsExtent(spec, extentOf(lie)));
  const lie = fitting ?? { ...sizeFacing(spec.size, ways[0]), direction: ways[0] };
  // One cell is how a marker or a single tile is measured, and says nothing of the size.
  if (!fitting && lies[0].width * lies[0].height > 1)
    notes.warn(`${spec.label} cannot be ${lies[0].width} by ${lies[0].height}, so it has its usual size.`);
  if (asked !== undefined && lie.direction !== asked && spec.directions.length > 1)
    notes.warn(`${spec.label} cannot face ${asked} as it lies, so it faces ${lie.direction}.`);
  return lie;
}

function place(specs: ObjectSpecs, source: TypedObject, id: string, notes: Notes): PlacedObject {
  const { type, tile, x, y } = source;
  const spec = specs[type];
  const object = newObject(specs, type, id, [x, y]);
  const properties = { ...object.properties };
  let direction: string | undefined = source.direction ?? tile.direction;
  for (const [name, given] of Object.entries({ ...tile.properties, ...source.properties })) {
    if (given === undefined || given === null) continue;
    const key = keyCalled(name, spec.properties);
    const value = key === undefined ? undefined : valueFor(spec.properties[key], given);
    if (value !== undefined) properties[key!] = value;
    else if (key !== undefined)
      notes.warn(`"${name}" of ${spec.label} cannot be ${describeValue(given)}, so it has its usual value.`);
    else if (matchWord(name, ['direction']) && typeof given === 'string')
      direction = given.trim().toLowerCase();
    else notes.warn(`${spec.label} has no property "${name}", so that was left out.`);
  }
  return { ...object, ...lieOf(spec, source, direction, notes), properties };
}

function idsFor(sources: readonly TypedObject[]): string[] {
  const asked = new Set(sources.map(({ id }) => id));
  const used = new Set<string>();
  const counts = new Map<string, number>();
  return sources.map(({ id, type }) => {
    if (id && !used.has(id)) return (used.add(id), id);
    let number = (counts.get(type) ?? 0) + 1;
    while (asked.has(`${type}${number}`)) number++;
    counts.set(type, number);
    asked.add(`${type}${number}`);
    return `${type}${number}`;
  });
}

/** The `objects` of a level's file. */
export function objectsFrom(specs: ObjectSpecs, sources: readonly TypedObject[], notes: Notes): JsonObject {
  const ids = idsFor(sources);
  const byRef = new Map(sources.map(({ ref, id }, i) => [ref ?? id, ids[i]]));
  const placed = sources.map((source, i) => {
    const object = place(specs, source, ids[i], notes);
    const { label, links: known } = specs[source.type];
    const links = { ...object.links };
    for (const [name, refs] of Object.entries(source.links ?? {}).filter(([, { length }]) => length > 0)) {
      const key = keyCalled(name, known);
      const targets = refs.flatMap((ref) => byRef.get(ref) ?? []);
      if (key === undefined) notes.warn(`${label} has no link "${name}", so that was left out.`);
      else links[key] = [...links[key], ...targets];
      if (key !== undefined && targets.length < refs.length)
        notes.warn(`A link "${name}" of ${label} leads to no object of its level, and was left out.`);
    }
    return { ...object, links };
  });
  // Reading them back gives a mutual link both of its ends.
  const objects = readObjects(specs, withObjects(specs, {}, placed));
  const usual = (withObjects(specs, {}, objects)[OBJECTS] ?? []) as readonly JsonObject[];
  const spelt = usual.map((entry, i) =>
    sources[i].written?.type === entry.type ? sources[i].written! : entry,
  );
  return spelt.length === 0 ? {} : withObjects(specs, { [OBJECTS]: spelt }, objects);
}

/**
 * The box of an object that is drawn cell by cell, from its top left one: the largest that its type allows.
 * `isIts` says whether a cell, counted from there, has its tile and is still free.
 */
export function drawnSize(
  spec: ObjectSpec,
  isIts: (right: number, down: number) => boolean,
): Pick<SourceObject, 'width' | 'height'> {
  let best = { width: 0, height: 0 };
  let widest = Math.max(...spec.maxSize);
  for (let height = 1; height <= Math.max(...spec.maxSize) && widest > 0; height++) {
    for (let width = 1; width <= widest; width++) {
      if (!isIts(width - 1, height - 1)) widest = width - 1;
      else if (
        width * height > best.width * best.height &&
        spec.directions.some((direction) => allowsExtent(spec, extentOf({ width, height, direction })))
      )
        best = { width, height };
    }
  }
  return best.width > 0 ? best : {};
}
