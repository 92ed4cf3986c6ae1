import { useEffect } from 'react';
import { useStore } from 'zustand';
import { chordsOf } from '../../ui/keys';
import type { AttemptDriver, PlayPort } from './attemptDriver';
import { isOverlaid } from './useKeys';

const STEPS = new Map([
  ['Mod+Z', -1],
  ['Mod+Shift+Z', 1],
  ['Mod+Y', 1],
]);

interface Undoing {
  /** Each is undefined while there is nothing to take back, or to make again. */
  readonly undo?: () => void;
  readonly redo?: () => void;
}

/** Undo and redo of moves, with their keys. Plain letters are left to the game. */
export function useUndo(driver: AttemptDriver<PlayPort>, isAllowed = true): Undoing {
  const { step, moves, loading, error } = useStore(driver.store);
  const isOn = isAllowed && !loading && error === null;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const by = STEPS.get(chordsOf(event, event.metaKey)[0]);
      if (by === undefined || isOverlaid() || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      driver.travel((at) => at + by);
    };
    if (isOn) addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [driver, isOn]);
  return {
    undo: isOn && step > 0 ? () => driver.travel((at) => at - 1) : undefined,
    redo: isOn && step < moves.length ? () => driver.travel((at) => at + 1) : undefined,
  };
}
