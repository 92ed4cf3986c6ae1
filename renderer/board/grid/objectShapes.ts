import { clamp } from '../../../shared/base/numbers';
import type { Cell } from '../../../shared/core/finding';
import {
  cellsOf,
  collides,
  copiesOf,
  covers,
  DIRECTIONS,
  facing,
  flipped,
  isOnGrid,
  movedBy,
  opposite,
  overlaps,
  sizeFacing,
  type Direction,
  type ObjectSpec,
  type ObjectSpecs,
  type PlacedObject,
} from '../../../shared/core/objects';
import { wholeOf, type Grid } from './model';
import type { Symmetry } from './shapes';

/** Where objects may lie on a grid, and the shapes that the tools give them. */

/** Bottom first: flat objects lie under the others. */
export function inDrawingOrder(types: ObjectSpecs, objects: readonly PlacedObject[]): PlacedObject[] {
  return objects.toSorted((a, b) => Number(types[b.type].flat) - Number(types[a.type].flat));
}

/** Top first. */
export function objectsAt(types: ObjectSpecs, { objects = [] }: Grid, cell: Cell): PlacedObject[] {
  const here = objects.filter((object) => covers(object, cell));
  return inDrawingOrder(types, here).reverse();
}

export function fits(types: ObjectSpecs, grid: Grid, object: PlacedObject): boolean {
  return isOnGrid(object, grid.width, grid.height) && !collides(types, grid.objects ?? [], object);
}

export function keptInside({ width, height }: Grid, object: PlacedObject): PlacedObject {
  const within = (at: number, last: number): number => clamp(at, 0, Math.max(0, last));
  return {
    ...object,
    x: within(object.x, width - object.width),
    y: within(object.y, height - object.height),
  };
}

/** The object where it is, or else slid back as little as it takes to fit while it covers its first cell. */
export function settled(types: ObjectSpecs, grid: Grid, object: PlacedObject): PlacedObject | undefined {
  return cellsOf({ ...object, x: 0, y: 0 })
    .map(([x, y]) => movedBy(object, -x, -y))
    .find((slid) => fits(types, grid, slid));
}

/** Facing the next way for which there is room: clockwise, or with a `turn` of 3 anticlockwise. */
export function turnedToFit(
  types: ObjectSpecs,
  grid: Grid,
  object: PlacedObject,
  turn: 1 | 3 = 1,
): PlacedObject | undefined {
  const from = DIRECTIONS.indexOf(object.direction);
  return [1, 2, 3]
    .map((turns) => DIRECTIONS[(from + turns * turn) % 4])
    .filter((way) => types[object.type].directions.includes(way))
    .map((way) => settled(types, grid, facing(object, way)))
    .find((placed) => placed !== undefined);
}

/** The way that a drag points, or its opposite, if the type may face either. */
export function directionOfDrag({ directions }: ObjectSpec, dx: number, dy: number): Direction | undefined {
  if (dx === 0 && dy === 0) return undefined;
  const way = Math.abs(dx) >= Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
  return [way, opposite(way)].find((one): one is Direction => directions.includes(one as Direction));
}

/** The length nearest to `wanted` that its type allows for one side of an object as it lies. */
export function allowedSide(
  { size, maxSize }: ObjectSpec,
  direction: Direction,
  side: 'width' | 'height',
  wanted: number,
): number {
  return clamp(wanted, sizeFacing(size, direction)[side], sizeFacing(maxSize, direction)[side]);
}

/** `model` drawn out from one cell toward another, which sets its direction and its size. */
export function drawnOut(type: ObjectSpec, model: PlacedObject, [x, y]: Cell, to: Cell): PlacedObject {
  const [dx, dy] = [to[0] - x, to[1] - y];
  const direction = directionOfDrag(type, dx, dy) ?? model.direction;
  const width = allowedSide(type, direction, 'width', Math.abs(dx) + 1);
  const height = allowedSide(type, direction, 'height', Math.abs(dy) + 1);
  return {
    ...facing(model, direction),
    ...{ width, height, x: dx < 0 ? x - width + 1 : x, y: dy < 0 ? y - height + 1 : y },
  };
}

/** One side moved to the grid line `line`, as far as the type allows. The opposite side stays. */
export function stretched(
  type: ObjectSpec,
  object: PlacedObject,
  side: Direction,
  line: number,
): PlacedObject {
  const [axis, length] =
    side === 'left' || side === 'right' ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const [start, end] = [object[axis], object[axis] + object[length]];
  const isFar = side === 'right' || side === 'down';
  const cells = allowedSide(type, object.direction, length, isFar ? line - start : end - line);
  return { ...object, [axis]: isFar ? start : end - cells, [length]: cells };
}

export function withObject(grid: Grid, object: PlacedObject): Grid {
  return { ...grid, objects: grid.objects?.map((one) => (one.id === object.id ? object : one)) };
}

export function withoutObjects(grid: Grid, goes: (object: PlacedObject) => boolean): Grid {
  return { ...grid, objects: grid.objects?.filter((object) => !goes(object)) };
}

/** A new object and those of its mirror images that have room, each with an id of its own. */
export function withMirrors(
  types: ObjectSpecs,
  grid: Grid,
  object: PlacedObject,
  symmetry: Symmetry,
): PlacedObject[] {
  const axes = { off: [], 'left-right': ['x'], 'top-bottom': ['y'], both: ['x', 'y'] } as const;
  const images = [object];
  for (const axis of axes[symmetry]) {
    for (const image of images.map((one) => flipped(types[one.type], one, axis, wholeOf(grid)))) {
      const [copy] = copiesOf([image], [...(grid.objects ?? []), ...images]);
      if (fits(types, grid, copy) && !images.some((other) => overlaps(other, copy))) images.push(copy);
    }
  }
  return images;
}
