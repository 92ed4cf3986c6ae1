import { isList, isObject, sameJson, withValue, type Json, type JsonObject } from '../base/json';
import { mapValues } from '../base/records';
import { cellName, type Cell } from './finding';

/** The key of a level's file that lists its objects. */
export const OBJECTS = 'objects';

/** Clockwise. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type PropertyValue = number | boolean | string;
/** In cells: along the way that an object faces, and across it. */
export type Extent = readonly [length: number, breadth: number];

export interface LinkSpec {
  readonly label: string;
  /** The types that it may lead to. */
  readonly to: readonly string[];
  readonly many: boolean;
  readonly mutual: boolean;
  readonly required: boolean;
}

/** A number, a switch, a choice among `options` or free text, as its default shows. */
export interface ValueSpec {
  readonly label: string;
  readonly default: PropertyValue;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly options?: readonly string[];
}

/** A type of object, as far as generic tools know it. */
export interface ObjectSpec {
  readonly label: string;
  readonly description?: string;
  /** False for a type that only play brings about. */
  readonly paint: boolean;
  /** Both the usual size and the least. */
  readonly size: Extent;
  readonly maxSize: Extent;
  /** Never empty. The first is the default. */
  readonly directions: readonly Direction[];
  readonly flat: boolean;
  readonly properties: Readonly<Record<string, ValueSpec>>;
  readonly links: Readonly<Record<string, LinkSpec>>;
}

export type ObjectSpecs = Readonly<Record<string, ObjectSpec>>;

export type Box = Readonly<{ x: number; y: number; width: number; height: number }>;

/** An object with every default filled in. `width` and `height` are as it lies on the grid. */
export type PlacedObject = Box &
  Readonly<{
    id: string;
    type: string;
    direction: Direction;
    properties: Readonly<Record<string, PropertyValue>>;
    /** The ids that each of its type's links leads to. */
    links: Readonly<Record<string, readonly string[]>>;
  }>;

export function isUpright(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}

export function sizeFacing([length, breadth]: Extent, direction: Direction): Pick<Box, 'width' | 'height'> {
  return isUpright(direction) ? { width: breadth, height: length } : { width: length, height: breadth };
}

export function extentOf({
  width,
  height,
  direction,
}: Pick<PlacedObject, 'width' | 'height' | 'direction'>): Extent {
  return isUpright(direction) ? [height, width] : [width, height];
}

export function allowsExtent({ size, maxSize }: ObjectSpec, extent: Extent): boolean {
  return extent.every((cells, side) => cells >= size[side] && cells <= maxSize[side]);
}

/** Such as "the car at row 3, column 1". */
export function objectName(specs: ObjectSpecs, { type, x, y }: PlacedObject): string {
  return `the ${specs[type].label.toLowerCase()} at ${cellName([x, y])}`;
}

/** Row by row. */
export function cellsOf({ x, y, width, height }: Box): Cell[] {
  return Array.from({ length: width * height }, (_, i) => [x + (i % width), y + Math.floor(i / width)]);
}

export function covers({ x, y, width, height }: Box, [column, row]: Cell): boolean {
  return column >= x && row >= y && column < x + width && row < y + height;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function isOnGrid(box: Box, width: number, height: number): boolean {
  return box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
}

/** Whether `object` would share a cell with another of `objects`, where neither is flat. */
export function collides(
  specs: ObjectSpecs,
  objects: readonly PlacedObject[],
  object: PlacedObject,
): boolean {
  return (
    !specs[object.type].flat &&
    objects.some((other) => other.id !== object.id && !specs[other.type].flat && overlaps(object, other))
  );
}

/** The type's name and the lowest number that is free, such as `door2`. */
export function freshId(type: string, taken: ReadonlySet<string>): string {
  let number = 1;
  while (taken.has(`${type}${number}`)) number++;
  return `${type}${number}`;
}

export function newObject(
  specs: ObjectSpecs,
  type: string,
  id: string,
  [x, y]: Cell,
  direction = specs[type].directions[0],
): PlacedObject {
  const { size, properties, links } = specs[type];
  return {
    ...{ id, type, x, y, ...sizeFacing(size, direction), direction },
    properties: mapValues(properties, (property) => property.default),
    links: mapValues(links, () => []),
  };
}

export function movedBy(object: PlacedObject, right: number, down: number): PlacedObject {
  return { ...object, x: object.x + right, y: object.y + down };
}

/** It keeps its length, its breadth and its top left cell. */
export function facing(object: PlacedObject, direction: Direction): PlacedObject {
  return { ...object, ...sizeFacing(extentOf(object), direction), direction };
}

/** Facing the next way clockwise that its type allows. */
export function turned({ directions }: ObjectSpec, object: PlacedObject): PlacedObject {
  const from = DIRECTIONS.indexOf(object.direction);
  const next = [1, 2, 3]
    .map((turns) => DIRECTIONS[(from + turns) % 4])
    .find((way) => directions.includes(way));
  return next ? facing(object, next) : object;
}

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4];
}

