import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Box } from '../../../board/canvas/viewport';
import type { Room } from './room';

type Part = RefObject<HTMLElement | null>;

function boxOf({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): Box {
  return { x: offsetLeft, y: offsetTop, width: offsetWidth, height: offsetHeight };
}

/** Where the style sheet has put the board's parts. Null while there is no space for a mobile. */
export function useRoom(board: Part, field: Part, tray: Part): Room | null {
  const [room, setRoom] = useState<Room | null>(null);
  useLayoutEffect(() => {
    const parts = [board.current!, field.current!, tray.current!];
    const measure = (): void => {
      const [{ width, height }, fieldBox, trayBox] = parts.map(boxOf);
      setRoom(
        fieldBox.width > 0 && fieldBox.height > 0 ? { width, height, field: fieldBox, tray: trayBox } : null,
      );
    };
    const observer = new ResizeObserver(measure);
    for (const part of parts) observer.observe(part);
    measure();
    return () => observer.disconnect();
  }, [board, field, tray]);
  return room;
}
