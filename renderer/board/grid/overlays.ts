import { createContext } from 'react';
import type { Session } from '../../session/session';
import type { Surface } from './drawGrid';

/** Something that a feature draws over a grid's cells. */
export interface GridOverlay {
  /** Calls back when the drawing would differ. Returns a function that stops. */
  readonly watch: (session: Session, redraw: () => void) => () => void;
  readonly draw: (session: Session, surface: Surface) => void;
}

export const GridOverlaysContext = createContext<readonly GridOverlay[]>([]);
