import { thingNumber } from '../../../../shared/games/balance/moves';
import type { BalancePosition, Thing } from '../../../../shared/games/balance/types';
import type { Box, Point } from '../../../board/canvas/viewport';
import { layOut, type Layout } from '../layout';
import { mobileOf } from '../position';
import { looseArm, thingsOf } from './things';

/** The board's parts, in CSS pixels from its top left corner. */
export interface Room {
  readonly width: number;
  readonly height: number;
  /** The mobile hangs from its top edge. */
  readonly field: Box;
  readonly tray: Box;
}

/** A point of the room, and how many pixels a slot takes there. */
export interface Place extends Point {
  readonly scale: number;
}

/** In tray cells, of which a piece takes one. */
const LOOSE_ARM_CELLS = 2.6;
const CELLS_IN_A_ROW = 7.6;
/** So that a mobile of two hooks is not blown up to fill the phone. */
const FEWEST_SLOTS_ACROSS = 5.4;
/** Under this many pixels a slot, labels are drawn larger than their share. */
const LEGIBLE_SLOT = 54;

export function within(frame: Place, { x, y }: Point): Place {
  return { x: frame.x + x * frame.scale, y: frame.y + y * frame.scale, scale: frame.scale };
}

export function zoomAt(scale: number): number {
  return Math.max(1, Math.min(1.8, LEGIBLE_SLOT / scale));
}

/** The mobile's shape in this room, and the place of its top pivot. */
export function fitMobile(position: BalancePosition, { field }: Room): { layout: Layout; origin: Place } {
  const layout = layOut(mobileOf(position), { aspect: field.width / field.height });
  const { x, y, width, height } = layout.bounds;
  const scale = Math.min((0.97 * field.width) / Math.max(width, FEWEST_SLOTS_ACROSS), field.height / height);
  const spareCord = 0.42 * (field.height - height * scale);
  return {
    layout,
    origin: {
      x: field.x + field.width / 2 - (x + width / 2) * scale,
      y: field.y + spareCord - y * scale,
      scale,
    },
  };
}

const cellsOf = (things: readonly Thing[]): number =>
  things.reduce((cells, thing) => cells + ('piece' in thing ? 1 : LOOSE_ARM_CELLS), 0);

/** One row, or two as even as they can be. */
export function trayRows(position: BalancePosition): Thing[][] {
  const things = thingsOf(position);
  if (cellsOf(things) <= CELLS_IN_A_ROW) return [things];
  return things
    .map((_, i) => [things.slice(0, i), things.slice(i)])
    .reduce((best, rows) => (Math.max(...rows.map(cellsOf)) <= Math.max(...best.map(cellsOf)) ? rows : best));
}

export interface TraySlot {
  readonly box: Box;
  /** Of a piece's middle, or of a loose arm's pivot. */
  readonly place: Place;
}

/** Each thing keeps its own slot for the whole attempt. They are keyed by `thingNumber`. */
export function traySlots(position: BalancePosition, { tray }: Room): Map<number, TraySlot> {
  const rows = trayRows(position);
  const height = (0.94 * tray.height) / rows.length;
  const cell = Math.min(1.1 * height, (0.95 * tray.width) / Math.max(...rows.map(cellsOf)));
  const slots = rows.flatMap((row, r) =>
    row.map((thing, i): [number, TraySlot] => {
      const box = {
        x: tray.x + tray.width / 2 + (cellsOf(row.slice(0, i)) - cellsOf(row) / 2) * cell,
        y: tray.y + tray.height / 2 + (r - rows.length / 2) * height,
        width: cellsOf([thing]) * cell,
        height,
      };
      return [thingNumber(thing), { box, place: placeInSlot(position, thing, box) }];
    }),
  );
  return new Map(slots);
}

function placeInSlot(position: BalancePosition, thing: Thing, box: Box): Place {
  const { x, y } = middleOf(box);
  if ('piece' in thing) return { x, y, scale: Math.min(box.width, 0.92 * box.height) };
  const [left, right] = barEnds(position, thing.loose);
  const scale = Math.min(0.7 * box.height, box.width / (right - left + 1.1));
  return { x: x - ((left + right) / 2) * scale, y: y + 0.05 * scale, scale };
}

export function barEnds(position: BalancePosition, loose: number): [left: number, right: number] {
  const hooks = looseArm(position, loose).hooks.map(({ hook }) => hook);
  return [Math.min(0, ...hooks), Math.max(0, ...hooks)];
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
