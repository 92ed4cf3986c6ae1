import type { LOOKS } from '../../../shared/userGames/description';
import { CANVAS_FONT } from '../../board/grid/marks';

/** The built-in looks. The unit here is a hundredth of a cell, and the origin is the top left corner. */

type Context = CanvasRenderingContext2D;
export type Look = (typeof LOOKS)[number];

const SHADE = 'rgb(0 0 0 / 26%)';
const SHINE = 'rgb(255 255 255 / 30%)';

function disc(radius: number): string {
  return `M${50 - radius} 50a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

const OUTLINES: Record<Exclude<Look, 'tile' | 'block'>, string> = {
  circle: disc(38),
  dot: disc(15),
  ring: disc(34) + disc(23),
  diamond: 'M50 7L93 50L50 93L7 50Z',
  triangle: 'M50 11L91 85H9Z',
  star: 'M50 7L63 35L94 39L71 61L77 92L50 77L23 92L29 61L6 39L37 35Z',
  cross: 'M16 29L29 16L50 37L71 16L84 29L63 50L84 71L71 84L50 63L29 84L16 71L37 50Z',
};

/** Black or white, whichever reads on this colour. */
export function inkOn(color: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? '#101624' : '#FFFFFF';
}

export function rounded(
  x: number,
  y: number,
  width: number,
  height: number,
  radii: number | number[],
): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radii);
  return path;
}

export function fill(context: Context, path: Path2D, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fill(path, 'evenodd');
}

/** A solid that is lit from above: a bright upper edge, and a dark foot. */
export function raise(context: Context, outline: Path2D, color: string, foot: number): void {
  const edge = (down: number, style: string): void => {
    const sliver = new Path2D(outline);
    sliver.addPath(outline, { f: down });
    fill(context, sliver, style);
  };
  fill(context, outline, color);
  context.save();
  context.clip(outline, 'evenodd');
  edge(-foot, SHADE);
  edge(foot * 0.4, SHINE);
  context.restore();
}

/** One body, however many cells it covers. */
export function drawLook(context: Context, look: Look, color: string, columns = 1, rows = 1): void {
  const [width, height] = [columns * 100, rows * 100];
  if (look === 'tile') {
    fill(context, rounded(0, 0, width, height, 0), color);
    fill(context, new Path2D(`M0 ${height - 4}H${width - 4}V0H${width}V${height}H0Z`), 'rgb(0 0 0 / 16%)');
    fill(context, new Path2D(`M0 0H${width - 4}V3H3V${height - 4}H0Z`), 'rgb(255 255 255 / 10%)');
  } else if (look === 'block') {
    raise(context, rounded(6, 6, width - 12, height - 12, 16), color, 10);
    fill(context, rounded(19, 19, width - 38, height - 45, 8), 'rgb(255 255 255 / 13%)');
  } else if (columns * rows > 1) {
    raise(context, rounded(8, 8, width - 16, height - 16, look === 'circle' ? 42 : 18), color, 9);
    if (look === 'circle') return;
    context.save();
    context.translate(width / 2 - 26, height / 2 - 29);
    context.scale(0.52, 0.52);
    fill(context, new Path2D(OUTLINES[look]), `${inkOn(color)}66`);
    context.restore();
  } else if (look === 'ring' || look === 'dot') fill(context, new Path2D(OUTLINES[look]), color);
  else raise(context, new Path2D(OUTLINES[look]), color, 7);
}

/** Points to the right, with its tip at the origin. */
export function drawChevron(context: Context, ink: string): void {
  Object.assign(context, { strokeStyle: `${ink}99`, lineWidth: 7, lineCap: 'round', lineJoin: 'round' });
  context.stroke(new Path2D('M-11 -13L0 0L-11 13'));
}

export function drawSymbol(context: Context, symbol: string, ink: string, x = 50, y = 49): void {
  Object.assign(context, { font: `700 40px ${CANVAS_FONT}`, textAlign: 'center', textBaseline: 'middle' });
  context.fillStyle = ink;
  context.fillText(symbol, x, y, 70);
}

/** Runs `draw` with a hundredth of a cell as the unit. */
export function inHundredths(context: Context, size: number, draw: () => void): void {
  context.save();
  context.scale(size / 100, size / 100);
  draw();
  context.restore();
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const sides = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  return Object.assign(document.createElement('canvas'), sides).getContext('2d')!;
}
