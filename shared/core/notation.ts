import type { Move, Outcome, Sim } from './sim';

/** How a game writes moves and positions as text, for `check --json` and `replay`. */
export interface Notation<S extends Sim = Sim> {
  /** A legal move's name. It has no white space, and is the same on every run. */
  name(move: Move, sim: S): string;
  /** For a game with more legal moves than it lists: the move of a name, and a sentence on how to write one. */
  read?(name: string, sim: S): Move | undefined;
  readonly forms?: string;
  /** The position, as lines of text. */
  grid(sim: S): readonly string[];
}

/** For a game whose plays are written as key presses, some of which are no moves, such as undo. */
export interface KeyPlay<Level = unknown> {
  readonly keys: readonly string[];
  /** It stops at the first win. */
  play(level: Level, keys: readonly string[], seed: number): Replayed;
}

export interface Replayed {
  readonly outcome: Outcome;
  /** How many were played. */
  readonly moves: number;
  /** The position, for programs and for people. */
  readonly grid: readonly (string | readonly string[])[];
  readonly lines: readonly string[];
  readonly warnings: readonly string[];
}

/** The legal moves by name. Of several with one name, the later ones end in `~2`, `~3` and so on. */
export function namedMoves(notation: Notation, sim: Sim): Map<string, Move> {
  const legal = new Int32Array(sim.moveCapacity);
  const count = sim.status === 'playing' ? sim.moves(legal) : 0;
  const named = new Map<string, Move>();
  const copies = new Map<string, number>();
  for (const move of legal.subarray(0, count)) {
    const plain = notation.name(move, sim);
    let [name, copy] = [plain, copies.get(plain) ?? 1];
    while (named.has(name)) name = `${plain}~${++copy}`;
    copies.set(plain, copy);
    named.set(name, move);
  }
  return named;
}

/** Undefined for a move that is not legal. */
export function nameOfMove(notation: Notation, sim: Sim, move: Move): string | undefined {
  return [...namedMoves(notation, sim)].find(([, one]) => one === move)?.[0];
}
