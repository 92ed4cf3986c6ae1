import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { clamp } from '../../../shared/base/numbers';
import { canvasHasKeys, focusCanvas, isTyping } from '../../ui/focus';
import { panBy, toLevel, zoomBy, type Point } from './viewport';
import { useSession, type Session } from '../../session/session';

/** A canvas tool. Points are in the level's own units, and modifiers are read from each event. */
export interface PointerTool {
  readonly press: (at: Point, event: PointerEvent) => void;
  readonly move: (at: Point, event: MouseEvent) => void;
  readonly release: () => void;
  readonly leave: () => void;
}

export interface Press {
  readonly secondary?: boolean;
  readonly shift?: boolean;
  readonly alt?: boolean;
}

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** The bit in `event.buttons` of each `event.button`. */
const BUTTON_BITS = [1, 4, 2];
const LINE_PIXELS = 20;

export function modifiersOf({ button, shiftKey, altKey }: PointerEvent): Press {
  return { secondary: button === RIGHT, shift: shiftKey, alt: altKey };
}

/** Turns the frame's raw events into pans, zooms and calls to the tool. True while a drag would pan. */
export function useFrameInput(frame: RefObject<HTMLElement | null>, tool: PointerTool): boolean {
  const session = useSession();
  const [grabbing, setGrabbing] = useState(false);
  const currentTool = useEffectEvent(() => tool);

  useEffect(() => {
    const element = frame.current!;
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    const fingers = new Map<number, Point>();
    let held: { pointer: number; bit: number; pans: boolean; last: Point } | undefined;
    let space = false;

    const locate = (event: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return { x: event.clientX - left, y: event.clientY - top };
    };
    const letGo = (): void => {
      if (held && !held.pans) currentTool().release();
      held = undefined;
      setGrabbing(space);
    };
    const setSpace = (down: boolean): void => {
      space = down;
      setGrabbing(space || held?.pans === true);
    };

    const onDown = (event: PointerEvent): void => {
      const at = locate(event);
      if (event.pointerType === 'touch') fingers.set(event.pointerId, at);
      if (fingers.size > 1) return letGo();
      if (held || event.button >= BUTTON_BITS.length) return;
      event.preventDefault();
      focusCanvas();
      element.setPointerCapture(event.pointerId);
      const pans = event.button === MIDDLE || (space && event.button === LEFT);
      held = { pointer: event.pointerId, bit: BUTTON_BITS[event.button], pans, last: at };
      if (pans) setGrabbing(true);
      else currentTool().press(toLevel(session, at), event);
    };
    const onMove = (event: PointerEvent): void => {
      const at = locate(event);
      if (fingers.size > 1) return pinch(session, fingers, event.pointerId, at);
      if (fingers.has(event.pointerId)) fingers.set(event.pointerId, at);
      if (held && held.pointer !== event.pointerId) return;
      // With a second button down, releasing the first arrives as a move.
      if (held && (event.buttons & held.bit) === 0) letGo();
      if (held?.pans) {
        panBy(session, at.x - held.last.x, at.y - held.last.y);
        held.last = at;
        return;
      }
      // Between two frames the pointer may have turned a corner.
      const path = held ? (event.getCoalescedEvents?.() ?? []) : [];
      for (const point of [...path.map(locate), at]) currentTool().move(toLevel(session, point), event);
    };
    const onUp = (event: PointerEvent): void => {
      fingers.delete(event.pointerId);
      if (held?.pointer === event.pointerId) letGo();
    };
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
      const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
      // A touchpad's pinch arrives as small Ctrl-wheel steps, a mouse's notch as one large step.
      if (event.ctrlKey || event.metaKey) zoomBy(session, Math.exp(-clamp(dy, -20, 20) / 100), locate(event));
      else if (event.shiftKey && dx === 0) panBy(session, -dy, 0);
      else panBy(session, -dx, -dy);
      currentTool().move(toLevel(session, locate(event)), event);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.code !== 'Space' || isTyping() || !canvasHasKeys()) return;
      event.preventDefault();
      setSpace(true);
    };
    const onBlur = (): void => {
      space = false;
      fingers.clear();
      letGo();
    };

    element.addEventListener('pointerdown', onDown, options);
    element.addEventListener('pointermove', onMove, options);
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      element.addEventListener(type, onUp, options);
    }
    element.addEventListener('pointerleave', () => currentTool().leave(), options);
    element.addEventListener('wheel', onWheel, options);
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    addEventListener('keydown', onKeyDown, options);
    addEventListener('keyup', (event) => event.code === 'Space' && setSpace(false), options);
    addEventListener('blur', onBlur, options);
    return () => stop.abort();
  }, [session, frame]);

  return grabbing;
}

/** One of two fingers has moved: the level follows both. */
function pinch(session: Session, fingers: Map<number, Point>, finger: number, at: Point): void {
  const last = fingers.get(finger);
  const other = [...fingers].find(([id]) => id !== finger)![1];
  if (!last) return;
  fingers.set(finger, at);
  const span = (point: Point): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
  panBy(session, (at.x - last.x) / 2, (at.y - last.y) / 2);
  zoomBy(session, span(at) / span(last), { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 });
}
