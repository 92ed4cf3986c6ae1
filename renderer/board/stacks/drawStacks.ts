import type { JsonObject } from '../../../shared/base/json';
import type { Cell } from '../../../shared/core/finding';
import type { StackSpec } from '../../../shared/core/stacks';
import { diffStacks } from '../../../shared/library/diffStacks';
import { heatColor, heatInk } from '../canvas/heatScale';
import type { Drawing } from '../canvas/Picture';
import type { Box } from '../canvas/viewport';
import { label } from '../grid/drawGrid';
import { outlineBox } from '../grid/marks';
import { GRIP, layoutOf, placesOf, slotBox, stackBox, type Layout } from './layout';
import { readBoard, type Board, type Stacks } from './model';

type Context = CanvasRenderingContext2D;

/** How a game of stacks looks. Lengths are device pixels, and `size` is the side of a piece. */
export interface StackArt {
  readonly ground: string;
  /** A `#RRGGBB` that reads on the ground. */
  readonly ink: string;
  /** How far a tube or a pile's base reaches past its slots, in pieces. */
  readonly rim: Readonly<{ side: number; top: number; bottom: number }>;
  /** With the top left corner of its top slot at the origin. */
  stack(context: Context, letters: string, places: number, size: number): void;
  /** One piece at the origin. */
  piece(context: Context, letter: string, size: number): void;
}

export interface StackSurface {
  readonly context: Context;
  readonly art: StackArt;
  readonly layout: Layout;
  readonly size: number;
  /** The width of a hairline. */
  readonly hair: number;
}

export function fillBox({ context, size }: StackSurface, box: Box, color: string, corner: number): void {
  context.beginPath();
  context.roundRect(box.x * size, box.y * size, box.width * size, box.height * size, corner * size);
  context.fillStyle = color;
  context.fill();
}

export function drawStack(
  { context, art, layout, size }: StackSurface,
  letters: string,
  stack: number,
): void {
  const { x, y } = stackBox(layout, stack);
  context.save();
  context.translate(Math.round(x * size), Math.round(y * size));
  art.stack(context, letters, layout.places, size);
  context.restore();
}

/** A stack with its glass, and a little room. */
export function frameOf({ art: { rim }, layout }: StackSurface, stack: number): Box {
  const { x, y, height } = stackBox(layout, stack);
  const [side, top, bottom] = [rim.side + 0.12, rim.top + 0.12, rim.bottom + 0.12];
  return { x: x - side, y: y - top, width: 1 + 2 * side, height: height + top + bottom };
}

/** Under a stack: its number, or a figure in its place. */
export function drawTag(
  surface: StackSurface,
  stack: number,
  text: string,
  color: string,
  ink: string,
): void {
  const { x, y } = slotBox(surface.layout, [stack, GRIP]);
  fillBox(surface, { x: x + 0.04, y: y + 0.38, width: 0.92, height: 0.44 }, color, 0.22);
  label(surface.context, text, [x, y + 0.08], surface.size, 0.27, ink);
}

export function drawStackHeat(surface: StackSurface, shares: readonly (number | null)[]): void {
  shares.forEach((share, stack) => {
    if (share === null) return;
    outlineBox(surface, frameOf(surface, stack), heatColor(share), 3 * surface.hair);
    drawTag(surface, stack, `${Math.round(share * 100)}%`, heatColor(share), heatInk(share));
  });
}

/** Marks what the art cannot show: a letter that the game does not have, and pieces beyond the capacity. */
export function drawFaults(surface: StackSurface, { spec, stacks, capacity }: Board): void {
  stacks.forEach((letters, stack) => {
    [...letters].forEach((letter, place) => {
      const box = slotBox(surface.layout, [stack, place]);
      if (!spec.palette.some((entry) => entry.letter === letter)) {
        fillBox(surface, box, '#D6249F', 0.1);
        label(surface.context, letter, [box.x, box.y], surface.size, 0.55, '#FFFFFF');
      } else if (place >= capacity) outlineBox(surface, box, '#FF8D82');
    });
  });
}

/** The slots of a stack that hold something else in `other`. */
function differences(stacks: Stacks, stack: number, other: string): Cell[] {
  const length = Math.max(stacks[stack].length, other.length);
  return Array.from({ length }, (_, place): Cell => [stack, place]).filter(
    ([, place]) => stacks[stack][place] !== other[place],
  );
}

/** The whole level, centred on its game's colour. What differs in `against` is outlined. */
export function stacksPicture(
  spec: StackSpec,
  art: StackArt,
  document: JsonObject,
  against: JsonObject,
): Drawing {
  return (context, width, height) => {
    context.fillStyle = art.ground;
    context.fillRect(0, 0, width, height);
    const board = readBoard(spec, document);
    if (!board) return;
    const layout = layoutOf(board.stacks.length, placesOf(board));
    const { bounds } = layout;
    const exact = Math.min(width / bounds.width, height / bounds.height);
    const size = Math.ceil(exact);
    context.translate(width / 2, height / 2);
    context.scale(exact / size, exact / size);
    context.translate(-(bounds.x + bounds.width / 2) * size, -(bounds.y + bounds.height / 2 - 0.2) * size);
    const surface = { context, art, layout, size, hair: 1 };
    board.stacks.forEach((letters, stack) => drawStack(surface, letters, stack));
    for (const { stack, before, after } of diffStacks(spec, against, document) ?? []) {
      if (after === undefined) continue;
      const slots = before === undefined ? [] : differences(board.stacks, stack, before);
      const isWhole = slots.length === 0 || slots.some(([, place]) => place >= layout.places);
      for (const box of isWhole ? [frameOf(surface, stack)] : slots.map((slot) => slotBox(layout, slot)))
        outlineBox(surface, box, '#FFFFFF', Math.max(2, size * 0.1));
    }
  };
}
