import type { Job } from '../base/job';
import type { Move } from '../core/sim';
import { NO_WAY, OUTSIDE, explore, type PositionGraph } from './positionGraph';
import type { GridSim } from './sim';
import { wholeBound, type Overestimate } from './solver';
import { stateAfter } from './step';

/** What the graph of positions says of a puzzle, apart from its move limit. What it is too large to say is null. */
export interface Shape {
  /** All that play can reach, with those that are won or lost. */
  readonly positions: number | null;
  readonly deadEndShare: number | null;
  /** The fewest moves after which no win is left. Null also if there are no such moves. */
  readonly firstDeadEnd: Move[] | null;
  /** Each of these is a list of places on the best line, as the number of moves made by then. */
  readonly decisions: number[] | null;
  readonly traps: number[] | null;
  readonly bottlenecks: number[] | null;
}

export const NO_SHAPE: Shape = {
  ...{ positions: null, deadEndShare: null, firstDeadEnd: null },
  ...{ decisions: null, traps: null, bottlenecks: null },
};

export interface Survey {
  readonly graph: PositionGraph;
  /** It was not spared the positions after a hopeless one. */
  readonly isWhole: boolean;
  /** Set if any position of the graph shows that `lowerBound` is too high. */
  readonly overestimate?: Overestimate;
}

/** The whole graph if it fits the budget; or else, if that fits, the graph that stops where the game sees no hope. */
export function* survey(sim: GridSim): Job<Survey> {
  const { lowerBound } = sim.rules;
  const bounds: number[] = [];
  const onPosition = (position: number, state: unknown): void => {
    while (bounds.length < position) bounds.push(0);
    bounds.push(lowerBound!(state, sim.level));
  };
  const graph = yield* explore(sim, lowerBound && { onPosition });
  const wrong = bounds.findIndex((bound, at) => graph.toWin[at] > 0 && wholeBound(bound) > graph.toWin[at]);
  if (wrong >= 0) {
    const overestimate = { played: graph.depth[wrong], bound: bounds[wrong], moves: graph.toWin[wrong] };
    return { graph, isWhole: true, overestimate };
  }
  if (graph.isComplete || !bounds.includes(Infinity)) return { graph, isWhole: true };
  const hopeful = yield* explore(sim, { skipHopeless: true });
  return hopeful.isComplete ? { graph: hopeful, isWhole: false } : { graph, isWhole: true };
}

/** `line` is a shortest win, if there is one. */
export function shapeOf(
  { graph, isWhole }: Survey,
  { rules, level, state: start }: GridSim,
  line: readonly Move[] | null,
): Shape {
  if (!graph.isComplete) return NO_SHAPE;
  const deadEnds = graph.toWin.reduce((count, toWin) => count + Number(toWin === NO_WAY), 0);
  const whole = isWhole ? { positions: graph.size, deadEndShare: deadEnds / graph.size } : {};
  if (!line) return { ...NO_SHAPE, ...whole };
  const path = [0];
  // Two states with one key may list their moves in different orders, so the line is followed by its keys.
  for (let state = start; path.length <= line.length;) {
    state = stateAfter(rules, state, rules.moves(state, level)[line[path.length - 1]], level);
    path.push(graph.find(rules.key(state, level)));
  }
  if (path.includes(OUTSIDE)) return { ...NO_SHAPE, ...whole };
  const placesWhere = (leads: (to: number, place: number) => boolean): number[] =>
    [...line.keys()].filter((place) => targetsOf(graph, path[place]).some((to) => leads(to, place)));
  return {
    ...NO_SHAPE,
    ...whole,
    // Positions are numbered breadth-first.
    firstDeadEnd: deadEnds > 0 ? graph.lineTo(graph.toWin.indexOf(NO_WAY)) : null,
    decisions: placesWhere((to, place) => {
      const isBest = graph.toWin[to] === line.length - place - 1;
      return !isBest && to !== path[place] && to !== path[place - 1];
    }),
    traps: placesWhere((to) => graph.isDeadEnd(to)),
    bottlenecks: bottlenecksOn(graph, path),
  };
}

function targetsOf({ targets, firstEdge }: PositionGraph, position: number): Int32Array {
  return targets.subarray(firstEdge[position], firstEdge[position + 1]);
}

/**
 * A position that every win passes lies on every winning path. It is one of this path's, unless some detour leaves
 * the path before it and comes back, or wins, after it. Each position off the path is looked at once.
 */
function bottlenecksOn(graph: PositionGraph, path: readonly number[]): number[] {
  const end = path.length - 1;
  const [UNSEEN, SEEN] = [-1, 0];
  const placeOf = new Int32Array(graph.size).fill(UNSEEN);
  path.forEach((position, place) => (placeOf[position] = place));
  const bottlenecks: number[] = [];
  for (let place = 0, furthest = 0; place < end; place++) {
    if (place > 0 && furthest === place) bottlenecks.push(place);
    for (const detours = [path[place]]; detours.length > 0;) {
      for (const to of targetsOf(graph, detours.pop()!)) {
        furthest = Math.max(furthest, graph.toWin[to] === 0 ? end : placeOf[to]);
        if (placeOf[to] !== UNSEEN || graph.isDeadEnd(to)) continue;
        placeOf[to] = SEEN;
        detours.push(to);
      }
    }
  }
  return bottlenecks;
}
