import type { Color } from '../../../shared/games/collapse/types';

type Context = CanvasRenderingContext2D;

export const NIGHT = '#143A63';
export const GROUND = '#35A358';
const STEEL = '#8C949E';

/** Each colour has a symbol of its own, so that it can be told apart without seeing colour. */
export const COLORS: Readonly<
  Record<Color, Readonly<{ name: string; fill: string; dark: string; symbol: string }>>
> = {
  R: { name: 'Red', fill: '#FF4D3A', dark: '#A82213', symbol: 'M0 -1.05L1.1 .85H-1.1Z' },
  B: {
    name: 'Blue',
    fill: '#2B7CFF',
    dark: '#0F43A6',
    symbol: 'M-.95 0a.95 .95 0 1 0 1.9 0a.95 .95 0 1 0 -1.9 0Z',
  },
  Y: { name: 'Yellow', fill: '#FFC41F', dark: '#A86F00', symbol: 'M0 -1.15L1.15 0L0 1.15L-1.15 0Z' },
};

const TONES: Readonly<Record<string, readonly Color[]>> = {
  R: ['R'],
  B: ['B'],
  Y: ['Y'],
  P: ['R', 'B'],
  O: ['R', 'Y'],
  G: ['B', 'Y'],
};

/** The one or two colours of a block's letter; none for an empty cell. */
export function tonesOf(letter: string): readonly Color[] {
  return TONES[letter] ?? [];
}

/** Below this size in pixels, detail is only noise. */
const DETAIL_SIZE = 11;

/** Draws a block at the origin. `letters` is its colour letter, then its kind letter. */
export function drawBlock(context: Context, letters: string, size: number): void {
  const tones = tonesOf(letters[0]);
  if (tones.length === 0) return;
  const detailed = size >= DETAIL_SIZE;
  context.save();
  context.scale(size / 100, size / 100);
  if (detailed) context.clip(rounded(2, 2, 96, 96, 13));
  drawFace(context, tones, detailed);
  if (letters[1] === 'S') drawSteelFrame(context);
  if (letters[1] === 'C') drawColorWheel(context);
  if (letters[1] === 'A') drawClamp(context);
  if (detailed && tones.length === 1) drawSymbol(context, tones[0], 50, 48, letters[1] === 'C' ? 11 : 15);
  if (detailed && tones.length === 2) {
    drawSymbol(context, tones[0], 31, 30, 12);
    drawSymbol(context, tones[1], 69, 66, 12);
  }
  context.restore();
}

function drawSymbol(context: Context, color: Color, x: number, y: number, radius: number): void {
  context.save();
  context.translate(x, y);
  context.scale(radius, radius);
  context.fillStyle = COLORS[color].dark;
  context.fill(new Path2D(COLORS[color].symbol));
  context.restore();
}

function rounded(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

function fill(context: Context, style: string | CanvasGradient, path: Path2D | string): void {
  context.fillStyle = style;
  context.fill(new Path2D(path), 'evenodd');
}

function drawFace(context: Context, tones: readonly Color[], detailed: boolean): void {
  fill(context, COLORS[tones[0]].fill, 'M0 0H100V100H0Z');
  if (tones[1]) fill(context, COLORS[tones[1]].fill, 'M100 0V100H0Z');
  if (!detailed) return;
  if (tones[1]) fill(context, 'rgb(255 255 255 / 75%)', 'M97 0L100 3L3 100L0 97Z');
  const sheen = context.createLinearGradient(0, 0, 0, 60);
  sheen.addColorStop(0, 'rgb(255 255 255 / 22%)');
  sheen.addColorStop(1, 'rgb(255 255 255 / 0%)');
  fill(context, sheen, 'M0 0H100V100H0Z');
  const lip = new Path2D('M0 0H100V100H0Z');
  lip.roundRect(2, 0, 96, 91, 13);
  fill(context, 'rgb(0 0 0 / 20%)', lip);
}

function drawSteelFrame(context: Context): void {
  const frame = new Path2D('M0 0H100V100H0Z');
  frame.roundRect(19, 18, 62, 62, 6);
  fill(context, STEEL, frame);
  fill(context, 'rgb(255 255 255 / 35%)', 'M0 0H100V6H0Z');
  fill(context, 'rgb(0 0 0 / 25%)', 'M0 93H100V100H0Z');
  context.strokeStyle = '#454C55';
  context.lineWidth = 3;
  context.stroke(rounded(19, 18, 62, 62, 6));
  for (const x of [8, 84]) for (const y of [8, 82]) fill(context, '#E9EDF2', rounded(x, y, 8, 8, 4));
}

function drawColorWheel(context: Context): void {
  const arc = (style: string, width: number, from: number, to: number): void => {
    context.beginPath();
    context.arc(50, 48, 28, from, to);
    context.strokeStyle = style;
    context.lineWidth = width;
    context.stroke();
  };
  arc('#FFFFFF', 19, 0, 2 * Math.PI);
  Object.values(COLORS).forEach((color, i) => {
    const start = (i * 2 * Math.PI) / 3 - Math.PI / 2;
    arc(color.fill, 11, start + 0.07, start + (2 * Math.PI) / 3 - 0.07);
  });
}

function drawClamp(context: Context): void {
  const jaws = 'M0 0H36V17H18V81H36V100H0Z M100 0H64V17H82V81H64V100H100Z';
  fill(context, '#F2F4F7', jaws);
  context.strokeStyle = '#1E2733';
  context.lineWidth = 3;
  context.stroke(new Path2D(jaws));
  for (const x of [5.5, 86.5]) fill(context, '#1E2733', rounded(x, 44, 8, 8, 4));
}

/** Grass on soil, with its top edge at `y`. */
export function drawGround(context: Context, x: number, y: number, width: number, depth: number): void {
  context.fillStyle = GROUND;
  context.fillRect(x, y, width, depth);
  context.fillStyle = 'rgb(255 255 255 / 22%)';
  context.fillRect(x, y, width, Math.max(1, Math.round(depth * 0.14)));
  context.fillStyle = 'rgb(0 0 0 / 14%)';
  context.fillRect(x, y + Math.round(depth * 0.6), width, depth - Math.round(depth * 0.6));
}
