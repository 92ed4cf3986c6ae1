import { useEffect, useEffectEvent } from 'react';

/** Things that keep the keyboard to themselves while they are open. */
const OVERLAYS = '[role=dialog], [role=alertdialog], [role=menu]';

export function isOverlaid(): boolean {
  return document.querySelector(OVERLAYS) !== null;
}

/** Offers each plain key press to `handle`, which says whether it used it. A held key counts once. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!isOverlaid() && handle(event)) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
