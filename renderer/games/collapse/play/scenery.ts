import { GROUND } from '../art';
import type { Layout } from './layout';

type Context = CanvasRenderingContext2D;

/** The tray's colour too, so that the canvas and the buttons stand on the same earth. */
export const SOIL = '#12301F';

/** In hundredths of the width, from the left end of the ground. They overhang, so a shake bares no edge. */
const FAR_HILLS = new Path2D('M-5 1V-24Q10 -38 28 -27T62 -24T105 -35V1Z');
const NEAR_HILLS = new Path2D('M-5 1V-10Q14 -21 38 -12T78 -13T105 -15V1Z');
const PINES = new Path2D(
  [
    [4, -12, 1],
    [10, -14, 1.3],
    [15.5, -14, 0.85],
    [85, -14, 0.9],
    [91.5, -15, 1.35],
    [97, -15, 0.95],
  ]
    .map(
      ([x, y, s]) =>
        `M${x - 3 * s} ${y}l${2 * s} ${-4 * s}h${-s}l${2 * s} ${-5 * s}l${2 * s} ${5 * s}h${-s}l${2 * s} ${4 * s}v3h${-6 * s}Z`,
    )
    .join(''),
);
const CRESCENT = new Path2D('M.6 -5.5a5.6 5.6 0 1 0 4.6 8a4.7 4.7 0 0 1 -4.6 -8Z');
const TURF = new Path2D(`M-5 0V3${'a2.5 1.7 0 0 0 5 0'.repeat(22)}V0Z`);

function onGround(context: Context, { width, groundY }: Layout, paint: () => void): void {
  context.save();
  context.translate(0, groundY);
  context.scale(width / 100, width / 100);
  paint();
  context.restore();
}

/** It hangs in the field and not in the sky behind it, so that a long lesson never runs across it. */
export function paintMoon(context: Context, { width }: Layout): void {
  context.save();
  context.scale(width / 100, width / 100);
  context.translate(81, 20);
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 18);
  glow.addColorStop(0, 'rgb(207 228 255 / 20%)');
  glow.addColorStop(1, 'rgb(207 228 255 / 0%)');
  context.fillStyle = glow;
  context.fillRect(-18, -18, 36, 36);
  context.fillStyle = '#F4F1DC';
  context.fill(CRESCENT);
  context.restore();
}

export function paintHills(context: Context, layout: Layout): void {
  onGround(context, layout, () => {
    context.fillStyle = '#17446F';
    context.fill(FAR_HILLS);
    context.fillStyle = '#11355C';
    context.fill(NEAR_HILLS);
    context.fill(PINES);
  });
}

export function paintGrass(context: Context, layout: Layout): void {
  onGround(context, layout, () => {
    context.fillStyle = SOIL;
    context.fillRect(-5, 0, 110, 15);
    context.save();
    context.translate(0, 1);
    context.fillStyle = '#1F6B3A';
    context.fill(TURF);
    context.restore();
    context.fillStyle = GROUND;
    context.fill(TURF);
    context.fillStyle = 'rgb(255 255 255 / 22%)';
    context.fillRect(-5, 0, 110, 0.8);
  });
}
