import type { Cell } from '../../../../shared/core/finding';
import type { CellIndex, MosaicView } from '../../../../shared/games/mosaic/types';

/** Where the board goes on the canvas. All lengths are whole device pixels, which keeps the tiles sharp. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  /** The side of a cell. */
  readonly size: number;
  /** The width of the frame. */
  readonly rim: number;
  /** The top left corner of the first cell. */
  readonly left: number;
  readonly top: number;
}

/** Shares of the canvas's width. */
const RIM = 0.026;
const MARGIN = 0.012;

/** Centres the board in a band `room` high. The canvas is taller, so that shards can fly past the band. */
export function fitBoard(view: MosaicView, width: number, height: number, room: number): Layout {
  const { width: columns, height: rows } = view;
  const rim = Math.round(width * RIM);
  const edges = 2 * (rim + width * MARGIN);
  const size = Math.max(1, Math.floor(Math.min((width - edges) / columns, (room - edges) / rows)));
  const [left, top] = [Math.round((width - columns * size) / 2), Math.round((height - rows * size) / 2)];
  return { width, height, columns, rows, size, rim, left, top };
}

export function placeOf(cell: CellIndex, columns: number): Cell {
  return [cell % columns, Math.floor(cell / columns)];
}
