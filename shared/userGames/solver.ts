import type { Job } from '../base/job';
import type { Move } from '../core/sim';
import { noChance } from './rules';
import type { GridSim } from './sim';

export interface Solved {
  /** One of the shortest wins, or null if none was found. */
  readonly line: Move[] | null;
  /** How many orders of moves win in that few. */
  readonly solutions: number;
  /** No win has fewer moves than this. Infinity when there is none at all. */
  readonly atLeast: number;
  readonly states: number;
  /** For each depth that was searched from, the positions that are first reached in that many moves. */
  readonly widths: readonly number[];
}

const STATES_PER_SLICE = 256;

/** For each position, by its number: how it was first reached, and in how many equally short ways. */
class Trail {
  parents = new Int32Array(1024);
  moves = new Uint16Array(1024);
  ways = new Float64Array(1024);

  add(index: number, parent: number, move: Move, ways: number): void {
    if (index === this.parents.length) {
      const [parents, moves, counts] = [
        new Int32Array(2 * index),
        new Uint16Array(2 * index),
        new Float64Array(2 * index),
      ];
      parents.set(this.parents);
      moves.set(this.moves);
      counts.set(this.ways);
      [this.parents, this.moves, this.ways] = [parents, moves, counts];
    }
    this.parents[index] = parent;
    this.moves[index] = move;
    this.ways[index] = ways;
  }

  lineTo(index: number): Move[] {
    const line: Move[] = [];
    for (let at = index; at > 0; at = this.parents[at]) line.push(this.moves[at]);
    return line.reverse();
  }
}

/**
 * Breadth-first from the sim's position, which it leaves alone. Only two depths of states are held at a time;
 * of the others, only their keys. The last depth is always finished, so the count of solutions is exact.
 */
export function* search(
  { rules, level, state: start, game }: GridSim,
  mostMoves = Infinity,
  budget = game.solverBudget,
): Job<Solved> {
  const { moves, apply, outcome, key, atSafePoint, resume } = rules;
  const widths: number[] = [];
  const atStart = outcome(start, level);
  if (atStart === 'won') return { line: [], solutions: 1, atLeast: 0, states: 1, widths };
  const seen = new Map([[key(start, level), 0]]);
  const trail = new Trail();
  trail.add(0, 0, 0, 1);
  let frontier = atStart === 'playing' ? [start] : [];
  let index = 0;

  for (let depth = 1; frontier.length > 0; depth++) {
    if (depth > mostMoves) return { line: null, solutions: 0, atLeast: depth, states: seen.size, widths };
    widths.push(frontier.length);
    const firstOfNext = seen.size;
    const next: unknown[] = [];
    let line: Move[] | null = null;
    let solutions = 0;
    let isFull = false;
    for (const state of frontier) {
      const ways = trail.ways[index];
      const legal = moves(state, level);
      for (let move = 0; move < legal.length; move++) {
        let child = apply(state, legal[move], level, noChance);
        if (atSafePoint?.(child, level) && outcome(child, level) === 'playing')
          child = resume!(child, level, noChance);
        const childKey = key(child, level);
        const known = seen.get(childKey);
        if (known !== undefined) {
          if (known >= firstOfNext) trail.ways[known] += ways;
          continue;
        }
        const status = outcome(child, level);
        if (status === 'won') {
          solutions += ways;
          line ??= [...trail.lineTo(index), move];
        } else if (status === 'lost' || line) continue;
        else if (seen.size >= budget) isFull = true;
        else {
          trail.add(seen.size, index, move, ways);
          seen.set(childKey, seen.size);
          next.push(child);
        }
      }
      if (++index % STATES_PER_SLICE === 0) yield { tried: seen.size, total: budget };
    }
    if (line) return { line, solutions, atLeast: depth, states: seen.size, widths };
    if (isFull) return { line, solutions, atLeast: depth + 1, states: seen.size, widths };
    frontier = next;
  }
  return { line: null, solutions: 0, atLeast: Infinity, states: seen.size, widths };
}
