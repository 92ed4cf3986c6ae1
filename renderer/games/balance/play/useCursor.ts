import { useEffect, useRef, type RefObject } from 'react';
import type { Point } from '../../../board/canvas/viewport';
import { useKeys } from '../../../board/play/useKeys';
import { middleOf } from './room';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const USABLE = 'button:enabled';

/**
 * Moves the focus among the buttons of `layer`: left and right in order, up and down by place. Whenever `turn`
 * changes, the focus goes to where the next choice starts, unless the pointer was used last.
 */
export function useCursor(layer: RefObject<HTMLElement | null>, active: boolean, turn: string): void {
  const byKeys = useRef(false);

  useEffect(() => {
    const note = ({ type }: Event): void => void (byKeys.current = type === 'keydown');
    const types = ['keydown', 'pointerdown'];
    for (const type of types) addEventListener(type, note, { capture: true });
    return () => types.forEach((type) => removeEventListener(type, note, { capture: true }));
  }, []);

  const firstTurn = useRef(turn);
  useEffect(() => {
    if (turn === firstTurn.current) return;
    firstTurn.current = '';
    const focused = document.activeElement;
    // The focus stays with the designer's own controls, and with a dialog.
    const free = focused?.contains(layer.current) || layer.current?.parentElement?.contains(focused);
    if (active && byKeys.current && free) startOf(layer.current)?.focus({ preventScroll: true });
  }, [layer, active, turn]);

  useKeys(({ key }) => {
    // Enter belongs to whichever control has the focus. With none, it starts the cursor as an arrow does.
    const starts = key === 'Enter' && document.activeElement?.contains(layer.current);
    if (!active || !(starts || ARROWS.includes(key))) return false;
    const buttons = [...(layer.current?.querySelectorAll<HTMLElement>(USABLE) ?? [])];
    const from = buttons.find((button) => button === document.activeElement);
    (from ? neighbour(buttons, from, key) : startOf(layer.current))?.focus({ preventScroll: true });
    return true;
  });
}

function startOf(layer: HTMLElement | null): HTMLElement | undefined {
  return ['[data-pointed=true]', '[data-kind=hook]', '[data-in-tray=true]', '']
    .map((kind) => layer?.querySelector<HTMLElement>(USABLE + kind))
    .find((button) => button !== null);
}

function neighbour(buttons: readonly HTMLElement[], from: HTMLElement, key: string): HTMLElement | undefined {
  if (key === 'ArrowLeft') return buttons.at(buttons.indexOf(from) - 1);
  if (key === 'ArrowRight') return buttons[(buttons.indexOf(from) + 1) % buttons.length];
  const start = middleOf(from.getBoundingClientRect());
  const offset = (button: HTMLElement): Point => {
    const { x, y } = middleOf(button.getBoundingClientRect());
    return { x: x - start.x, y: (y - start.y) * (key === 'ArrowUp' ? -1 : 1) };
  };
  const distance = (button: HTMLElement): number => Math.hypot(offset(button).x, offset(button).y);
  return buttons
    .filter((button) => offset(button).y > 0.7 * from.offsetHeight)
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}
