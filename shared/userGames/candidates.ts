import type { Move } from '../core/sim';
import { withRoom } from './keyTable';
import type { GridSim } from './sim';

/** A position in a bot's plan. */
export interface Node {
  readonly state: unknown;
  readonly parent?: Node;
  readonly move: Move;
  readonly score: number;
  /** Decides between equal scores. */
  readonly luck: number;
  /** Chance or a safe point comes next, so nothing can be planned past it. */
  readonly isLast: boolean;
}

export function bestFirst(a: Node, b: Node): number {
  return a.score === b.score ? a.luck - b.luck : b.score - a.score;
}

/** A game's scores are finite. */
const TAKEN = -Infinity;

/** The positions that a bot weighs at one depth. Few are ever taken, so only those become a `Node`. */
export class Candidates {
  private size = 0;
  private parents: readonly Node[] = [];
  private states: unknown[] = [];
  private parentIndices = new Int32Array(64);
  private moves = new Int32Array(64);
  private byChance = new Uint8Array(64);
  private scores = new Float64Array(64);
  private lucks = new Float64Array(64);

  /** Empties the list, for the children of these nodes. */
  startFrom(parents: readonly Node[]): void {
    this.parents = parents;
    this.states = [];
    this.size = 0;
  }

  add(state: unknown, parent: number, move: Move, luck: number, isByChance: boolean): void {
    const index = this.size++;
    if (index === this.scores.length) this.grow();
    this.states.push(state);
    this.parentIndices[index] = parent;
    this.moves[index] = move;
    this.byChance[index] = isByChance ? 1 : 0;
    this.lucks[index] = luck;
  }

  /** Apart from `add`, so that V8 can inline both a game's moves and its judgement, each in its own loop. */
  score({ rules, level }: GridSim): void {
    const { size, states, scores } = this;
    const judge = rules.heuristic ?? rules.progress;
    for (let i = 0; i < size; i++) scores[i] = judge(states[i], level);
  }

  /** The first by `bestFirst` that has not been taken. */
  takeBest({ rules, level }: GridSim): Node | undefined {
    const { size, scores, lucks } = this;
    let best = 0;
    let score = TAKEN;
    for (let i = 0; i < size; i++) {
      if (scores[i] < score || (scores[i] === score && lucks[i] >= lucks[best])) continue;
      best = i;
      score = scores[i];
    }
    if (score === TAKEN) return undefined;
    scores[best] = TAKEN;
    return {
      state: this.states[best],
      parent: this.parents[this.parentIndices[best]],
      move: this.moves[best],
      score,
      luck: lucks[best],
      isLast: this.byChance[best] === 1 || rules.atSafePoint?.(this.states[best], level) === true,
    };
  }

  private grow(): void {
    this.parentIndices = withRoom(this.parentIndices, this.size);
    this.moves = withRoom(this.moves, this.size);
    this.byChance = withRoom(this.byChance, this.size);
    this.scores = withRoom(this.scores, this.size);
    this.lucks = withRoom(this.lucks, this.size);
  }
}
