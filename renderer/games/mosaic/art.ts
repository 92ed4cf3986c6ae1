import { COLOR_NAMES } from '../../../shared/games/mosaic/level';
import type { Color, ToolKind } from '../../../shared/games/mosaic/types';
import { drawFlower } from './artFlowers';
import {
  BRASS,
  DETAIL_SIZE,
  disc,
  fill,
  glaze,
  INK,
  inUnits,
  IVORY,
  plate,
  stroke,
  type Context,
} from './artKit';

export { drawObstacle } from './artObstacles';

/** By colour number. Turquoise leans to blue and emerald to yellow, to keep the two apart. */
export const COLORS: readonly Readonly<{ name: string; fill: string; dark: string }>[] = [
  { fill: '#12B5CB', dark: '#066A7C' },
  { fill: '#2A50D0', dark: '#152A80' },
  { fill: '#F2594B', dark: '#A3261E' },
  { fill: '#F9B115', dark: '#935600' },
  { fill: '#1C9A48', dark: '#0B5827' },
].map((shades, color) => ({ name: COLOR_NAMES[color], ...shades }));

/** A loose tile. Its ivory rim parts it from a target of any colour under it. */
export function drawTile(context: Context, color: Color, size: number): void {
  inUnits(context, size, () => {
    fill(context, 'rgb(18 41 92 / 45%)', plate(1, 22, 1));
    fill(context, IVORY, plate(2.5, 21, -1.5));
    fill(context, COLORS[color].dark, plate(7, 17, -1));
    context.clip(plate(7, 17, -1));
    glaze(context, COLORS[color].fill, plate(7, 17, -6));
    if (size < DETAIL_SIZE) return;
    const { dark } = COLORS[color];
    drawFlower(context, color, { petals: `${dark}66`, heart: dark, radius: 29, y: 50 });
    drawFlower(context, color, { petals: IVORY, heart: dark, radius: 29, y: 47 });
    stroke(context, 'rgb(255 255 255 / 60%)', 3.5, 'M14 27Q14 13 28 13');
  });
}

/** A target fills its cell, so that its edge shows around whatever stands on it. */
export function drawTarget(context: Context, color: Color, size: number, painted: boolean): void {
  const { fill: shade, dark } = COLORS[color];
  inUnits(context, size, () => {
    if (size < DETAIL_SIZE) {
      fill(context, painted ? shade : `${shade}55`, plate(0, 0));
    } else if (painted) {
      glaze(context, shade, plate(1, 7));
      stroke(context, `${dark}55`, 2, plate(2, 6));
      stroke(context, 'rgb(255 255 255 / 35%)', 2, plate(11, 4));
      drawFlower(context, color, { petals: 'rgb(255 253 246 / 88%)', heart: dark, radius: 25 });
    } else {
      context.clip(plate(1, 9));
      fill(context, '#FFFFFF', plate(1, 9));
      stroke(context, shade, ...HATCHES[color]);
      stroke(context, shade, 10, plate(1, 9));
      fill(context, '#FFFFFF', disc(50, 50, 29));
      drawFlower(context, color, { petals: shade, heart: dark, radius: 22 });
    }
  });
}

const repeat = (count: number, line: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => line(i)).join('');
const RISING = repeat(10, (i) => `M${20 * i} 0l-100 100`);
const FALLING = repeat(10, (i) => `M${20 * i - 100} 0l100 100`);
const UPRIGHT = repeat(6, (i) => `M${20 * i} 0v100`);
const LEVEL = repeat(6, (i) => `M0 ${20 * i}h100`);

/** By colour number. A tile hides the flower of the target under it, so the hatching tells the colour too. */
const HATCHES: readonly (readonly [width: number, lines: string])[] = [
  [7, RISING],
  [6, FALLING],
  [3.5, RISING + FALLING],
  [10, UPRIGHT],
  [8, LEVEL],
];

const TOOL_SIGNS: Readonly<Record<ToolKind, (context: Context, dark: string) => void>> = {
  brush(context, dark) {
    context.translate(50, 49);
    context.rotate(Math.PI / 4);
    fill(context, IVORY, 'M-4.5 -29a4.5 4.5 0 0 1 9 0V-14Q15 -11 15 -4H-15Q-15 -11 -4.5 -14Z');
    fill(context, dark, 'M-15 -4H15V4H-15Z');
    fill(context, IVORY, 'M-15 4H15L16 26H7L5 17L3 26H-4L-6 19L-8 26H-16Z');
  },
  bucket(context, dark) {
    stroke(context, IVORY, 4.5, 'M31 42C31 15 69 15 69 42');
    fill(context, IVORY, 'M27 41H73L67 72Q50 79 33 72Z');
    fill(context, dark, 'M32 45H68L67 51H58V60a4 4 0 0 1 -8 0V53a4 4 0 0 0 -8 0V51H33Z');
  },
  seal(context, dark) {
    fill(context, IVORY, `${disc(50, 30, 11)}M45 36L43 52H33Q27 52 27 58V64H73V58Q73 52 67 52H57L55 36Z`);
    stroke(context, dark, 6, 'M32 70H68');
  },
};

/** Round and rimmed with brass, so that a tool is never taken for a tile. */
export function drawTool(context: Context, tool: ToolKind, color: Color, size: number): void {
  inUnits(context, size, () => {
    fill(context, INK, disc(50, 50, 50));
    glaze(context, BRASS, disc(50, 49, 47));
    fill(context, COLORS[color].dark, disc(50, 49, 41));
    glaze(context, COLORS[color].fill, disc(50, 49, 38.5));
    TOOL_SIGNS[tool](context, COLORS[color].dark);
  });
}