/** Mirrored inside `within`, where `x` swaps left and right. It faces about only if its type allows that. */
export function flipped(spec: ObjectSpec, object: PlacedObject, axis: 'x' | 'y', within: Box): PlacedObject {
  const side = axis === 'x' ? 'width' : 'height';
  const back = opposite(object.direction);
  const facesAbout = isUpright(object.direction) === (axis === 'y') && spec.directions.includes(back);
  return {
    ...object,
    [axis]: 2 * within[axis] + within[side] - object[axis] - object[side],
    direction: facesAbout ? back : object.direction,
  };
}

export function withoutDanglingLinks(objects: readonly PlacedObject[]): PlacedObject[] {
  const ids = new Set(objects.map(({ id }) => id));
  return objects.map((object) => ({
    ...object,
    links: mapValues(object.links, (targets) => targets.filter((id) => ids.has(id))),
  }));
}

/** Copies to put beside `others`. They get free ids, and keep only the links among themselves. */
export function copiesOf(objects: readonly PlacedObject[], others: readonly PlacedObject[]): PlacedObject[] {
  const taken = new Set(others.map(({ id }) => id));
  const renamed = new Map<string, string>();
  for (const { id, type } of objects) {
    renamed.set(id, freshId(type, taken));
    taken.add(renamed.get(id)!);
  }
  return objects.map((object) => ({
    ...object,
    id: renamed.get(object.id)!,
    links: mapValues(object.links, (targets) => targets.flatMap((id) => renamed.get(id) ?? [])),
  }));
}

/** Cuts one wire, at both ends if it is mutual. */
export function unlinked(
  specs: ObjectSpecs,
  objects: readonly PlacedObject[],
  from: string,
  link: string,
  to: string,
): PlacedObject[] {
  return objects.map((object) => {
    const isBack = object.id === to && specs[object.type].links[link]?.mutual;
    if (object.id !== from && !isBack) return object;
    const targets = object.links[link].filter((id) => id !== (isBack ? from : to));
    return { ...object, links: { ...object.links, [link]: targets } };
  });
}

/** Adds one wire, at both ends if it is mutual. An end that takes only one gives up the wire that it had. */
export function linked(
  specs: ObjectSpecs,
  objects: readonly PlacedObject[],
  from: string,
  link: string,
  to: string,
): PlacedObject[] {
  const find = (id: string): PlacedObject => objects.find((object) => object.id === id)!;
  const ends = new Map([[from, to]]);
  if (specs[find(from).type].links[link].mutual) ends.set(to, from);
  let result = unlinked(specs, objects, from, link, to);
  for (const { id, type, links } of [...ends.keys()].map(find)) {
    if (!specs[type].links[link].many)
      for (const old of links[link]) result = unlinked(specs, result, id, link, old);
  }
  return result.map((object) =>
    ends.has(object.id)
      ? { ...object, links: { ...object.links, [link]: [...object.links[link], ends.get(object.id)!] } }
      : object,
  );
}

function entriesOf(document: JsonObject): readonly Json[] {
  const entries = document[OBJECTS];
  return isList(entries) ? entries : [];
}

/** For each entry of the file, its id: the one written, or else a free one. */
function idsOf(entries: readonly Json[]): string[] {
  const fields = entries.map((entry): JsonObject => (isObject(entry) ? entry : {}));
  const taken = new Set(fields.map(({ id }) => id));
  const used = new Set<string>();
  const counts = new Map<string, number>();
  return fields.map(({ id, type }) => {
    if (typeof id === 'string' && id !== '' && !used.has(id)) {
      used.add(id);
      return id;
    }
    const stem = typeof type === 'string' ? type : 'object';
    let number = (counts.get(stem) ?? 0) + 1;
    while (taken.has(`${stem}${number}`)) number++;
    counts.set(stem, number);
    taken.add(`${stem}${number}`);
    return `${stem}${number}`;
  });
}

/** Beyond any grid, and small enough that listing an object's cells stays cheap. */
const LONGEST_SIDE = 256;

function readEntry(specs: ObjectSpecs, entry: Json, id: string): PlacedObject | undefined {
  if (!isObject(entry)) return undefined;
  const { type, x, y } = entry;
  if (typeof type !== 'string' || !Object.hasOwn(specs, type)) return undefined;
  if (!Number.isInteger(x) || !Number.isInteger(y)) return undefined;
  const spec = specs[type];
  const side = (given: Json | undefined, usual: number): number =>
    typeof given === 'number' && Number.isInteger(given) && given > 0 && given <= LONGEST_SIDE
      ? given
      : usual;
  const lying = (direction: Direction): Pick<PlacedObject, 'width' | 'height' | 'direction'> => {
    const usual = sizeFacing(spec.size, direction);
    return { width: side(entry.width, usual.width), height: side(entry.height, usual.height), direction };
  };
  // A car that is written as 1 wide and 3 high can only stand upright.
  const direction =
    DIRECTIONS.find((way) => way === entry.direction) ??
    spec.directions.find((way) => allowsExtent(spec, extentOf(lying(way)))) ??
    spec.directions[0];
  const [properties, links] = [entry.properties, entry.links].map((group) => (isObject(group) ? group : {}));
  return {
    ...{ id, type, x: x as number, y: y as number, ...lying(direction) },
    properties: mapValues(spec.properties, ({ default: usual }, name) =>
      typeof properties[name] === typeof usual ? (properties[name] as PropertyValue) : usual,
    ),
    links: mapValues(spec.links, (_, name) => [
      ...new Set([links[name]].flat().filter((target) => typeof target === 'string')),
    ]),
  };
}

