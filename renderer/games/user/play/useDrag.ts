import {
  useEffect,
  useEffectEvent,
  useRef,
  type MouseEvent,
  type PointerEvent as ReactPointerEvent,
} from 'react';
import { distance, type Point } from './gestures';

export interface Drag<Grabbed> {
  readonly grabbed: Grabbed;
  /** In the window's pixels. */
  readonly start: Point;
  readonly now: Point;
  readonly isTouch: boolean;
}

interface Handlers<Grabbed> {
  /** True ends the drag, as a swipe does. */
  readonly onMove: (drag: Drag<Grabbed>) => boolean;
  /** With no drag, the browser took the pointer away. */
  readonly onEnd: (drag?: Drag<Grabbed>) => void;
}

interface Dragging<Grabbed> {
  readonly grab: (event: ReactPointerEvent, grabbed: Grabbed) => void;
  /** For `onClickCapture`: the end of a drag is not a tap. */
  readonly swallowClick: (event: MouseEvent) => void;
}

/** A finger wobbles this far in a tap. */
const SLOP = 8;

/** Follows one pointer anywhere in the window. It captures nothing, so a tap is still a click on its button. */
export function useDrag<Grabbed>({ onMove, onEnd }: Handlers<Grabbed>): Dragging<Grabbed> {
  const press = useRef<{ id: number; start: Point; grabbed: Grabbed }>(null);
  const hasDragged = useRef(false);
  const follow = useEffectEvent(({ type, pointerId, pointerType, clientX, clientY }: PointerEvent): void => {
    if (press.current?.id !== pointerId) return;
    const drag = { ...press.current, now: [clientX, clientY] as const, isTouch: pointerType === 'touch' };
    if (type === 'pointermove') {
      hasDragged.current ||= distance(drag.start, drag.now) > SLOP;
      if (hasDragged.current && onMove(drag)) press.current = null;
      return;
    }
    press.current = null;
    if (hasDragged.current) onEnd(type === 'pointerup' ? drag : undefined);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => follow(event), { signal: listening.signal });
    // A finger's drag ends in no click, and the next tap must not be taken for it.
    addEventListener('pointerdown', ({ isPrimary }) => (hasDragged.current &&= !isPrimary), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);
  return {
    grab({ isPrimary, button, pointerId, clientX, clientY }, grabbed) {
      if (!isPrimary || button !== 0) return;
      press.current = { id: pointerId, start: [clientX, clientY], grabbed };
    },
    swallowClick(event) {
      if (hasDragged.current && event.detail > 0) event.stopPropagation();
      hasDragged.current = false;
    },
  };
}
