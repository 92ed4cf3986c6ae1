import type { Bot } from '../core/bots';
import { clamp } from '../base/numbers';
import type { Rng } from '../base/rng';
import type { Move } from '../core/sim';
import { bestFirst, Candidates, type Node } from './candidates';
import { noChance } from './rules';
import type { Random } from './public';
import type { GridSim } from './sim';

type Key = string | number;

/** A plan stops growing once it has looked at this many positions. */
const POSITIONS_PER_PLAN = 600;
/** The beam is as wide as gives about this many positions at each depth, within these bounds. */
const [POSITIONS_PER_DEPTH, NARROWEST, WIDEST] = [60, 4, 16];

function movesLeft(sim: GridSim): number {
  return (sim.game.moveLimit ? sim.moveLimit : sim.game.botMoves) - sim.played;
}

/** Where a game tells what its moves cost, a whole attempt looks at no more positions than the solver does. */
function beamWidth({ legal, rules, game, budget }: GridSim): number {
  const usual = clamp(Math.round(POSITIONS_PER_DEPTH / legal.length), NARROWEST, WIDEST);
  return rules.budget ? clamp(Math.floor(budget / game.botMoves), 1, usual) : usual;
}

/**
 * Plans up to `depth` moves with a beam search, then plays the plan out. Depth 1 is greedy, and 0 is random.
 * It imagines chance with its own generator, so it never sees what the game will really draw.
 */
export class GridBot implements Bot<GridSim> {
  private readonly visited = new Set<Key>();
  private readonly candidates = new Candidates();
  /** How often it has imagined chance. */
  private draws = 0;
  /** The next move is last, with the key of the position that it is for. */
  private plan: { readonly key: Key; readonly move: Move }[] = [];

  constructor(private readonly depth: number) {}

  reset(): void {
    this.visited.clear();
    this.plan = [];
  }

  choose(sim: GridSim, rng: Rng): Move | null {
    if (movesLeft(sim) <= 0 || sim.legal.length === 0) return null;
    if (this.depth === 0) return rng.int(sim.legal.length);
    if (sim.played === 0) this.reset();
    const key = sim.rules.key(sim.state, sim.level);
    this.visited.add(key);
    if (this.plan.at(-1)?.key !== key) {
      this.plan = [];
      for (let node = this.goal(sim, rng); node?.parent; node = node.parent) {
        this.plan.push({ key: sim.rules.key(node.parent.state, sim.level), move: node.move });
      }
    }
    return this.plan.pop()?.move ?? rng.int(sim.legal.length);
  }

  /** The position to play for. Undefined when every move loses or leads back to where it has been. */
  private goal(sim: GridSim, rng: Rng): Node | undefined {
    const depth = Math.min(this.depth, movesLeft(sim));
    const width = beamWidth(sim);
    const imagine = sim.game.chance ? () => (this.draws++, rng.float()) : noChance;
    const planned = new Set<Key>();
    const ends: Node[] = [];
    let beam: Node[] = [{ state: sim.state, move: 0, score: 0, luck: 0, isLast: false }];
    let deepest: Node | undefined;

    for (let made = 0, looked = 0; made < depth && looked < POSITIONS_PER_PLAN && beam.length > 0; made++) {
      this.candidates.startFrom(beam);
      for (let i = 0; i < beam.length; i++) {
        const legal = made === 0 ? sim.legal : sim.rules.moves(beam[i].state, sim.level);
        looked += legal.length;
        const win = this.tryMoves(beam[i], i, legal, sim, rng, imagine);
        if (win) return win;
      }
      this.candidates.score(sim);
      const kept = this.bestNew(made === depth - 1 ? 1 : width, planned, sim);
      deepest = kept.at(0) ?? deepest;
      beam = [];
      for (const node of kept) (node.isLast ? ends : beam).push(node);
    }
    return deepest && ends.reduce((best, end) => (bestFirst(end, best) < 0 ? end : best), deepest);
  }

  /** Makes a candidate of each move from `parent`, which is number `index` of the beam, or returns a win. */
  private tryMoves(
    parent: Node,
    index: number,
    legal: readonly unknown[],
    { rules, level }: GridSim,
    rng: Rng,
    imagine: Random,
  ): Node | undefined {
    for (let move = 0; move < legal.length; move++) {
      const drawsBefore = this.draws;
      const state = rules.apply(parent.state, legal[move], level, imagine);
      const status = rules.outcome(state, level);
      if (status === 'won') return { state, parent, move, score: Infinity, luck: 0, isLast: true };
      if (status === 'lost') continue;
      this.candidates.add(state, index, move, rng.float(), this.draws > drawsBefore);
    }
    return undefined;
  }

  /** Keys cost more than scores, so only the nodes that would be kept are asked for theirs. */
  private bestNew(count: number, planned: Set<Key>, sim: GridSim): Node[] {
    const kept: Node[] = [];
    while (kept.length < count) {
      const node = this.candidates.takeBest(sim);
      if (!node) break;
      const key = sim.rules.key(node.state, sim.level);
      if (!this.visited.has(key) && !planned.has(key)) kept.push(node);
      planned.add(key);
    }
    return kept;
  }
}
