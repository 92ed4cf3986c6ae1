import type { Game } from './game';
import type { Move, Outcome, Params, Sim } from './sim';

/** An attempt is its seed and its moves; everything else can be worked out again. */
export interface Attempt {
  readonly seed: number;
  readonly moves: readonly Move[];
  /** The knobs that a director gave at each safe point, in order. The last stand for any later one. */
  readonly knobChanges?: readonly Params[];
}

export interface Frame<View = unknown, Event = unknown> {
  readonly view: View;
  /** What the last move did, in order. Empty at the start. */
  readonly events: readonly Event[];
  readonly status: Outcome;
  readonly progress: number;
  readonly legal: readonly Move[];
}

/** A `Sim` at the start of an attempt, which will meet the same knobs at its safe points. */
export function startOf(game: Game, level: unknown, { seed, knobChanges = [] }: Attempt): Sim {
  const sim = game.createSim(level);
  let passed = 0;
  if (knobChanges.length > 0)
    sim.onSafePoint?.(() => knobChanges[Math.min(passed++, knobChanges.length - 1)]);
  sim.reset(seed);
  return sim;
}

/** The position after an attempt's moves, or null if one of them is illegal. */
export function replay(game: Game, level: unknown, attempt: Attempt): Frame | null {
  const { moves } = attempt;
  const sim = startOf(game, level, attempt);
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
