import type { Box } from '../../../../shared/core/objects';
import { rounded } from '../shapes';
import { distance, type Point } from './gestures';

type Context = CanvasRenderingContext2D;

const HINT = '#FFC41F';
const HALO = 'rgb(0 0 0 / 45%)';

function strokeWithHalo(context: Context, path: Path2D, color: string, width: number): void {
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', strokeStyle: HALO, lineWidth: width * 1.7 });
  context.stroke(path);
  Object.assign(context, { strokeStyle: color, lineWidth: width });
  context.stroke(path);
}

/** Around what is picked up, or with no `color`, what a hint means. */
export function outline(context: Context, { x, y, width, height }: Box, size: number, color = HINT): void {
  const inset = size * 0.04;
  const path = rounded(x + inset, y + inset, width - 2 * inset, height - 2 * inset, size * 0.2);
  strokeWithHalo(context, path, color, size * 0.055);
}

/** A place where what is held may go. */
export function spot(context: Context, [x, y]: Point, size: number, ink: string): void {
  context.beginPath();
  context.arc(x, y, size * 0.11, 0, 2 * Math.PI);
  context.fillStyle = `${ink}B3`;
  context.fill();
}

/** A hint's way, bent upwards by `bow` pixels. */
export function arrow(context: Context, from: Point, to: Point, size: number, bow = 0): void {
  const bend: Point = [
    (from[0] + to[0]) / 2,
    (bow > 0 ? Math.min(from[1], to[1]) : (from[1] + to[1]) / 2) - bow,
  ];
  if (distance(bend, to) === 0) return;
  const heading = Math.atan2(to[1] - bend[1], to[0] - bend[0]);
  const path = new Path2D();
  path.moveTo(...from);
  path.quadraticCurveTo(...bend, ...to);
  for (const turn of [-0.65, 0.65]) {
    path.moveTo(...to);
    path.lineTo(
      to[0] - size * 0.26 * Math.cos(heading + turn),
      to[1] - size * 0.26 * Math.sin(heading + turn),
    );
  }
  strokeWithHalo(context, path, HINT, size * 0.09);
}

export function middleOf({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

/** Runs `draw` faded, and scaled about the middle of `box`. */
export function softly(context: Context, box: Box, alpha: number, scale: number, draw: () => void): void {
  if (alpha <= 0) return;
  const [x, y] = middleOf(box);
  context.save();
  context.globalAlpha *= alpha;
  context.transform(scale, 0, 0, scale, x * (1 - scale), y * (1 - scale));
  draw();
  context.restore();
}

export function castShadow(context: Context, height: number): void {
  Object.assign(context, { shadowColor: 'rgb(0 0 0 / 40%)', shadowBlur: 2 * height, shadowOffsetY: height });
}
