import type { Pixels } from '../../../shared/userGames/screen';
import { CANVAS_FONT } from '../../board/grid/marks';

type Context = CanvasRenderingContext2D;

/** At the origin. Every edge falls on a device pixel, so it is crisp at any size. */
export function drawPixels(context: Context, { colors, rows }: Pixels, size: number): void {
  const edge = (i: number, of: number): number => Math.round((i * size) / of);
  rows.forEach((row, y) => {
    const [top, bottom] = [edge(y, rows.length), edge(y + 1, rows.length)];
    [...row].forEach((digit, x) => {
      const color = colors[Number(digit)];
      if (!color) return;
      context.fillStyle = color;
      context.fillRect(edge(x, row.length), top, edge(x + 1, row.length) - edge(x, row.length), bottom - top);
    });
  });
}

export function isUnseen({ colors, rows }: Pixels): boolean {
  return [...rows.join('')].every((digit) => !colors[Number(digit)]);
}

/** What the editor shows for a piece that a player cannot see. */
export function drawGhost(context: Context, label: string, size: number): void {
  const [inset, side] = [Math.round(size * 0.2), size - 2 * Math.round(size * 0.2)];
  context.fillStyle = 'rgb(0 0 0 / 38%)';
  context.fillRect(inset, inset, side, side);
  Object.assign(context, {
    font: `700 ${size * 0.36}px ${CANVAS_FONT}`,
    fillStyle: 'rgb(255 255 255 / 85%)',
  });
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  context.fillText(label.slice(0, 2), size / 2, size * 0.52, side);
}
