import type { Job } from '../base/job';
import type { Move } from '../core/sim';
import { ABSENT, KeyTable, withRoom, type Key } from './keyTable';
import type { GridSim } from './sim';
import { stateAfter } from './step';

/** In place of a position that the graph does not hold. */
export const OUTSIDE = ABSENT;
/** In place of a distance, where the graph holds no way. */
export const NO_WAY = -1;

interface ExploreOptions {
  /** The most positions. Default: the game's `solverBudget`. */
  readonly budget?: number;
  /** Takes a position whose `lowerBound` is Infinity as lost, and leaves out what follows it. */
  readonly skipHopeless?: boolean;
  /** Legal moves from the start. The graph grows from every position along them, so `depth` may not be the fewest. */
  readonly around?: readonly Move[];
  /** Hears each position that is still in play, as it is found. */
  readonly onPosition?: (position: number, state: unknown) => void;
}

const EDGES_PER_SLICE = 1 << 16;
/** With hundreds of moves in each position, it is the edges that fill the memory. */
const MOST_EDGES = 16_000_000;

/**
 * The positions of a game without chance, numbered breadth-first from 0, where it starts. It knows nothing of a move
 * limit: compare `toWin` with the moves that are left. A graph that was cut short holds the nearest positions.
 */
export class PositionGraph {
  /** Every move of every position leads to one that it holds. */
  readonly isComplete: boolean;

  constructor(
    readonly keys: KeyTable,
    /** Move `m` of position `p` leads to `targets[firstEdge[p] + m]`. */
    readonly firstEdge: Int32Array,
    readonly targets: Int32Array,
    /** The position from which each was first reached. */
    readonly parents: Int32Array,
    /** The fewest moves from the start. */
    readonly depth: Int32Array,
    /** The fewest moves to a win within the graph, or `NO_WAY`. It is 0 for a position that is won. */
    readonly toWin: Int32Array,
    /** The fewest moves that leave the graph, or `NO_WAY`. */
    readonly toOutside: Int32Array,
  ) {
    this.isComplete = toOutside[0] === NO_WAY;
  }

  get size(): number {
    return this.depth.length;
  }

  /** The position with this key, or `OUTSIDE`. */
  find(key: Key): number {
    return this.keys.find(key);
  }

  /** 0 for a position that is won or lost, and for one whose moves were never tried. */
  moveCount(position: number): number {
    return this.firstEdge[position + 1] - this.firstEdge[position];
  }

  /** Where a move leads, or `OUTSIDE`. */
  after(position: number, move: Move): number {
    return this.targets[this.firstEdge[position] + move];
  }

  /** It is certain that no order of moves wins from here. */
  isDeadEnd(position: number): boolean {
    return this.toWin[position] === NO_WAY && this.toOutside[position] === NO_WAY;
  }

  /** Nothing outside the graph could change the position's `toWin`. */
  isExact(position: number): boolean {
    const [toWin, toOutside] = [this.toWin[position], this.toOutside[position]];
    return toOutside === NO_WAY || (toWin !== NO_WAY && toWin <= toOutside);
  }

  /** The first of the moves that come nearer to a win, if there is one. */
  bestMove(position: number): Move | undefined {
    if (this.toWin[position] <= 0) return undefined;
    let move = 0;
    while (this.toWin[this.after(position, move)] !== this.toWin[position] - 1) move++;
    return move;
  }

  /** The fewest moves from the start to a position. */
  lineTo(position: number): Move[] {
    const line: Move[] = [];
    for (let at = position; at > 0; at = this.parents[at]) {
      const first = this.firstEdge[this.parents[at]];
      line.push(this.targets.indexOf(at, first) - first);
    }
    return line.reverse();
  }

  /** The positions of the best line, from `position` to a win. Empty if the graph holds no win from there. */
  bestPath(position = 0): number[] {
    if (this.toWin[position] === NO_WAY) return [];
    const path = [position];
    for (let at = position; this.toWin[at] > 0;) path.push((at = this.after(at, this.bestMove(at)!)));
    return path;
  }
}

