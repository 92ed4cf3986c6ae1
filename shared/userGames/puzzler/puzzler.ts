import { sameJson } from '../../base/json';
import type { Rng } from '../../base/rng';
import type { Bot } from '../../core/bots';
import type { Move, Params } from '../../core/sim';
import type { GridSim } from '../sim';
import { stateAfter } from '../step';
import { MOST_WASTED, ponder, type Pondered } from './ponder';
import { chartRoutes, routesOf, type Routes } from './routes';
import type { Traits } from './traits';

interface Plan extends Pick<Pondered, 'moves' | 'reached'> {
  readonly routes: Routes;
  /** The moves that had been played when it was made. */
  readonly from: number;
}

/**
 * A bot that errs like a person. It works out a whole attempt on the level's routes, and then plays the moves that it
 * did not take back, so an attempt is a plain list of legal moves like any other.
 */
export class Puzzler implements Bot<GridSim> {
  /** Null where no win is known, and none is ruled out. */
  private plan: Plan | null = null;
  /** Those that the plan was made under. A director may turn them inside an attempt. */
  private knobs: Params | undefined;

  /** `unguided` plays a level that the solver cannot settle. */
  constructor(
    private readonly traits: Traits,
    private readonly unguided: Bot<GridSim>,
  ) {}

  reset(): void {
    this.knobs = undefined;
    this.unguided.reset();
  }

  choose(sim: GridSim, rng: Rng): Move | null {
    const { knobs } = sim.level;
    if (sim.played === 0 || (knobs !== this.knobs && !sameJson(knobs, this.knobs)))
      this.plan = this.think(sim, rng);
    this.knobs = knobs;
    return this.plan ? nextMove(this.plan, sim) : this.unguided.choose(sim, rng);
  }

  private think(sim: GridSim, rng: Rng): Plan | null {
    const routes = sim.played === 0 ? routesOf(sim) : chartRoutes(sim);
    if (!routes.hasWin)
      return routes.isComplete ? { routes, from: sim.played, moves: [], reached: [] } : null;
    const { skill, patience } = this.traits;
    const mayWaste = Math.min(MOST_WASTED, -patience * Math.log(1 - rng.float()));
    const terms = { skill, mayWaste, mayUndo: sim.game.undo, movesLeft: sim.moveLimit - sim.played };
    return { ...ponder(routes, terms, rng), routes, from: sim.played };
  }
}

/** States with one key may list their moves in different orders, so a planned move is known by where it leads. */
function nextMove({ routes, from, moves, reached }: Plan, sim: GridSim): Move | null {
  const { rules, level, state, legal } = sim;
  const step = sim.played - from;
  if (step >= moves.length) return null;
  const leadsThere = (move: Move): boolean =>
    routes.find(rules.key(stateAfter(rules, state, legal[move], level), level)) === reached[step];
  if (moves[step] < legal.length && leadsThere(moves[step])) return moves[step];
  return [...legal.keys()].find(leadsThere) ?? null;
}
