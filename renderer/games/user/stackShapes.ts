import { fill, rounded } from './shapes';

/** Tubes and piles, in hundredths of a cell. The origin is the top left corner of the top place. */

type Context = CanvasRenderingContext2D;

/** How far a stack's glass or base reaches past its places, in cells. */
export const STACK_RIM = { side: 0.16, top: 0.42, bottom: 0.16 } as const;

const LIP = -34;

/** What holds a tube's liquid. */
export function tubeInside(places: number): Path2D {
  return rounded(0, LIP, 100, places * 100 - LIP, [0, 0, 50, 50]);
}

function glass(places: number): Path2D {
  return rounded(-7, LIP, 114, places * 100 + 7 - LIP, [0, 0, 57, 57]);
}

export function drawTubeBack(context: Context, places: number, ink: string): void {
  fill(context, glass(places), `${ink}14`);
}

export function drawTubeFront(context: Context, places: number, ink: string): void {
  const sheen = context.createLinearGradient(0, 0, 100, 0);
  sheen.addColorStop(0, 'rgb(255 255 255 / 14%)');
  sheen.addColorStop(0.45, 'rgb(255 255 255 / 0%)');
  sheen.addColorStop(0.7, 'rgb(0 0 0 / 0%)');
  sheen.addColorStop(1, 'rgb(0 0 0 / 18%)');
  fill(context, tubeInside(places), sheen);
  fill(context, rounded(14, -8, 9, places * 100 - 34, 5), 'rgb(255 255 255 / 30%)');
  Object.assign(context, { strokeStyle: `${ink}8C`, lineWidth: 5 });
  context.stroke(glass(places));
  fill(context, rounded(-16, LIP - 8, 132, 14, 7), `${ink}D9`);
}

/** `share` of a place is full. A faint line lets like places be counted. */
export function drawLiquid(context: Context, color: string, share: number, isTop: boolean): void {
  const top = 100 * (1 - share);
  // It reaches into the place below, or a seam would show between the two.
  fill(context, rounded(0, top, 100, 101.5 - top, 0), color);
  if (isTop) fill(context, rounded(0, top, 100, Math.min(9, 100 - top), 0), 'rgb(255 255 255 / 32%)');
  else fill(context, rounded(68, top - 1.5, 32, 3, 1.5), 'rgb(0 0 0 / 20%)');
}

export function drawPileBase(context: Context, places: number, ink: string): void {
  fill(context, rounded(45, -20, 10, places * 100 + 20, [5, 5, 0, 0]), `${ink}26`);
  fill(context, rounded(-16, places * 100, 132, 15, 7), `${ink}8C`);
}
