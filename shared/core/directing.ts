import type { Params } from './sim';

/** The `difficulty` at which a level plays as its designer made it. */
export const AS_DESIGNED = 0.5;

/** A figure that a game reports to directors. */
export interface Signal {
  readonly label: string;
}

/** How a game meets a director, beyond its knobs. */
export interface Directing<Level = unknown> {
  /**
   * The knob values for a `difficulty` from 0 to 1. At `AS_DESIGNED` they change nothing. A knob that is left
   * out is not turned. The caller rounds each value to its knob's step and range.
   */
  knobsAt?(level: Level, difficulty: number): Params;
  /** The unused share of the budget, 0 to 1, in an attempt that was won in this many moves. */
  efficiency?(level: Level, moves: number): number;
  /** The game's own signals, whose values come from `Sim.signals`. */
  readonly signals?: Readonly<Record<string, Signal>>;
}

/** The `efficiency` of a game whose budget is a number of moves. */
export function unusedMoves(level: { readonly moves: number }, moves: number): number {
  return Math.max(0, 1 - moves / level.moves);
}
