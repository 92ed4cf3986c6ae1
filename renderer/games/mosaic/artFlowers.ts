import type { Color } from '../../../shared/games/mosaic/types';
import { disc, fill, type Context } from './artKit';

interface Flower {
  /** Centred on the origin, with a radius of 10. */
  readonly petal: string;
  /** The petal is repeated at each of these angles, in degrees. */
  readonly turns: readonly number[];
  readonly heart: string;
}

const around = (count: number, first = 0): number[] =>
  Array.from({ length: count }, (_, i) => first + (360 * i) / count);

/** By colour number: lotus, lily, tulip, sunflower, clover. Their outlines differ even when tiny. */
const FLOWERS: readonly Flower[] = [
  {
    petal:
      'M0 -9.5C5 -5 4.5 2 0 6C-4.5 2 -5 -5 0 -9.5Z M1.2 7C5.2 3 5.6 -1 4.8 -3.8Q7 -5.2 10 -5.2C10.8 2 7.5 6.6 1.2 7Z M-1.2 7C-5.2 3 -5.6 -1 -4.8 -3.8Q-7 -5.2 -10 -5.2C-10.8 2 -7.5 6.6 -1.2 7Z',
    turns: [0],
    heart: 'M0 -4C1.8 -2 1.6 .5 0 2.2C-1.6 .5 -1.8 -2 0 -4Z',
  },
  {
    petal: 'M0 0C-4.4 -3.5 -3.2 -7.5 0 -10.8C3.2 -7.5 4.4 -3.5 0 0Z',
    turns: around(5),
    heart: disc(0, 0, 1.9),
  },
  {
    petal:
      'M0 -10L3 -6L6.4 -8.8C7.6 -2 5.6 2 1 2.7V7.6Q3.5 4 8 4.2Q7 10 0 10Q-7 10 -8 4.2Q-3.5 4 -1 7.6V2.7C-5.6 2 -7.6 -2 -6.4 -8.8L-3 -6Z',
    turns: [0],
    heart: 'M0 -5L1.6 -2.4L0 .2L-1.6 -2.4Z',
  },
  {
    petal: 'M0 -2C-3 -5.5 -2.4 -8.5 0 -10.4C2.4 -8.5 3 -5.5 0 -2Z',
    turns: around(10),
    heart: disc(0, 0, 4.4),
  },
  {
    petal: 'M0 -.8C-7.5 -6 -3.6 -12.4 0 -8.6C3.6 -12.4 7.5 -6 0 -.8Z',
    turns: around(4, 45),
    heart: disc(0, 0, 1.2),
  },
];

interface FlowerStyle {
  readonly petals: string;
  readonly heart: string;
  readonly radius: number;
  readonly x?: number;
  readonly y?: number;
}

export function drawFlower(context: Context, color: Color, style: FlowerStyle): void {
  const { petal, turns, heart } = FLOWERS[color];
  const petals = new Path2D();
  for (const turn of turns) petals.addPath(new Path2D(petal), new DOMMatrix().rotate(turn));
  context.save();
  context.translate(style.x ?? 50, style.y ?? 50);
  context.scale(style.radius / 10, style.radius / 10);
  fill(context, style.petals, petals);
  fill(context, style.heart, heart);
  context.restore();
}
