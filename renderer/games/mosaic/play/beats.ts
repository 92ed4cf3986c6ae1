import type { MosaicEvent, MosaicView, Squares } from '../../../../shared/games/mosaic/types';

/** One event's stretch of the animation. `before` is the board as it stands when the beat starts. */
export type Beat = MosaicEvent & Readonly<{ before: Squares; seconds: number }>;
export type BeatOf<Type extends Beat['type']> = Extract<Beat, { type: Type }>;

/** In cells per second squared. */
const GRAVITY = 110;
const BOUNCE_SECONDS = 0.08;
const BOUNCE_ROWS = 0.07;

const SECONDS = {
  clear: 0.18,
  cage: 0.2,
  hit: 0.18,
  toolMade: 0.32,
  toolFired: 0.55,
  paint: 0.32,
  moss: 0.42,
  shuffle: 0.95,
  win: 1.3,
  loss: 0.6,
};

const fallTime = (rows: number): number => Math.sqrt((2 * rows) / GRAVITY);

/** How many rows above its resting place a piece is, `elapsed` seconds into a fall of `rows`. */
export function heightInFall(rows: number, elapsed: number): number {
  const landedFor = elapsed - fallTime(rows);
  if (landedFor < 0) return rows - (GRAVITY * elapsed ** 2) / 2;
  return BOUNCE_ROWS * Math.sin(Math.min(1, landedFor / BOUNCE_SECONDS) * Math.PI);
}

/** Gives each of a move's events its time on screen. What happens is the rules' word alone. */
export function toBeats({ squares, width }: MosaicView, events: readonly MosaicEvent[]): Beat[] {
  return events.map((event, i) => ({
    ...event,
    before: i === 0 ? squares : events[i - 1].after,
    seconds: duration(event, width),
  }));
}

function duration(event: MosaicEvent, columns: number): number {
  const longestOf = (drops: readonly number[]): number => fallTime(Math.max(0, ...drops)) + BOUNCE_SECONDS;
  if (event.type === 'fall') return longestOf(event.slides.map(({ from, to }) => (to - from) / columns));
  if (event.type === 'refill') return longestOf(event.tiles.map(({ drop }) => drop));
  if (event.type === 'end') return event.won ? SECONDS.win : SECONDS.loss;
  return SECONDS[event.type];
}
