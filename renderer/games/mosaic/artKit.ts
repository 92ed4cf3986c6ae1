// Mosaic's pictures are drawn on a square of 100 units, whatever their size on screen.
export type Context = CanvasRenderingContext2D;

export const TURQUOISE = '#2DB7AF';
export const COBALT = '#2F63C6';
export const INK = '#12295C';
export const IVORY = '#FFFDF6';
export const BRASS = '#F6C85A';
/** Pale, so that turquoise and cobalt pieces stand out from a board of the same colours. */
export const BED = '#E3F4EE';

/** Below this size in pixels, detail is only noise. */
export const DETAIL_SIZE = 12;

export function inUnits(context: Context, size: number, draw: () => void): void {
  context.save();
  context.scale(size / 100, size / 100);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  draw();
  context.restore();
}

/** A rounded square, `inset` units in from each edge. */
export function plate(inset: number, radius: number, down = 0): Path2D {
  const path = new Path2D();
  path.roundRect(inset, inset + down, 100 - 2 * inset, 100 - 2 * inset, radius);
  return path;
}

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

export function fill(context: Context, style: string | CanvasGradient, path: Path2D | string): void {
  context.fillStyle = style;
  context.fill(new Path2D(path));
}

export function stroke(context: Context, style: string, width: number, path: Path2D | string): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

/** A colour under glaze: lit from above, and deeper where the glaze pools. */
export function glaze(context: Context, color: string, path: Path2D | string): void {
  const light = context.createLinearGradient(30, 0, 70, 100);
  light.addColorStop(0, 'rgb(255 255 255 / 28%)');
  light.addColorStop(0.45, 'rgb(255 255 255 / 0%)');
  light.addColorStop(0.6, 'rgb(0 0 0 / 0%)');
  light.addColorStop(1, 'rgb(0 0 0 / 12%)');
  fill(context, color, path);
  fill(context, light, path);
}
