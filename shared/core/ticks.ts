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
  if (!carriesOn) return void moves.push(move);
  const ticks = ticksOf(last) + ticksOf(move);
  moves[moves.length - 1] = timedMove(buttonsOf(last), Math.min(ticks, LONGEST_MOVE), tapOf(last));
  if (ticks > LONGEST_MOVE) moves.push(timedMove(buttonsOf(last), ticks - LONGEST_MOVE));
}

/** The moves of the first `ticks`, and those of the rest. */
export function cutTimed(moves: readonly Move[], ticks: number): [Move[], Move[]] {
  let [whole, left] = [0, ticks];
  while (whole < moves.length && ticksOf(moves[whole]) <= left) left -= ticksOf(moves[whole++]);
  const [first, rest] = [moves.slice(0, whole), moves.slice(whole)];
  if (left > 0 && rest.length > 0) {
    const [cut] = rest;
    first.push(timedMove(buttonsOf(cut), left, tapOf(cut)));
    rest[0] = timedMove(buttonsOf(cut), ticksOf(cut) - left);
  }
  return [first, rest];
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
