import type { Move, Outcome, Params, Sim } from './sim';
import type { PlayableGame } from './playable';

/** Something bought when `after` moves had been made. */
export type Purchase = Readonly<{ after: number; item: string; count: number }>;

/** An attempt is its seed and its moves; everything else can be worked out again. */
export interface Attempt {
  readonly seed: number;
  readonly moves: readonly Move[];
  /** The knobs that a director gave at each safe point, in order. The last stand for any later one. */
  readonly knobChanges?: readonly Params[];
  /** The boosters that it began with, in a campaign that keeps one stock. */
  readonly stock?: Params;
  readonly purchases?: readonly Purchase[];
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
export function startOf(game: PlayableGame, level: unknown, { seed, knobChanges = [], stock }: Attempt): Sim {
  const sim = game.createSim(level);
  let passed = 0;
  if (knobChanges.length > 0)
    sim.onSafePoint?.(() => knobChanges[Math.min(passed++, knobChanges.length - 1)]);
  sim.reset(seed);
  if (stock) sim.stock?.(stock);
  return sim;
}

/** The position after an attempt's moves, or null if one of them is illegal. */
export function replay(game: PlayableGame, level: unknown, attempt: Attempt): Frame | null {
  return playThrough(startOf(game, level, attempt), attempt);
}

/** The same, on a `Sim` from `startOf`. `beforeMove` hears how many moves there will then have been. */
export function playThrough(
  sim: Sim,
  { moves, purchases = [] }: Attempt,
  beforeMove?: (count: number) => void,
): Frame | null {
  const events: unknown[] = [];
  for (const [i, move] of moves.entries()) {
    const heard = i === moves.length - 1 ? events : undefined;
    beforeMove?.(i + 1);
    if (!sim.play(move, heard)) return null;
    for (const { after, item, count } of purchases) if (after === i + 1) sim.receive?.(item, count, heard);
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
