import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import { flushSync } from 'react-dom';
import type { BalanceView, Thing } from '../../../../shared/games/balance/types';
import type { Point } from '../../../board/canvas/viewport';
import { distanceTo, nearest, type Target, type Targets } from './targets';
import { actionsWith, actionTo, sameThing, type Destination } from './things';
import type { Hand } from './useHand';

/** A press that strays less than this many pixels is a tap. */
const SLOP = 5;

interface Press {
  readonly pointerId: number;
  readonly start: Point;
  readonly thing: Thing | null;
  dragging: boolean;
}

type Event = PointerEvent<HTMLElement>;

/** Drags and taps, by mouse or finger. The nearest target wins, so a small mobile needs no fine aim. */
export function usePointer(view: BalanceView, targets: Targets, hand: Hand): DOMAttributes<HTMLElement> {
  const press = useRef<Press | null>(null);
  const { things, hooks, arms, tray, reach } = targets;

  const hooksFor = (thing: Thing | null): Targets['hooks'] => {
    const actions = actionsWith(view, thing);
    return hooks.filter(({ spot }) => actionTo(actions, spot));
  };

  const destinationAt = (point: Point, thing: Thing): Destination | null => {
    if (distanceTo(tray, point) <= reach / 3) return 'tray';
    // Its own place competes too, so that a thing can be put back where it was.
    const own = things.filter((one) => sameThing(one.thing, thing));
    const found = nearest<Target & { spot?: Destination }>([...hooksFor(thing), ...own], point, reach);
    return found?.spot ?? null;
  };

  /** A free hook that is nearer than any thing takes the press, if there is something to hang on it. */
  const thingAt = (point: Point): Thing | null =>
    nearest<Target & { thing?: Thing }>([...things, ...hooksFor(hand.held)], point, reach / 3)?.thing ?? null;

  const tap = (point: Point, thing: Thing | null): void => {
    const arm = hand.tool === 'clamp' && nearest(arms, point, 2 * reach)?.arm;
    if (arm) hand.spend({ type: 'clamp', arm: arm.id });
    else if (thing) hand.pick(thing);
    else hand.drop(hand.held && destinationAt(point, hand.held));
  };

  const onPointerMove = (event: Event): void => {
    const { current } = press;
    if (!event.isPrimary || (current && current.pointerId !== event.pointerId)) return;
    const point = pointOf(event);
    if (current?.thing && !hand.tool) {
      const { thing, start } = current;
      current.dragging ||= Math.hypot(point.x - start.x, point.y - start.y) > SLOP;
      // A finger would hide what it carries.
      const at = { x: point.x, y: point.y - (event.pointerType === 'touch' ? 0.8 * reach : 0) };
      // At once, since the release may come before React's next render and must find the thing in hand.
      if (current.dragging) flushSync(() => hand.carry(thing, at, destinationAt(point, thing)));
    } else if (hand.held) hand.aimAt(thingAt(point) ? null : destinationAt(point, hand.held));
  };

  return {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0 || press.current) return;
      const start = pointOf(event);
      press.current = { pointerId: event.pointerId, start, thing: thingAt(start), dragging: false };
      event.currentTarget.setPointerCapture(event.pointerId);
      onPointerMove(event);
    },
    onPointerMove,
    onPointerUp(event) {
      if (press.current?.pointerId !== event.pointerId) return;
      const { thing, dragging } = press.current;
      press.current = null;
      if (dragging) hand.drop(thing && destinationAt(pointOf(event), thing));
      else tap(pointOf(event), thing);
    },
    // It follows a cancelled touch as well as a release.
    onLostPointerCapture({ pointerId }) {
      if (press.current?.pointerId !== pointerId) return;
      if (press.current.dragging) hand.drop(null);
      press.current = null;
    },
    onPointerLeave: () => hand.aimAt(null),
    // Only the keys bring the focus here, so its ring shows only for those who use them.
    onMouseDown: (event) => event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
  };
}

function pointOf({ currentTarget, clientX, clientY }: Event): Point {
  const { x, y } = currentTarget.getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}
