import type { Cell } from '../../../shared/core/finding';
import type { Box } from '../canvas/viewport';

export const CANVAS_FONT = '"Inter Variable", system-ui, sans-serif';

export const GUIDE = '#5FF2E0';
export const SHADOW = 'rgb(8 16 32 / 75%)';

interface Pen {
  readonly color: string;
  readonly width: number;
}

/** Traces the outer edge of a set of cells, so that neighbours share one outline. */
export function outlineCells(
  context: CanvasRenderingContext2D,
  cells: readonly Cell[],
  size: number,
  pen: Pen,
): void {
  const key = (x: number, y: number): number => y * 4096 + x;
  const inside = new Set(cells.map(([x, y]) => key(x, y)));
  context.save();
  context.beginPath();
  for (const [x, y] of cells) {
    const side = (dx: number, dy: number, x0: number, y0: number, x1: number, y1: number): void => {
      if (inside.has(key(x + dx, y + dy))) return;
      context.moveTo((x + x0) * size, (y + y0) * size);
      context.lineTo((x + x1) * size, (y + y1) * size);
    };
    side(0, -1, 0, 0, 1, 0);
    side(1, 0, 1, 0, 1, 1);
    side(0, 1, 0, 1, 1, 1);
    side(-1, 0, 0, 0, 0, 1);
  }
  context.lineCap = 'round';
  context.strokeStyle = pen.color;
  context.lineWidth = pen.width;
  context.stroke();
  context.restore();
}

/** A rounded frame with a dark edge, which shows on any art. `box` is in cells of `size` pixels. */
export function outlineBox(
  { context, size, hair }: Readonly<{ context: CanvasRenderingContext2D; size: number; hair: number }>,
  box: Box,
  color: string,
  width = 2 * hair,
): void {
  const path = new Path2D();
  path.roundRect(box.x * size, box.y * size, box.width * size, box.height * size, size * 0.1);
  Object.assign(context, { strokeStyle: SHADOW, lineWidth: width + 2 * hair });
  context.stroke(path);
  Object.assign(context, { strokeStyle: color, lineWidth: width });
  context.stroke(path);
}
