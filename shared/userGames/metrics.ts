import type { Game } from '../core/game';
import type { Move } from '../core/sim';
import type { Description } from './description';
import type { PlacedPiece } from './unneeded';

/** Null is "not known". Only a deep check gives the figures from `positions` on. */
export interface GridMetrics {
  /** Null in a game of chance, or when the search met its budget. */
  readonly solvable: boolean | null;
  readonly shortest: number | null;
  /** Set only when the search met its budget. */
  readonly shortestAtLeast: number | null;
  /** Set when it then found a win that may not be a shortest one. */
  readonly shortestAtMost: number | null;
  /** The orders of moves that win in `shortest`. */
  readonly solutions: number | null;
  readonly states: number | null;
  /** Null, like the rest, for a level that cannot be played. */
  readonly openingMoves: number | null;
  readonly difficulty: number | null;
  /** The best win that was found. */
  readonly line: readonly Move[] | null;
  /** The game's own counts along `line`, if that is a shortest win. */
  readonly counts: Readonly<Record<string, number>> | null;

  readonly positions: number | null;
  readonly deadEndShare: number | null;
  /** The fewest moves after which no win is left. Null also if play cannot go wrong: `traps` is then 0. */
  readonly firstDeadEnd: number | null;
  readonly decisions: number | null;
  readonly traps: number | null;
  readonly bottlenecks: number | null;
  readonly unneededPieces: number | null;
  readonly marks: Marks | null;
}

/** What the figures of the same names count. */
export interface Marks {
  readonly firstDeadEnd: readonly Move[] | null;
  /** Places on `line`, as the number of moves made by then. */
  readonly decisions: readonly number[] | null;
  readonly traps: readonly number[] | null;
  readonly bottlenecks: readonly number[] | null;
  readonly unneeded: readonly PlacedPiece[] | null;
}

export const UNKNOWN: GridMetrics = {
  ...{ solvable: null, shortest: null, shortestAtLeast: null, shortestAtMost: null, solutions: null },
  ...{ states: null, openingMoves: null, difficulty: null, line: null, counts: null },
  ...{ positions: null, deadEndShare: null, firstDeadEnd: null, decisions: null, traps: null },
  ...{ bottlenecks: null, unneededPieces: null, marks: null },
};

export function columnsOf({ chance, counts, screen }: Description): Game['columns'] {
  const difficulty = { key: 'difficulty', label: 'Difficulty' };
  // A PuzzleScript game's levels are solved where chance has no part in them.
  if (chance && !screen) return [difficulty];
  return [
    { key: 'solvable', label: 'Solvable' },
    { key: 'shortest', label: 'Shortest' },
    { key: 'solutions', label: 'Solutions' },
    { key: 'states', label: 'Positions searched' },
    difficulty,
    { key: 'shortestAtLeast', label: 'Shortest, at least' },
    { key: 'shortestAtMost', label: 'Shortest, at most' },
    ...Object.entries(counts).map(([name, label]) => ({ key: `counts.${name}`, label })),
    { key: 'positions', label: 'Positions' },
    { key: 'deadEndShare', label: 'Dead-end share', isShare: true },
    { key: 'firstDeadEnd', label: 'Moves to a dead end' },
    { key: 'decisions', label: 'Decisions' },
    { key: 'traps', label: 'Traps' },
    { key: 'bottlenecks', label: 'Bottlenecks' },
    { key: 'unneededPieces', label: 'Unneeded pieces' },
  ];
}
