import type { Cell } from '../../../../shared/core/finding';
import type { CollapseEvent, Picture } from '../../../../shared/games/collapse/types';

type EventOf<Type> = Extract<CollapseEvent, { type: Type }>;

/** One stretch of a move's animation. `picture` is the board as it stands when the beat starts. */
export type Beat = Readonly<{ picture: Picture; seconds: number }> &
  (EventOf<'hit' | 'drop' | 'break' | 'recolor' | 'end'> | Readonly<{ type: 'rest' }>);

/** In cells per second squared. */
export const GRAVITY = 52;

const SECONDS = { hit: 0.16, break: 0.06, recolor: 0.42, rest: 0.14, win: 0.55, loss: 0.35 };

export function fallTime(rows: number): number {
  return Math.sqrt((2 * rows) / GRAVITY);
}

/** Gives each of a move's events its time on screen. What happens is the rules' word alone. */
export function toBeats(before: Picture, events: readonly CollapseEvent[]): Beat[] {
  const beats: Beat[] = [];
  let picture = before;
  for (const event of events) {
    // The tray shows a refill, when the board has settled.
    if (event.type === 'refill') continue;
    beats.push({ ...event, picture, seconds: duration(event) });
    if (event.type !== 'end') picture = event.after;
    if (event.type === 'hit' || event.type === 'break') {
      beats.push({ type: 'rest', picture, seconds: SECONDS.rest });
    }
  }
  return beats;
}

function duration(event: Exclude<CollapseEvent, { type: 'refill' }>): number {
  if (event.type === 'drop') return fallTime(Math.max(0, ...event.pieces.map(({ fall }) => fall)));
  if (event.type === 'end') return event.won ? SECONDS.win : SECONDS.loss;
  return SECONDS[event.type];
}

/** The blocks that a beat knocks out, strips or breaks. */
export function struckCells(beat: Beat): readonly Cell[] {
  if (beat.type === 'hit') return [...beat.destroyed, ...beat.stripped];
  return beat.type === 'break' ? [...beat.shattered, ...beat.crushed] : [];
}
