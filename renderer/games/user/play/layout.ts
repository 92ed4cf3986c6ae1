import type { Cell } from '../../../../shared/core/finding';
import { cellsOf, covers, type Box } from '../../../../shared/core/objects';
import type { GridView } from '../../../../shared/userGames/view';
import type { Point } from './gestures';

/** Where the board lies on its canvas, in device pixels. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The side of a cell: a whole number. */
  readonly size: number;
  /** The cells or stacks that are in view. */
  readonly shown: Box;
  /** A cell, or all that counts as one stack. */
  boxOf(cell: Cell): Box;
}

export interface GridLayout extends Layout {
  /** The top left corner of the grid, which may be off the canvas. */
  readonly origin: Point;
  readonly scrolls: boolean;
  /** The point of the grid that is in the middle of the canvas. */
  readonly centre: Point;
}

export interface StackLayout extends Layout {
  readonly places: number;
  /** The top left corner of a stack's top place. */
  cornerOf(stack: number): Point;
}

/** Around the grid, in cells. */
export const MARGIN = 0.22;
/** A grid whose cells would be smaller than one of this many across the screen is not shown whole. */
const MOST_ACROSS = 16.5;
const ACROSS_WHEN_SCROLLING = 11;
const FEWEST_ACROSS = 4.5;
/** The share of the screen, either side of its middle, in which what is followed may roam. */
const ROAMING = 0.14;

export function gridLayout(view: GridView, width: number, height: number, wanted: Point): GridLayout {
  const [across, down] = [view.width + 2 * MARGIN, view.height + 2 * MARGIN];
  const short = Math.min(width, height);
  const fitted = Math.min(width / across, height / down, short / FEWEST_ACROSS);
  const scrolls = fitted < short / MOST_ACROSS;
  const size = Math.max(1, Math.floor(scrolls ? short / ACROSS_WHEN_SCROLLING : fitted));
  const keep = (at: number, cells: number, room: number): number => {
    const half = room / size / 2 - MARGIN;
    return half >= cells / 2 ? cells / 2 : Math.max(half, Math.min(cells - half, at));
  };
  const centre = [keep(wanted[0], view.width, width), keep(wanted[1], view.height, height)] as const;
  const origin = [
    Math.round(width / 2 - centre[0] * size),
    Math.round(height / 2 - centre[1] * size),
  ] as const;
  const [x, y] = origin.map((at) => Math.max(0, Math.floor(-at / size)));
  const shown = {
    ...{ x, y },
    width: Math.min(view.width, Math.ceil((width - origin[0]) / size)) - x,
    height: Math.min(view.height, Math.ceil((height - origin[1]) / size)) - y,
  };
  return {
    ...{ width, height, size, origin, scrolls, centre, shown },
    boxOf: ([column, row]) => ({
      x: origin[0] + column * size,
      y: origin[1] + row * size,
      width: size,
      height: size,
    }),
  };
}

/** The nearest centre that has `cell` well in view. */
export function following({ centre, width, height, size }: GridLayout, cell: Cell): Point {
  const near = (axis: number, room: number): number => {
    const [at, slack] = [cell[axis] + 0.5, (ROAMING * room) / size];
    return Math.max(at - slack, Math.min(at + slack, centre[axis]));
  };
  return [near(0, width), near(1, height)];
}

const PITCH = 1.75;
/** Room over a stack for what is lifted out of it, and under it. */
const [HEADROOM, FOOTROOM] = [1.5, 0.35];

/** In as many rows as make the stacks largest. */
export function stackLayout(count: number, places: number, width: number, height: number): StackLayout {
  const tall = places + HEADROOM + FOOTROOM;
  const sizeIn = (rows: number): number =>
    Math.min(width / (Math.ceil(count / rows) * PITCH), height / (rows * tall), width / 7);
  let rows = 1;
  for (let more = 2; more <= count; more++) if (sizeIn(more) > sizeIn(rows) * 1.05) rows = more;
  const [size, perRow] = [Math.max(1, Math.floor(sizeIn(rows))), Math.ceil(count / rows)];
  const pitch = Math.min(width / perRow, 2.2 * size);
  const boxOf = ([stack]: Cell): Box => {
    const row = Math.floor(stack / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    return {
      x: width / 2 + ((stack % perRow) - inRow / 2) * pitch,
      y: height / 2 + (row - Math.ceil(count / perRow) / 2) * tall * size,
      width: pitch,
      height: tall * size,
    };
  };
  return {
    ...{ width, height, size, places, boxOf },
    shown: { x: 0, y: 0, width: count, height: 1 },
    cornerOf(stack) {
      const { x, y } = boxOf([stack, 0]);
      return [Math.round(x + (pitch - size) / 2), Math.round(y + HEADROOM * size)];
    },
  };
}

/** With no capacity, there is room for a few more pieces than any stack has had. */
export function placesFor(start: GridView, { capacity, stacks }: GridView): number {
  const roomy = Math.min(start.height + 3, start.stacks.join('').length);
  return capacity ?? Math.max(2, roomy, ...stacks.map((stack) => stack.length));
}

export function cellUnder(layout: Layout, point: Point): Cell | undefined {
  return cellsOf(layout.shown).find((cell) => covers(layout.boxOf(cell), point));
}
