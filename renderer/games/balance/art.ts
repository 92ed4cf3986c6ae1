import { CANVAS_FONT } from '../../board/grid/marks';
import type { Point } from '../../board/canvas/viewport';
import { CORD, PIECE_DROP, pointOn, type Layout, type Pose } from './layout';
import { signed } from '../../../shared/games/balance/wording';
import { type Hanging, type PieceLook } from '../../../shared/games/balance/drawnMobile';

/** Everything here draws in slots: scale the context first. */
type Context = CanvasRenderingContext2D;

export const PAPER = '#F3EDE2';
export const INK = '#1C1B1A';
export const BRASS = '#B8944A';
export const ALARM = '#D7301F';
export const FAINT_INK = '#6F675B';
const WIND = '#27688F';

interface PieceStyle {
  readonly name: string;
  readonly fill: string;
  readonly ink: string;
  /** An outline that reaches about 1 from the origin. Each colour has its own. */
  readonly shape: string;
}

export const PIECE_STYLES: Readonly<Record<string, PieceStyle>> = {
  red: { name: 'Red', fill: '#D7301F', ink: '#FFFFFF', shape: 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0 -2 0Z' },
  cobalt: {
    name: 'Cobalt',
    fill: '#1F4FA3',
    ink: '#FFFFFF',
    shape: 'M-.7 -.9H.7Q.9 -.9 .9 -.7V.7Q.9 .9 .7 .9H-.7Q-.9 .9 -.9 .7V-.7Q-.9 -.9 -.7 -.9Z',
  },
  yellow: {
    name: 'Yellow',
    fill: '#E9B824',
    ink: INK,
    shape: 'M-.2 -1.05Q0 -1.35 .2 -1.05L1.1 .55Q1.26 .88 .9 .88H-.9Q-1.26 .88 -1.1 .55Z',
  },
  black: {
    name: 'Black',
    fill: '#1C1B1A',
    ink: '#FFFFFF',
    shape: 'M0 -1.06L.94 -.53V.53L0 1.06L-.94 .53V-.53Z',
  },
  white: {
    name: 'White',
    fill: '#FFFDF8',
    ink: INK,
    shape: 'M0 -1.2C.35 -.75 .92 -.45 .92 .12A.92 .9 0 0 1 -.92 .12C-.92 -.45 -.35 -.75 0 -1.2Z',
  },
};

export function styleOf(color: string): PieceStyle {
  return Object.hasOwn(PIECE_STYLES, color) ? PIECE_STYLES[color] : PIECE_STYLES.white;
}

/** A heavier piece is a little larger. An unknown weight must not show in its size. */
export function radiusOf(weight: number | null): number {
  return 0.3 + 0.012 * Math.min(9, weight ?? 4);
}

export function write(
  context: Context,
  text: string,
  { x, y }: Point,
  size: number,
  color: string,
  weight = 650,
): void {
  // Fonts are not measured well at sizes under a pixel, so the context is shrunk instead.
  context.save();
  context.translate(x, y);
  context.scale(size / 40, size / 40);
  context.font = `${weight} 40px ${CANVAS_FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = color;
  context.fillText(text, 0, 2);
  context.restore();
}

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly number[];
}

/** Draws an SVG outline about a point, `scale` times as large. Line widths stay in slots. */
export function trace(
  context: Context,
  outline: string,
  at: Point,
  { fill, stroke, width = 0.03, dash = [] }: Paint,
  scale = 1,
): void {
  const path = new Path2D();
  path.addPath(new Path2D(outline), { a: scale, d: scale, e: at.x, f: at.y });
  context.lineCap = context.lineJoin = 'round';
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (!stroke) return;
  context.strokeStyle = stroke;
  context.lineWidth = width;
  context.setLineDash([...dash]);
  context.stroke(path);
  context.setLineDash([]);
}

export function disc(context: Context, at: Point, radius: number, paint: Paint): void {
  trace(context, PIECE_STYLES.red.shape, at, paint, radius);
}

export function segment(context: Context, from: Point, to: Point, paint: Paint): void {
  trace(context, `M0 0L${to.x - from.x} ${to.y - from.y}`, from, paint);
}

export function drawPiece(context: Context, { color, weight, hidden }: PieceLook, at: Point): void {
  const { fill, ink, shape } = styleOf(color);
  const radius = radiusOf(weight);
  trace(context, shape, { x: at.x + 0.025, y: at.y + 0.045 }, { fill: 'rgb(60 45 20 / 18%)' }, radius);
  trace(context, shape, at, { fill, stroke: hidden ? PAPER : INK, width: 0.028 }, radius);
  if (hidden) trace(context, shape, at, { stroke: INK, width: 0.034, dash: [0.085, 0.085] }, radius * 1.13);
  write(
    context,
    weight === null ? '?' : String(weight),
    { x: at.x, y: at.y + (color === 'yellow' ? 0.05 : 0) },
    0.38,
    ink,
  );
}

/** Draws about the origin what is to appear about a point, `scale` times as large. */
export function drawAt(context: Context, { x, y }: Point, scale: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  draw();
  context.restore();
}

export const ORIGIN: Point = { x: 0, y: 0 };

/** Pieces grow less than labels do, as neighbours must not touch. */
export function pieceZoom(zoom: number): number {
  return Math.min(zoom, 1.2);
}

/** What hangs from a hook, other than an arm. */
export function drawHanging(
  context: Context,
  holds: Exclude<Hanging, { kind: 'arm' }>,
  hook: Point,
  zoom = 1,
): void {
  if (holds.kind === 'locked') {
    const at = { x: hook.x, y: hook.y + 0.36 };
    trace(context, 'M-.1 -.04V-.2a.1 .1 0 0 1 .2 0V-.04', at, { stroke: FAINT_INK, width: 0.05 });
    trace(context, 'M-.15 -.05H.15V.19H-.15Z', at, { fill: FAINT_INK, stroke: FAINT_INK, width: 0.05 });
    return disc(context, { x: at.x, y: at.y + 0.07 }, 0.04, { fill: PAPER });
  }
  const at = { x: hook.x, y: hook.y + PIECE_DROP };
  segment(
    context,
    hook,
    at,
    holds.kind === 'fixed' ? { stroke: BRASS, width: 0.06 } : { stroke: INK, width: 0.022 },
  );
  drawAt(context, at, pieceZoom(zoom), () => {
    if (holds.kind === 'piece') return drawPiece(context, holds, ORIGIN);
    trace(context, 'M-.22 -.28H.22L.34 .28H-.34Z', ORIGIN, {
      fill: '#D9BC78',
      stroke: '#7D6126',
      width: 0.04,
    });
    write(context, String(holds.weight), ORIGIN, 0.36, INK);
  });
}

function drawWind(context: Context, wind: number): void {
  const side = Math.sign(wind);
  const at = { x: side * 0.36, y: -0.58 };
  const gust = [-0.09, 0, 0.09].map(
    (y, i) => `M${-side * 0.2} ${y}q${side * 0.09} -.05 ${side * 0.17} 0t${side * (i === 1 ? 0.22 : 0.14)} 0`,
  );
  trace(context, gust.join(''), at, { stroke: WIND, width: 0.03 });
  write(context, signed(wind), { x: at.x + side * 0.46, y: at.y }, 0.27, WIND);
}

/** One arm with its cord and all that hangs from it, except its sub-arms. `zoom` keeps a small one legible. */
export function drawArm(context: Context, pose: Pose, zoom = 1): void {
  const { arm, from, pivot, ends, unit } = pose;
  const color = arm.alarmed ? ALARM : arm.loose ? '#8A6A26' : INK;
  segment(context, from, pivot, { stroke: INK, width: 0.026 });
  const [left, right] = [pointOn(pose, ends[0] - 0.16 / unit), pointOn(pose, ends[1] + 0.16 / unit)];
  segment(context, left, right, { stroke: color, width: 0.075 });
  // Notches at the positions without a hook let the eye count distances.
  for (let position = ends[0]; position <= ends[1]; position++)
    disc(context, pointOn(pose, position), 0.06, { fill: color });
  disc(context, pivot, 0.11, { fill: BRASS, stroke: color, width: 0.035 });
  for (const { hook, holds } of arm.hooks) {
    const at = pointOn(pose, hook);
    if (holds && holds.kind !== 'arm') drawHanging(context, holds, at, zoom);
    if (!holds) trace(context, 'M0 0V.2a.11 .11 0 1 1 -.11 .13', at, { stroke: BRASS, width: 0.055 });
    disc(context, at, 0.075, { fill: BRASS, stroke: color, width: 0.025 });
    write(
      context,
      String(Math.abs(hook)),
      { x: at.x, y: at.y - 0.13 - 0.13 * zoom },
      0.22 * zoom,
      FAINT_INK,
      550,
    );
  }
  if (arm.wind !== 0) drawAt(context, pivot, Math.min(zoom, 1.4), () => drawWind(context, arm.wind));
}

export function drawCeilingRose(context: Context, at: Point): void {
  trace(context, 'M-.42 0H.42Q.3 .17 0 .17Q-.3 .17 -.42 0Z', at, { fill: BRASS, stroke: INK });
}

export function drawMobile(context: Context, poses: readonly Pose[]): void {
  drawCeilingRose(context, { x: 0, y: -CORD });
  // Upper arms are drawn last, over the tops of the cords that hang from them.
  for (const pose of poses.toReversed()) drawArm(context, pose);
}

/** Scales and moves a context of this size in pixels so that the layout fills it. */
export function fitContext(context: Context, { bounds }: Layout, width: number, height: number): void {
  const scale = 0.92 * Math.min(width / bounds.width, height / bounds.height);
  context.translate(width / 2, height / 2);
  context.scale(scale, scale);
  context.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
}
