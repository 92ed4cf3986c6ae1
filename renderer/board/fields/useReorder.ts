import type { PointerEvent as ReactPointerEvent, RefObject } from 'react';
import type { JsonObject } from '../../../shared/base/json';
import { beginGesture } from '../../session/documents/editing';
import { highlight } from '../../session/view';
import { useSession } from '../../session/session';

/**
 * Drag to reorder a row of items. The draft follows the drag, so the live check answers for each place
 * that it passes; the whole drag is one undo step, and Escape puts the item back.
 */
export function useReorder(
  list: RefObject<HTMLElement | null>,
  label: string,
  moved: (document: JsonObject, from: number, to: number) => JsonObject,
  onMove: (index: number) => void,
): (event: ReactPointerEvent, index: number) => void {
  const session = useSession();
  return (down, from) => {
    const element = list.current;
    if (down.button !== 0 || !element) return;
    const stop = new AbortController();
    const item = (index: number): HTMLElement | null | undefined =>
      element.children[index]?.querySelector('button');
    item(from)?.focus();
    let at = from;
    const gesture = beginGesture(session, label, (kept) => {
      stop.abort();
      delete element.dataset.dragging;
      item(kept ? at : from)?.focus();
    });
    if (!gesture) return;
    const follow = ({ clientX, pointerId }: PointerEvent): void => {
      const distances = [...element.children].map((child) => {
        const { left, width } = child.getBoundingClientRect();
        return Math.abs(left + width / 2 - clientX);
      });
      const nearest = distances.indexOf(Math.min(...distances));
      if (nearest === at) return;
      at = nearest;
      element.setPointerCapture(pointerId);
      element.dataset.dragging = 'true';
      highlight(session, null);
      gesture.show(moved(gesture.before, from, at));
      onMove(at);
    };
    addEventListener('pointermove', follow, { signal: stop.signal });
    for (const type of ['pointerup', 'pointercancel', 'blur'])
      addEventListener(type, gesture.end, { signal: stop.signal });
  };
}
