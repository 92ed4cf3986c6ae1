import { DIRECTIONS, opposite, isUpright, type Box, type Direction } from '../../core/objects';
import type { JsonObject } from '../../base/json';
import { withValue } from '../../base/json';

export type Pair = readonly [x: number, y: number];

/** How a picture lies. The axes are swapped first, then it is mirrored, and then it turns clockwise. */
export type Turn = Readonly<{ swapped?: boolean; flipX?: boolean; flipY?: boolean; quarters?: number }>;

const SWAPPED: Record<Direction, Direction> = { right: 'down', down: 'right', left: 'up', up: 'left' };

/** The property that says which way an object faces, and its name where the game has a `direction` of its own. */
export const FACING = 'direction';
export const OUR_FACING = 'levelwright_direction';

/** A picture faces right, unless its properties say otherwise. One that is not turned is left to those properties. */
export function facingOf(
  properties: JsonObject,
  { swapped, flipX, flipY, quarters = 0 }: Turn,
): { direction?: Direction; properties: JsonObject } {
  const key = Object.hasOwn(properties, OUR_FACING) ? OUR_FACING : FACING;
  if (key === FACING && !swapped && !flipX && !flipY && quarters === 0) return { properties };
  const word = properties[key];
  const drawn = DIRECTIONS.find((way) => typeof word === 'string' && way === word.trim().toLowerCase());
  let way = drawn ?? 'right';
  if (swapped) way = SWAPPED[way];
  if (isUpright(way) ? flipY : flipX) way = opposite(way);
  return {
    direction: DIRECTIONS[(DIRECTIONS.indexOf(way) + quarters) % 4],
    properties: drawn ? withValue(properties, [key], undefined) : properties,
  };
}

/** A hair's breadth, in cells. Editors leave such remainders when they snap or turn something. */
const SLACK = 0.01;

export function isWhole(cells: number): boolean {
  return Math.abs(cells - Math.round(cells)) < SLACK;
}

function snapSide(start: number, length: number, pivot: number): [first: number, count: number] {
  const count = Math.max(1, Math.ceil(length - 0.5 - SLACK));
  // What is no larger than a cell lies where its middle is. A tall sprite stands where its feet are.
  const anchor = length <= 1 ? 0.5 : pivot;
  return [Math.round(start + anchor * (length - count)) || 0, count];
}

/** The cells of a rectangle that is measured in cells. `pivot` is the point that it was placed by, from 0 to 1. */
export function snap(box: Box, pivot: Pair): Box & { readonly isAstray: boolean } {
  const [x, width] = snapSide(box.x, box.width, pivot[0]);
  const [y, height] = snapSide(box.y, box.height, pivot[1]);
  const spills = (first: number, count: number, start: number, length: number): boolean =>
    start < first - SLACK || start + length > first + count + SLACK;
  const isAstray = spills(x, width, box.x, box.width) || spills(y, height, box.y, box.height);
  return { x, y, width, height, isAstray };
}
