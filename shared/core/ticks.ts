import type { Move } from './sim';

/**
 * In a game that runs in real time, a move is a stretch of ticks with one input: a bit for each button that is
 * down, the number of ticks, and what was tapped on the first of them.
 */

export const MOST_BUTTONS = 8;
export const LONGEST_MOVE = 256;
export const LARGEST_TAP = 9999;

export interface RealTime {
  readonly ticksPerSecond: number;
}

export function timedMove(buttons: number, ticks = 1, tap?: number): Move {
  return buttons | ((ticks - 1) << 8) | (((tap ?? -1) + 1) << 16);
}

export function buttonsOf(move: Move): number {
  return move & 0xff;
}

export function ticksOf(move: Move): number {
  return ((move >> 8) & 0xff) + 1;
}

export function tapOf(move: Move): number | undefined {
  return move >> 16 === 0 ? undefined : (move >> 16) - 1;
}

export function ticksIn(moves: readonly Move[]): number {
  return moves.reduce((sum, move) => sum + ticksOf(move), 0);
}

/** Adds a move to a list, as part of the last one if it only carries that on. */
export function appendTimed(moves: Move[], move: Move): void {
  const last = moves.at(-1);
  const carriesOn = last !== undefined && buttonsOf(last) === buttonsOf(move) && tapOf(move) === undefined;
  if (carriesOn && ticksOf(last) + ticksOf(move) <= LONGEST_MOVE)
    moves[moves.length - 1] = timedMove(buttonsOf(last), ticksOf(last) + ticksOf(move), tapOf(last));
  else moves.push(move);
}

/** The same input, as one move for each tick. */
export function tickByTick(moves: readonly Move[]): Move[] {
  return moves.flatMap((move) =>
    Array.from({ length: ticksOf(move) }, (_, i) =>
      timedMove(buttonsOf(move), 1, i === 0 ? tapOf(move) : undefined),
    ),
  );
}

/** The same input, in the fewest moves. */
export function joinTimed(moves: readonly Move[]): Move[] {
  const joined: Move[] = [];
  for (const move of moves) appendTimed(joined, move);
  return joined;
}