/**
 * What each entry of a level's list stands for, or undefined where it has no known type or no cell. It reads
 * drafts that are not valid too. A mutual link that is written at one end is given to both.
 */
export function readEntries(specs: ObjectSpecs, document: JsonObject): (PlacedObject | undefined)[] {
  const entries = entriesOf(document);
  const objects = idsOf(entries).map((id, i) => readEntry(specs, entries[i], id));
  const byId = new Map(objects.map((object) => [object?.id, object]));
  for (const { id, type, links } of objects.filter((object) => object !== undefined)) {
    for (const [name, { mutual, to }] of Object.entries(specs[type].links)) {
      for (const target of mutual ? links[name].flatMap((other) => byId.get(other) ?? []) : []) {
        const back = target.links[name] as string[];
        if (to.includes(target.type) && !back.includes(id)) back.push(id);
      }
    }
  }
  return objects;
}

export function readObjects(specs: ObjectSpecs, document: JsonObject): PlacedObject[] {
  return readEntries(specs, document).filter((object) => object !== undefined);
}

/** Only what differs from `before` is respelled, so the designer's own keys and spelling stay. */
function entryFor(
  specs: ObjectSpecs,
  object: PlacedObject,
  written: JsonObject,
  before?: PlacedObject,
): JsonObject {
  const { id, type, x, y, width, height, direction } = object;
  const spec = specs[type];
  const resizes =
    !sameJson(spec.size, spec.maxSize) || written.width !== undefined || written.height !== undefined;
  let entry: JsonObject = {
    ...written,
    ...{ id, type, x, y },
    ...(resizes && { width, height }),
    ...((spec.directions.length > 1 || written.direction !== undefined) && { direction }),
  };
  const usual = before ?? newObject(specs, type, id, [x, y]);
  for (const group of ['properties', 'links'] as const) {
    for (const [name, value] of Object.entries<Json>(object[group])) {
      if (!sameJson(value, usual[group][name]))
        entry = withValue(entry, [group, name], sameJson(value, []) ? undefined : value);
    }
    if (sameJson(entry[group], {})) entry = withValue(entry, [group], undefined);
  }
  return entry;
}

/** An entry without what its type gives meaning to, so that a new type keeps only what the designer added. */
function ownKeys({ properties, links }: ObjectSpec, entry: JsonObject): JsonObject {
  const declared = [
    ...['width', 'height', 'direction'].map((key) => [key]),
    ...Object.keys(properties).map((name) => ['properties', name]),
    ...Object.keys(links).map((name) => ['links', name]),
  ];
  return declared.reduce((rest, path) => withValue(rest, path, undefined), entry);
}

/**
 * The level with these objects, matched to its entries by id. Entries keep their order, new ones go last, and one
 * that `readObjects` passed over stays as it is.
 */
export function withObjects(
  specs: ObjectSpecs,
  document: JsonObject,
  objects: readonly PlacedObject[],
): JsonObject {
  const written = entriesOf(document);
  const before = readEntries(specs, document);
  const unplaced = new Map(objects.map((object) => [object.id, object]));
  const kept = written.flatMap((entry, i): { id?: string; entry: Json }[] => {
    const old = before[i];
    if (!old) return [{ entry }];
    const object = unplaced.get(old.id);
    if (!object) return [];
    unplaced.delete(old.id);
    if (object.type !== old.type)
      return [{ id: old.id, entry: entryFor(specs, object, ownKeys(specs[old.type], entry as JsonObject)) }];
    return [
      {
        id: old.id,
        entry: sameJson(object, old) ? entry : entryFor(specs, object, entry as JsonObject, old),
      },
    ];
  });
  for (const object of unplaced.values()) kept.push({ id: object.id, entry: entryFor(specs, object, {}) });
  // An id that is not written comes from the entry's place in the list, which may have changed.
  const ids = idsOf(kept.map(({ entry }) => entry));
  const shifted = kept.some(({ id }, i) => id !== undefined && id !== ids[i]);
  const entries = kept.map(({ id, entry }) =>
    shifted && id !== undefined ? { ...(entry as JsonObject), id } : entry,
  );
  if (sameJson(entries, written)) return document;
  return withValue(document, [OBJECTS], entries.length > 0 ? entries : undefined);
}
