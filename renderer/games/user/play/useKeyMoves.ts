import { useEffect, useRef } from 'react';
import type { Move } from '../../../../shared/core/sim';
import type { GridView } from '../../../../shared/userGames/view';
import { useKeys } from '../../../board/play/useKeys';
import { plainKey } from './keys';

export interface Mover {
  readonly press: (key: string) => void;
  readonly choose: (move: Move) => void;
}

/**
 * A move is a place in one position's list, so none is sent until the one before has been answered. Keys that
 * come sooner wait, and each then means what it does in the position that it meets.
 */
export function useKeyMoves(
  view: GridView,
  keys: readonly string[],
  onMove: ((move: Move) => void) | null,
): Mover {
  const waiting = useRef<string[]>([]);
  const movedFrom = useRef<GridView>(null);
  const choose = (move: Move): void => {
    if (!onMove || movedFrom.current === view) return;
    movedFrom.current = view;
    onMove(move);
  };
  const drain = (): void => {
    while (movedFrom.current !== view && waiting.current.length > 0) {
      const key = waiting.current.shift();
      const move = view.choices.findIndex((choice) => choice.keys.some((one) => plainKey(one) === key));
      if (move >= 0) choose(move);
    }
  };
  const press = (key: string): void => {
    waiting.current.push(plainKey(key));
    drain();
  };
  useEffect(() => {
    // Undo comes back to the very same position.
    if (!onMove || movedFrom.current !== view) movedFrom.current = null;
    drain();
  });
  useKeys(({ key, target }) => {
    const pressesButton = (key === ' ' || key === 'Enter') && target instanceof HTMLButtonElement;
    if (!onMove || pressesButton || view.choices.length === 0 || !keys.map(plainKey).includes(plainKey(key)))
      return false;
    press(key);
    return true;
  });
  return { press, choose };
}
