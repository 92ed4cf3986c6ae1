import { OBSTACLE_LETTERS } from '../../../shared/games/mosaic/level';
import { BRASS, disc, fill, glaze, inUnits, plate, stroke, type Context } from './artKit';

export const CLAY = '#CFA274';
export const FIRED_CLAY = '#86502F';
export const IRON = '#343B4A';
export const MOSS = '#6F8F22';

function drawClay(context: Context): void {
  fill(context, '#7C5330', plate(3, 12, 3));
  glaze(context, CLAY, plate(4, 11, -2));
  const cracks = 'M56 4L47 26L60 42L44 60L50 74L42 92M60 42L78 47L94 39M44 60L26 55L17 63';
  stroke(context, '#7C5330', 4.5, cracks);
  fill(context, 'rgb(90 55 20 / 30%)', disc(22, 24, 3) + disc(32, 36, 2) + disc(76, 72, 3) + disc(78, 20, 2));
}

/** Darker, and laid in two courses: one for each hit. */
function drawDoubleClay(context: Context): void {
  fill(context, '#43240F', plate(2, 12, 1));
  const bricks = new Path2D();
  bricks.roundRect(6, 6, 55, 39, 7);
  bricks.roundRect(66, 6, 28, 39, 7);
  bricks.roundRect(6, 51, 28, 39, 7);
  bricks.roundRect(39, 51, 55, 39, 7);
  glaze(context, FIRED_CLAY, bricks);
  stroke(context, 'rgb(255 220 180 / 40%)', 3.5, 'M14 13H53M74 13H86M14 58H26M47 58H86');
}

function drawCage(context: Context): void {
  // The pale edge keeps dark bars visible on cobalt.
  stroke(context, '#DCE3EE', 12, 'M31 6V94M69 6V94');
  stroke(context, IRON, 7, 'M31 6V94M69 6V94');
  stroke(context, IRON, 11, plate(6, 12));
  stroke(context, '#AEB9CC', 2.5, plate(5, 13));
  const padlock = new Path2D();
  padlock.roundRect(35, 76, 30, 21, 4);
  stroke(context, IRON, 5, padlock);
  fill(context, BRASS, padlock);
  fill(context, IRON, disc(50, 86, 4));
}

const TUFTS = [
  [24, 25, 21],
  [52, 20, 18],
  [77, 26, 20],
  [81, 52, 17],
  [75, 75, 21],
  [48, 79, 18],
  [24, 74, 20],
  [19, 50, 17],
  [50, 50, 30],
];

function drawMoss(context: Context): void {
  const cushion = TUFTS.map(([x, y, radius]) => disc(x, y, radius)).join('');
  stroke(context, '#2F430C', 5, cushion);
  fill(context, '#4E6B15', cushion);
  for (const [x, y, radius] of TUFTS) {
    const lit = Math.min(radius, 20) * 0.76;
    fill(context, MOSS, disc(x - 1, y - 3, lit));
    fill(context, '#B4CF55', disc(x - 5, y - 8, 3.2) + disc(x + 5, y - 4, 2.2) + disc(x - 2, y + 3, 1.8));
  }
}

const DRAWINGS: Readonly<Partial<Record<string, (context: Context) => void>>> = {
  [OBSTACLE_LETTERS.clay]: drawClay,
  [OBSTACLE_LETTERS.doubleClay]: drawDoubleClay,
  [OBSTACLE_LETTERS.cage]: drawCage,
  [OBSTACLE_LETTERS.moss]: drawMoss,
};

/** Draws nothing for a letter that is no obstacle. */
export function drawObstacle(context: Context, letter: string, size: number): void {
  inUnits(context, size, () => DRAWINGS[letter]?.(context));
}
