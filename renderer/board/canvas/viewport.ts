import { clamp } from '../../../shared/base/numbers';
import { finishEditing } from '../../session/documents/editing';
import { sessionStore, storeHook, type Session } from '../../session/session';

export interface Point {
  readonly x: number;
  readonly y: number;
}
export interface Size {
  readonly width: number;
  readonly height: number;
}
export type Box = Point & Size;

/** A level's point p is drawn at `x + p.x * scale`, in CSS pixels from the frame's top left. */
export interface View extends Point {
  readonly scale: number;
}

interface Viewport {
  readonly frame: Size;
  /** What has to be seen, in the level's own units. */
  readonly bounds: Box;
  readonly ratio: number;
  /** Null while the level is fitted to the frame. */
  readonly chosen: View | null;
}

/** Room around a fitted level for the buttons at its edges. */
const MARGIN = 36;
const SMALLEST_SCALE = 6;
/** A level that would not fit at the smallest scale may go down to this one. */
const TINY_SCALE = 2;
const LARGEST_SCALE = 320;
const LARGEST_FITTED_SCALE = 150;
const ALWAYS_IN_VIEW = 64;

export const viewportStore = sessionStore<Viewport>(() => ({
  frame: { width: 0, height: 0 },
  bounds: { x: 0, y: 0, width: 1, height: 1 },
  ratio: 1,
  chosen: null,
}));
export const useViewport = storeHook(viewportStore);

/** A whole number of device pixels per unit keeps cells sharp, and free of seams. */
function snapScale(scale: number, ratio: number): number {
  return Math.floor(clamp(scale, TINY_SCALE, LARGEST_SCALE) * ratio + 1e-6) / ratio;
}

export function fittedScale({ frame, bounds, ratio }: Omit<Viewport, 'chosen'>): number {
  const across = (frame.width - 2 * MARGIN) / bounds.width;
  const down = (frame.height - 2 * MARGIN) / bounds.height;
  return snapScale(Math.min(across, down, LARGEST_FITTED_SCALE), ratio);
}

export function viewOf(viewport: Viewport): View {
  const { frame, bounds, ratio, chosen } = viewport;
  const scale = chosen ? snapScale(chosen.scale, ratio) : fittedScale(viewport);
  const offset = (wanted: number | undefined, room: number, start: number, length: number): number => {
    const kept = Math.min(ALWAYS_IN_VIEW + scale, length * scale);
    const centred = room / 2 - (start + length / 2) * scale;
    const inView = clamp(wanted ?? centred, kept - (start + length) * scale, room - kept - start * scale);
    return Math.round(inView * ratio) / ratio;
  };
  return {
    scale,
    x: offset(chosen?.x, frame.width, bounds.x, bounds.width),
    y: offset(chosen?.y, frame.height, bounds.y, bounds.height),
  };
}

export function toLevel(session: Session, { x, y }: Point): Point {
  const view = viewOf(viewportStore(session).getState());
  return { x: (x - view.x) / view.scale, y: (y - view.y) / view.scale };
}

/** Zooms about a point of the frame, by default its middle. */
export function zoomBy(session: Session, factor: number, about?: Point): void {
  finishEditing(session);
  const viewport = viewportStore(session).getState();
  const pivot = about ?? { x: viewport.frame.width / 2, y: viewport.frame.height / 2 };
  const fixed = toLevel(session, pivot);
  // The unsnapped scale is kept, so that a slow pinch adds up.
  const smallest = Math.min(SMALLEST_SCALE, fittedScale(viewport));
  const scale = clamp((viewport.chosen ?? viewOf(viewport)).scale * factor, smallest, LARGEST_SCALE);
  const drawn = snapScale(scale, viewport.ratio);
  viewportStore(session).setState({
    chosen: { scale, x: pivot.x - fixed.x * drawn, y: pivot.y - fixed.y * drawn },
  });
}

export function panBy(session: Session, dx: number, dy: number): void {
  finishEditing(session);
  const viewport = viewportStore(session).getState();
  const view = viewOf(viewport);
  viewportStore(session).setState({
    chosen: { scale: (viewport.chosen ?? view).scale, x: view.x + dx, y: view.y + dy },
  });
}

export function fit(session: Session): void {
  finishEditing(session);
  viewportStore(session).setState({ chosen: null });
}

/** Pans just enough to show a box of the level. */
export function reveal(session: Session, box: Box): void {
  const viewport = viewportStore(session).getState();
  if (!viewport.chosen) return;
  const { x, y, scale } = viewOf(viewport);
  const shift = (start: number, length: number, room: number): number =>
    start < 0 ? -start : Math.min(0, room - start - length);
  panBy(
    session,
    shift(x + box.x * scale, box.width * scale, viewport.frame.width),
    shift(y + box.y * scale, box.height * scale, viewport.frame.height),
  );
}
