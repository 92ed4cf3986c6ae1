import type { Job } from '../base/job';
import type { Move } from '../core/sim';
import { NO_WAY, explore, type PositionGraph } from './positionGraph';
import type { GridSim } from './sim';

/** Positions that are drawn as one dot. */
export interface Group {
  readonly count: number;
  /** The one of them that is nearest to the start. */
  readonly position: number;
}

export interface LiveGroup extends Group {
  /** The groups of the next layer, one move nearer to a win, that a best move leads to. */
  readonly leadsTo: readonly number[];
}

/** The positions that are equally far from a win. */
export interface Layer {
  /** Where the best line passes through the layer, its position comes first, and alone. */
  readonly groups: readonly LiveGroup[];
  /** The dead ends that are first reached by leaving this layer. */
  readonly deadEnds: Group | null;
}

/** A graph of any size, summed up to a few dots for each distance from a win. */
export interface GraphPicture {
  /** By the moves that a win still takes, from 0. */
  readonly layers: readonly Layer[];
  /** The start's layer. */
  readonly start: number;
  readonly drawn: number;
  /** False if the graph was cut short: wins may then be nearer than they are drawn. */
  readonly isComplete: boolean;
  /** The drawn line is the one that was given. */
  readonly followsLine: boolean;
  /** For each position, the one before it on the way from the start, and the move between them. */
  readonly parents: Int32Array;
  readonly moves: Int32Array;
}

/** Besides the best line's. */
const MOST_GROUPS = 9;

export function movesTo({ parents, moves }: GraphPicture, position: number): Move[] {
  const line: Move[] = [];
  for (let at = position; at > 0; at = parents[at]) line.push(moves[at]);
  return line.reverse();
}

/** `line` wins from the start of `sim`, which it plays. `fits` says that the whole graph is within the game's budget. */
export function* graphPicture(sim: GridSim, line: readonly Move[], fits: boolean): Job<GraphPicture> {
  const graph = yield* explore(sim, fits ? {} : { around: line, skipHopeless: true });
  const { size, depth, toWin, parents, firstEdge, targets } = graph;
  const followsLine = line.length === toWin[0];
  // Positions with one key may number their moves differently, so the line is followed by key.
  const path = followsLine
    ? [0, ...line.map((move) => (sim.play(move), graph.find(sim.rules.key(sim.state, sim.level))))]
    : graph.bestPath();

  const live: number[][] = [];
  const deadEnds: { count: number; position: number }[] = [];
  /** For a position that can be won, its layer; for any other, the layer that it was reached from. */
  const layerOf = new Int32Array(size);
  for (let at = 0; at < size; at++) {
    const isLive = toWin[at] !== NO_WAY && depth[at] + toWin[at] <= sim.moveLimit;
    const layer = (layerOf[at] = isLive ? toWin[at] : layerOf[parents[at]]);
    if (isLive) (live[layer] ??= []).push(at);
    else if (depth[at] <= sim.moveLimit && (fits || graph.isDeadEnd(at)))
      (deadEnds[layer] ??= { count: 0, position: at }).count++;
  }

  const groupOf = new Int32Array(size);
  const fullest = live.reduce((most, { length }) => Math.max(most, length), MOST_GROUPS);
  const layers: Layer[] = [];
  for (let distance = 0; distance < live.length; distance++) {
    const onLine = distance < path.length ? path[path.length - 1 - distance] : undefined;
    const positions = live[distance] ?? [];
    // So that a column's height shows how wide the puzzle is there, however many positions it has.
    const room = Math.ceil(MOST_GROUPS * Math.sqrt(positions.length / fullest));
    const groups = grouped(graph, positions, onLine, room, groupOf);
    layers.push({ groups, deadEnds: deadEnds.at(distance) ?? null });
    yield { tried: size };
  }
  const moves = parents.map((parent, at) =>
    at === 0 ? 0 : targets.indexOf(at, firstEdge[parent]) - firstEdge[parent],
  );
  const drawn = layers.flatMap(({ groups, deadEnds }) => [...groups, ...(deadEnds ? [deadEnds] : [])]);
  return {
    ...{ layers, start: toWin[0], followsLine, parents, moves, isComplete: graph.isComplete },
    drawn: drawn.reduce((sum, { count }) => sum + count, 0),
  };
}

/**
 * Each position follows its best move to the lowest group that it can. Sorting by that group, and cutting the layer
 * into runs, gives lines that never cross. Notes each position's group in `groupOf`, for the layer after.
 */
function grouped(
  graph: PositionGraph,
  positions: readonly number[],
  onLine: number | undefined,
  room: number,
  groupOf: Int32Array,
): LiveGroup[] {
  const { toWin, depth } = graph;
  const nextGroup = (at: number): number => {
    let lowest = Infinity;
    for (let move = 0; move < graph.moveCount(at); move++) {
      const to = graph.after(at, move);
      if (toWin[to] === toWin[at] - 1) lowest = Math.min(lowest, groupOf[to]);
    }
    return lowest;
  };
  const others = positions
    .filter((at) => at !== onLine)
    .map((at) => ({ at, next: nextGroup(at) }))
    .sort((a, b) => a.next - b.next || a.at - b.at);
  const count = Math.min(others.length, room);
  const cut = (run: number): number => Math.floor((run * others.length) / count);
  const runs = [
    ...(onLine === undefined ? [] : [[{ at: onLine, next: nextGroup(onLine) }]]),
    ...Array.from({ length: count }, (_, run) => others.slice(cut(run), cut(run + 1))),
  ];
  return runs.map((run, index) => {
    for (const { at } of run) groupOf[at] = index;
    return {
      count: run.length,
      position: run.reduce((nearest, one) => (depth[one.at] < depth[nearest.at] ? one : nearest)).at,
      leadsTo: [...new Set(run.map(({ next }) => next))].filter(Number.isFinite),
    };
  });
}
