import { sameCell, type Cell } from '../../../shared/core/finding';
import { beginGesture, type Gesture } from '../../session/documents/editing';
import { perSession, type Session } from '../../session/session';
import { gridStore } from './gridState';
import type { Spot } from './model';

export type Follower = (spot: Spot, gesture: Gesture) => void;

interface Pointer {
  drag?: { readonly gesture: Gesture; readonly moveTo: (spot: Spot) => void };
}

export const pointerOf = perSession((): Pointer => ({}));

export function cellOf([x, y]: Spot): Cell {
  return [Math.floor(x), Math.floor(y)];
}

/** Follows a drag only when it enters another cell. */
export function byCell(moveTo: (cell: Cell, gesture: Gesture) => void): Follower {
  let last: Cell | null = null;
  return (spot, gesture) => {
    if (!sameCell(cellOf(spot), last)) moveTo((last = cellOf(spot)), gesture);
  };
}

export function startDrag(
  session: Session,
  label: string,
  moveTo: Follower,
  onOver?: (kept: boolean) => void,
): void {
  const gesture = beginGesture(session, label, (kept) => {
    pointerOf(session).drag = undefined;
    gridStore(session).setState({ dragging: false });
    onOver?.(kept);
  });
  if (!gesture) return;
  pointerOf(session).drag = { gesture, moveTo: (spot) => moveTo(spot, gesture) };
  gridStore(session).setState({ dragging: true });
}
