import { finish } from '../../base/job';
import type { Move } from '../../core/sim';
import type { Key, KeyTable } from '../keyTable';
import { NO_WAY, OUTSIDE, explore, type PositionGraph } from '../positionGraph';
import type { GridSim } from '../sim';
import { search } from '../solver';

/** In place of a position: play plainly ends there, it is a proved dead end, or no way on from it is known. */
export const [LOST, DEAD_END, UNCHARTED] = [-1, -2, -3];

/** Enough for play to stray far from the best line, and few enough to keep for every level of a campaign. */
const MOST_POSITIONS = 50_000;
/** By leaps it searches this many times fewer positions, as each costs far more and a worker cannot pause here. */
const LEAP_COST = 10;

/** The positions from which a win is known, numbered from 0, where play starts. It is empty if none is known there. */
export class Routes {
  /** Move `m` of position `p` leads to `targets[firstEdge[p] + m]`. */
  readonly firstEdge: Int32Array;
  readonly targets: Int32Array;
  readonly toWin: Int32Array;
  /** The first of each position's best moves. */
  readonly best: Uint16Array;
  /**
   * A move that cannot be taken back by another, such as a push, makes one step with the walk that leads up to it.
   * Any other move is a step by itself. These are the steps to a win.
   */
  readonly steps: Int32Array;
  /** The moves of the next step if it ends in such a move, or else 0. */
  readonly stride: Int32Array;
  /** Its distances are the true ones, and nothing is `UNCHARTED`. */
  readonly isComplete: boolean;
  private readonly keys: KeyTable;
  /** By the graph's own numbers. */
  private readonly numbers: Int32Array;

  constructor(graph: PositionGraph) {
    const kept: number[] = [];
    const numbers = graph.toWin.map((toWin, position) => {
      if (toWin !== NO_WAY && graph.toWin[0] !== NO_WAY) return kept.push(position) - 1;
      if (!graph.isDeadEnd(position)) return UNCHARTED;
      return graph.moveCount(position) === 0 ? LOST : DEAD_END;
    });
    [this.keys, this.numbers] = [graph.keys, numbers];
    this.isComplete = graph.isComplete;
    this.toWin = Int32Array.from(kept, (position) => graph.toWin[position]);
    this.best = Uint16Array.from(kept, (position) => graph.bestMove(position) ?? 0);
    this.firstEdge = new Int32Array(kept.length + 1);
    kept.forEach((position, i) => (this.firstEdge[i + 1] = this.firstEdge[i] + graph.moveCount(position)));
    this.targets = new Int32Array(this.firstEdge[kept.length]);
    kept.forEach((position, i) => {
      for (let move = 0; move < graph.moveCount(position); move++) {
        const target = graph.after(position, move);
        this.targets[this.firstEdge[i] + move] = target === OUTSIDE ? UNCHARTED : numbers[target];
      }
    });
    this.steps = new Int32Array(kept.length);
    this.stride = new Int32Array(kept.length);
    this.countSteps();
  }

  get hasWin(): boolean {
    return this.toWin.length > 0;
  }

  find(key: Key): number {
    const found = this.keys.find(key);
    return found === OUTSIDE ? UNCHARTED : this.numbers[found];
  }

  after(position: number, move: Move): number {
    return this.targets[this.firstEdge[position] + move];
  }

  private countSteps(): void {
    const { toWin, steps, stride, firstEdge, targets } = this;
    for (const position of [...toWin.keys()].sort((a, b) => toWin[a] - toWin[b])) {
      if (toWin[position] <= 1) {
        steps[position] = toWin[position];
        continue;
      }
      const next = this.after(position, this.best[position]);
      if (!targets.subarray(firstEdge[next], firstEdge[next + 1]).includes(position)) stride[position] = 1;
      else if (stride[next] > 0) stride[position] = stride[next] + 1;
      steps[position] = steps[next] + (stride[position] > 1 ? 0 : 1);
    }
  }
}

/** A budget that follows the cost of moves is a second's worth, and charting makes up to four searches with no pause. */
function budgetOf({ rules, budget }: GridSim): number {
  return rules.budget ? Math.ceil(budget / 3) : budget;
}

/** Any win will do, so half of the effort goes to the search that proves nothing. */
function findWin(sim: GridSim): Move[] | null {
  const byLeaps = sim.rules.leaps !== undefined;
  const budget = Math.ceil(budgetOf(sim) / (byLeaps ? LEAP_COST : 1));
  return finish(search(sim, Infinity, budget, { fallback: budget, byLeaps })).line;
}

/** From the sim's position. Of a graph that is too large, it charts the part around the solver's win. */
export function chartRoutes(sim: GridSim): Routes {
  const options = { budget: Math.min(MOST_POSITIONS, budgetOf(sim)), skipHopeless: true };
  const near = finish(explore(sim, options));
  if (near.isComplete) return new Routes(near);
  const win = near.bestPath().at(-1);
  const around = win === undefined ? findWin(sim) : near.lineTo(win);
  return new Routes(around ? finish(explore(sim, { ...options, around })) : near);
}

const fromStart = new WeakMap<GridSim, Routes>();

/** From the level's first position. They are charted when they are first needed, and last as long as the sim. */
export function routesOf(sim: GridSim): Routes {
  if (!fromStart.has(sim)) fromStart.set(sim, chartRoutes(sim.atStart()));
  return fromStart.get(sim)!;
}
