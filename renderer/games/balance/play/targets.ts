import { thingNumber } from '../../../../shared/games/balance/moves';
import type { ArmView, BalancePosition, Spot, Thing } from '../../../../shared/games/balance/types';
import type { Box, Point } from '../../../board/canvas/viewport';
import { PIECE_DROP, pointOn, poseMobile } from '../layout';
import { mobileOf } from '../position';
import { fitMobile, middleOf, traySlots, within, type Room } from './room';
import { looseArm, thingsOf, whereIs } from './things';

export interface Target {
  readonly box: Box;
}

/** What can be pressed. These are the places at rest, so a preview never moves a hook from under the pointer. */
export interface Targets {
  readonly things: readonly (Target & { readonly thing: Thing })[];
  /** The free ones. */
  readonly hooks: readonly (Target & { readonly spot: Spot })[];
  readonly arms: readonly (Target & { readonly arm: ArmView })[];
  readonly tray: Box;
  /** How far from a target a pointer may be. It is a share of the phone, however small the mobile is drawn. */
  readonly reach: number;
}

export function targetsOf(position: BalancePosition, room: Room): Targets {
  const { layout, origin } = fitMobile(position, room);
  const poses = new Map(poseMobile(mobileOf(position), layout).map((pose) => [pose.arm.id, pose]));
  const slots = traySlots(position, room);

  /** A slot's width at a position of an arm, between two depths under the bar. */
  const boxUnder = ({ arm, hook }: Spot, top: number, bottom: number): Box => {
    const { x, y, scale } = within(origin, pointOn(poses.get(arm)!, hook));
    return { x: x - 0.48 * scale, y: y + top * scale, width: 0.96 * scale, height: (bottom - top) * scale };
  };
  const pivotBox = ({ id }: ArmView): Box => boxUnder({ arm: id, hook: 0 }, -0.3, 1);
  const thingBox = (thing: Thing): Box => {
    const place = whereIs(position, thing);
    if (place === 'tray') return slots.get(thingNumber(thing))!.box;
    return 'piece' in thing
      ? boxUnder(place, PIECE_DROP - 0.5, PIECE_DROP + 0.5)
      : pivotBox(looseArm(position, thing.loose));
  };

  const hung = position.arms.filter(({ place }) => place !== null);
  const freeSpots = hung.flatMap(({ id, hooks }) =>
    hooks.filter(({ holds }) => holds === 'nothing').map(({ hook }) => ({ arm: id, hook })),
  );
  return {
    things: thingsOf(position).map((thing) => ({ thing, box: thingBox(thing) })),
    hooks: freeSpots.map((spot) => ({ spot, box: boxUnder(spot, -0.2, 1.1) })),
    arms: hung.map((arm) => ({ arm, box: pivotBox(arm) })),
    tray: room.tray,
    reach: room.width / 8,
  };
}

export function distanceTo({ x, y, width, height }: Box, point: Point): number {
  return Math.hypot(
    Math.max(x - point.x, 0, point.x - x - width),
    Math.max(y - point.y, 0, point.y - y - height),
  );
}

export function nearest<One extends Target>(
  targets: readonly One[],
  point: Point,
  reach: number,
): One | null {
  // The distance to the middle only settles ties between boxes that touch.
  const distance = ({ box }: One): number =>
    distanceTo(box, point) + Math.hypot(middleOf(box).x - point.x, middleOf(box).y - point.y) / 100;
  const inReach = targets.filter(({ box }) => distanceTo(box, point) <= reach);
  return inReach.toSorted((a, b) => distance(a) - distance(b)).at(0) ?? null;
}
