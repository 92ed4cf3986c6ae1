import { minBy, range } from 'es-toolkit';
import { clamp } from '../../../shared/base/numbers';
import type { Cell } from '../../../shared/core/finding';
import { capacityOf } from '../../../shared/core/stacks';
import type { Box, Point } from '../canvas/viewport';
import type { Board } from './model';

/** Where the stacks stand, in units of one piece, with the first stack's top slot at the origin. */
export interface Layout {
  readonly count: number;
  readonly places: number;
  readonly columns: number;
  readonly bounds: Box;
}

const PITCH = 1.8;
const HEAD = 0.9;
/** Under each stack, for its number, which is also the grip to drag it by. */
const FOOT = 1.1;
const SIDE = 0.7;
const ASPECT = 1.45;
const LEAST_PLACES = 4;

/** The place of a stack's number. */
export const GRIP = -1;

/** With no capacity there is always a free slot above the tallest stack. */
export function placesOf({ spec, document, stacks }: Board): number {
  const [tallest, capacity] = [
    Math.max(0, ...stacks.map((stack) => stack.length)),
    capacityOf(spec, document),
  ];
  return capacity === undefined ? Math.max(LEAST_PLACES, tallest + 1) : Math.max(capacity, tallest);
}

/** In as many rows as show the pieces largest. */
export function layoutOf(count: number, places: number): Layout {
  const across = (rows: number): number => Math.max(1, Math.ceil(count / rows));
  const tall = HEAD + places + FOOT;
  const rows = minBy(range(1, Math.max(1, count) + 1), (n) =>
    Math.max((across(n) * PITCH) / ASPECT, n * tall),
  )!;
  const columns = across(rows);
  const bounds = { x: -SIDE, y: -HEAD, width: (columns - 1) * PITCH + 1 + 2 * SIDE, height: rows * tall };
  return { count, places, columns, bounds };
}

export function stackBox({ columns, places }: Layout, stack: number): Box {
  return {
    x: (stack % columns) * PITCH,
    y: Math.floor(stack / columns) * (HEAD + places + FOOT),
    width: 1,
    height: places,
  };
}

export function slotBox(layout: Layout, [stack, place]: Cell): Box {
  const { x, y } = stackBox(layout, stack);
  return { x, y: y + layout.places - 1 - place, width: 1, height: 1 };
}

function rowAndColumn({ places }: Layout, { x, y }: Point): [row: number, column: number] {
  return [Math.floor((y + HEAD) / (HEAD + places + FOOT)), Math.round((x - 0.5) / PITCH)];
}

/** The slot or the grip under a point. The gaps belong to the stack beside them. */
export function slotAt(layout: Layout, point: Point): Cell | null {
  const [row, column] = rowAndColumn(layout, point);
  const stack = row * layout.columns + column;
  if (row < 0 || column < 0 || column >= layout.columns || stack >= layout.count) return null;
  const place = layout.places - 1 - Math.floor(point.y - stackBox(layout, stack).y);
  return place < layout.places ? [stack, Math.max(GRIP, place)] : null;
}

/** Where something that is dragged to a point would land. */
export function nearestSlot(layout: Layout, point: Point): Cell {
  const { count, columns, places } = layout;
  const [row, column] = rowAndColumn(layout, point);
  const first = clamp(row, 0, Math.ceil(count / columns) - 1) * columns;
  const stack = Math.min(count - 1, first + clamp(column, 0, columns - 1));
  return [stack, clamp(places - 1 - Math.floor(point.y - stackBox(layout, stack).y), 0, places - 1)];
}
