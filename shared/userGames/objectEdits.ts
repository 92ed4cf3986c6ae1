import { sameJson, type JsonObject } from '../base/json';
import type { Edit } from '../core/edits';
import { cellName } from '../core/finding';
import {
  allowsExtent,
  cellsOf,
  collides,
  extentOf,
  facing,
  freshId,
  isOnGrid,
  linked,
  movedBy,
  newObject,
  objectName,
  overlaps,
  sizeFacing,
  unlinked,
  withObjects,
  withoutDanglingLinks,
  type PlacedObject,
} from '../core/objects';
import { MOST_OBJECTS } from './boardFormat';
import type { ObjectDescription } from './description';
import type { GridLevel } from './level';
import { valueChanges } from './settingEdits';

export const WAYS = [
  ['left', -1, 0],
  ['right', 1, 0],
  ['up', 0, -1],
  ['down', 0, 1],
] as const;
const RESIZES = [
  ['longer', 1, 0],
  ['shorter', -1, 0],
  ['broader', 0, 1],
  ['narrower', 0, -1],
] as const;
/** On a board of more cells than this, an object is added only within `NEAR` cells of another. */
const SMALL_BOARD = 1024;
const NEAR = 3;

/** Edits of whole objects. None leaves one off the grid, on another, or without a link that it needs. */
export class ObjectEdits {
  private readonly objects: readonly PlacedObject[];
  /** Two flat objects of one type can share a cell, and so a name. */
  private readonly described = new Set<string>();

  constructor(
    private readonly types: Readonly<Record<string, ObjectDescription>>,
    private readonly document: JsonObject,
    private readonly level: GridLevel,
  ) {
    this.objects = level.objects;
  }

  /** A portal goes with its partner, which could not stay alone. */
  *removals(): Generator<Edit> {
    for (const object of this.objects) {
      const rest = withoutDanglingLinks(this.objects.filter((other) => other !== object));
      const kept = withoutDanglingLinks(rest.filter((other) => !this.lacksLink(other)));
      const also = kept.length < rest.length ? ' and what is linked to it' : '';
      yield* this.edit('remove object', `Remove ${this.nameOf(object)}${also}`, kept, 1.5);
    }
  }

  *changes(): Generator<Edit> {
    for (const object of this.objects) {
      const [name, type] = [this.nameOf(object), this.types[object.type]];
      for (const [way, right, down] of WAYS)
        yield* this.replace('move object', `Move ${name} ${way}`, movedBy(object, right, down));
      for (const direction of type.directions.filter((way) => way !== object.direction))
        yield* this.replace('turn object', `Turn ${name} to face ${direction}`, facing(object, direction));
      const [length, breadth] = extentOf(object);
      for (const [word, longer, broader] of RESIZES) {
        const extent = [length + longer, breadth + broader] as const;
        if (!allowsExtent(type, extent)) continue;
        const resized = { ...object, ...sizeFacing(extent, object.direction) };
        const [right, down] = [object.width - resized.width, object.height - resized.height];
        const [far, near] = right === 0 ? ['bottom', 'top'] : ['right', 'left'];
        yield* this.replace('resize object', `Make ${name} ${word} at the ${far}`, resized);
        yield* this.replace(
          'resize object',
          `Make ${name} ${word} at the ${near}`,
          movedBy(resized, right, down),
        );
      }
      for (const [property, field] of Object.entries(type.properties)) {
        const what = `“${field.label}” of ${name}`;
        for (const { description, to, size } of valueChanges(what, field, object.properties[property])) {
          const changed = { ...object, properties: { ...object.properties, [property]: to } };
          yield* this.replace(`property ${property}`, description, changed, size);
        }
      }
      yield* this.relinks(object);
    }
  }

  private *relinks(object: PlacedObject): Generator<Edit> {
    for (const [link, { label, to }] of Object.entries(this.types[object.type].links)) {
      for (const other of this.objects.filter((one) => one !== object && to.includes(one.type))) {
        const has = object.links[link].includes(other.id);
        const ends = `“${label}” of ${this.nameOf(object)} ${has ? 'from' : 'to'} ${this.nameOf(other)}`;
        const objects = (has ? unlinked : linked)(this.types, this.objects, object.id, link, other.id);
        yield* this.edit('link', `${has ? 'Unlink' : 'Link'} ${ends}`, objects, 1.5);
      }
    }
  }

  /** One type stands for all of its kind. */
  *additions(): Generator<Edit> {
    const { width, height } = this.level;
    if (this.objects.length >= MOST_OBJECTS) return;
    const painted = Object.entries(this.types).filter(([, { paint }]) => paint);
    const ids = new Set(this.objects.map(({ id }) => id));
    for (const [name, { label, kind, directions }] of painted) {
      if (kind !== undefined && painted.find(([, other]) => other.kind === kind)![0] !== name) continue;
      const id = freshId(name, ids);
      if (this.lacksLink(newObject(this.types, name, id, [0, 0]))) continue;
      for (const cell of cellsOf({ x: 0, y: 0, width, height })) {
        const around = { x: cell[0] - NEAR, y: cell[1] - NEAR, width: 2 * NEAR + 1, height: 2 * NEAR + 1 };
        if (width * height > SMALL_BOARD && !this.objects.some((other) => overlaps(other, around))) continue;
        for (const direction of directions) {
          const object = newObject(this.types, name, id, cell, direction);
          const description = `Add ${label.toLowerCase()} at ${cellName(cell)}${directions.length > 1 ? `, facing ${direction}` : ''}`;
          if (this.fits(object)) yield* this.edit('add object', description, [...this.objects, object], 1.5);
        }
      }
    }
  }

  private nameOf(object: PlacedObject): string {
    return objectName(this.types, object);
  }

  private lacksLink({ type, links }: PlacedObject): boolean {
    return Object.entries(this.types[type].links).some(
      ([name, { required }]) => required && links[name].length === 0,
    );
  }

  private fits(object: PlacedObject): boolean {
    return (
      isOnGrid(object, this.level.width, this.level.height) && !collides(this.types, this.objects, object)
    );
  }

  private *replace(kind: string, description: string, changed: PlacedObject, size = 1): Generator<Edit> {
    if (!this.fits(changed)) return;
    const objects = this.objects.map((object) => (object.id === changed.id ? changed : object));
    yield* this.edit(kind, description, objects, size);
  }

  private *edit(
    kind: string,
    description: string,
    objects: readonly PlacedObject[],
    size: number,
  ): Generator<Edit> {
    if (this.described.has(description) || objects.some((object) => this.lacksLink(object))) return;
    this.described.add(description);
    const cells = [...notIn(objects, this.objects), ...notIn(this.objects, objects)].flatMap(cellsOf);
    yield {
      description,
      kind,
      size,
      touches: { cells },
      document: withObjects(this.types, this.document, objects),
    };
  }
}

function notIn(objects: readonly PlacedObject[], others: readonly PlacedObject[]): PlacedObject[] {
  const byId = new Map(others.map((object) => [object.id, object]));
  return objects.filter((object) => !sameJson(object, byId.get(object.id)));
}