/** The graph from the sim's position, which it leaves alone. Only two depths of states are held at a time. */
export function* explore(
  sim: GridSim,
  { budget = sim.budget, skipHopeless, around = [], onPosition }: ExploreOptions = {},
): Job<PositionGraph> {
  const { rules, level, state: start, slice } = sim;
  const keys = new KeyTable();
  let [firstEdge, targets, parents, depth] = Array.from({ length: 4 }, () => new Int32Array(256));
  const wins: number[] = [];
  /** The positions with a move that leaves the graph, or whose moves were never tried. */
  const exits: number[] = [];
  /** The states of the next depth, with undefined for one in which play has ended. */
  let next: unknown[] = [];
  let edges = 0;

  function add(state: unknown, parent: number): number {
    const position = keys.addMissed();
    if (position === depth.length)
      [parents, depth] = [withRoom(parents, position), withRoom(depth, position)];
    parents[position] = parent;
    depth[position] = position === 0 ? 0 : depth[parent] + 1;
    const outcome = rules.outcome(state, level);
    if (outcome === 'won') wins.push(position);
    const goesOn = outcome === 'playing' && !(skipHopeless && rules.lowerBound?.(state, level) === Infinity);
    if (goesOn) onPosition?.(position, state);
    next.push(goesOn ? state : undefined);
    return position;
  }

  keys.find(rules.key(start, level));
  let [onLine, lineState] = [add(start, OUTSIDE), start];
  for (const move of around) {
    lineState = stateAfter(rules, lineState, rules.moves(lineState, level)[move], level);
    const known = keys.find(rules.key(lineState, level));
    onLine = known === ABSENT ? add(lineState, onLine) : known;
  }
  for (let position = 0; next.length > 0;) {
    const states = next;
    next = [];
    for (const state of states) {
      if (state !== undefined && edges >= MOST_EDGES) exits.push(position);
      else if (state !== undefined) {
        const legal = rules.moves(state, level);
        if (edges + legal.length >= targets.length) targets = withRoom(targets, edges + legal.length);
        for (const move of legal) {
          const child = stateAfter(rules, state, move, level);
          let target = keys.find(rules.key(child, level));
          if (target === ABSENT && keys.size < budget) target = add(child, position);
          if (target === OUTSIDE && exits.at(-1) !== position) exits.push(position);
          targets[edges++] = target;
        }
      }
      if (++position === firstEdge.length) firstEdge = withRoom(firstEdge, position);
      firstEdge[position] = edges;
      if (position % slice === 0) yield { tried: keys.size, total: budget };
    }
  }

  const { size } = keys;
  [firstEdge, targets] = [firstEdge.slice(0, size + 1), targets.slice(0, edges)];
  const backwards = reversed(firstEdge, targets);
  const toWin = yield* distancesTo(backwards, wins, 0);
  const toOutside = yield* distancesTo(backwards, exits, 1);
  return new PositionGraph(
    keys,
    firstEdge,
    targets,
    parents.slice(0, size),
    depth.slice(0, size),
    toWin,
    toOutside,
  );
}

type Edges = readonly [first: Int32Array, ends: Int32Array];

function reversed(firstEdge: Int32Array, targets: Int32Array): Edges {
  const first = new Int32Array(firstEdge.length);
  for (let edge = 0; edge < targets.length; edge++) if (targets[edge] !== OUTSIDE) first[targets[edge]]++;
  for (let position = 1; position < first.length; position++) first[position] += first[position - 1];
  const sources = new Int32Array(targets.length);
  for (let position = 0; position + 1 < first.length; position++) {
    for (let edge = firstEdge[position]; edge < firstEdge[position + 1]; edge++)
      if (targets[edge] !== OUTSIDE) sources[--first[targets[edge]]] = position;
  }
  return [first, sources];
}

function* distancesTo([first, sources]: Edges, goals: readonly number[], atGoal: number): Job<Int32Array> {
  const distances = new Int32Array(first.length - 1).fill(NO_WAY);
  const queue = new Int32Array(distances.length);
  queue.set(goals);
  for (const goal of goals) distances[goal] = atGoal;
  for (let head = 0, tail = goals.length, work = 0; head < tail; head++) {
    const position = queue[head];
    for (let edge = first[position]; edge < first[position + 1]; edge++, work++) {
      if (distances[sources[edge]] !== NO_WAY) continue;
      distances[sources[edge]] = distances[position] + 1;
      queue[tail++] = sources[edge];
    }
    if (work < EDGES_PER_SLICE) continue;
    work = 0;
    yield { tried: distances.length };
  }
  return distances;
}
