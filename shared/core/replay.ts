import type { Game } from './game';
import type { Move, Outcome } from './sim';

/** An attempt is its seed and its moves; everything else can be worked out again. */
export interface Attempt {
  readonly seed: number;
  readonly moves: readonly Move[];
}

export interface Frame<View = unknown, Event = unknown> {
  readonly view: View;
  /** What the last move did, in order. Empty at the start. */
  readonly events: readonly Event[];
  readonly status: Outcome;
  readonly progress: number;
  readonly legal: readonly Move[];
}

/** The position after an attempt's moves, or null if one of them is illegal. */
export function replay(game: Game, level: unknown, { seed, moves }: Attempt): Frame | null {
  const sim = game.createSim(level);
  sim.reset(seed);
  const events: unknown[] = [];
  for (const [i, move] of moves.entries()) {
    if (!sim.play(move, i === moves.length - 1 ? events : undefined)) return null;
  }
  const legal = new Int32Array(sim.moveCapacity);
  const count = sim.moves(legal);
  return {
    view: sim.view(),
    events,
    status: sim.status,
    progress: sim.progress,
    legal: [...legal.subarray(0, count)],
  };
}
