import { useEffect } from 'react';
import { useStore } from 'zustand';
import { chordsOf } from '../../ui/keys';
import type { AttemptDriver, PlayPort } from './attemptDriver';
import { isOverlaid } from './useKeys';
import type { PlayView } from './playView';

type UndoKeys = Readonly<Record<'undo' | 'redo', readonly string[]>>;

const USUAL_KEYS: UndoKeys = { undo: ['Mod+Z'], redo: ['Mod+Shift+Z', 'Mod+Y'] };

interface Undoing {
  /** Each is undefined while there is nothing to take back, or to make again. */
  readonly undo?: () => void;
  readonly redo?: () => void;
}

/** Back to before the last move that counts, or on to after the next. */
function travel(driver: AttemptDriver<PlayPort>, { isPassedOver }: PlayView, by: number): void {
  driver.travel((from) => {
    const { frames, moves } = driver.store.getState();
    let at = by < 0 ? from - 1 : from;
    while (at >= 0 && at < moves.length && isPassedOver?.(frames[at].view, moves[at], frames[at + 1].view))
      at += by;
    return by < 0 ? at : at + 1;
  });
}

/** Undo and redo of moves, with their keys. Plain letters are left to the game, unless it names one. */
export function useUndo(
  driver: AttemptDriver<PlayPort>,
  view: PlayView,
  isAllowed = true,
  { undo: back, redo: again } = USUAL_KEYS,
): Undoing {
  const { step, moves, loading, error } = useStore(driver.store);
  const isOn = isAllowed && !loading && error === null;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const [chord] = chordsOf(event, event.metaKey);
      const by = [view.undoKey ?? '', ...back].includes(chord) ? -1 : again.includes(chord) ? 1 : undefined;
      if (by === undefined || isOverlaid() || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      travel(driver, view, by);
    };
    if (isOn) addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [driver, view, isOn, back, again]);
  return {
    undo: isOn && step > 0 ? () => travel(driver, view, -1) : undefined,
    redo: isOn && step < moves.length ? () => travel(driver, view, 1) : undefined,
  };
}
