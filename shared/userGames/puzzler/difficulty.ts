import { NO_WAY, OUTSIDE, type PositionGraph } from '../positionGraph';

const MOST_AIMLESS = 10;
/** What an aimless move adds to a win: into a dead end and back, or, where that is not known, no more than itself. */
const [INTO_DEAD_END, UNKNOWN_COST] = [2, 1];

/**
 * The mean length of a win that begins with aimless moves and is perfect from there. Of two levels with equally
 * short wins, people take longer over the one whose opening moves lead astray.
 */
export function difficultyOf(shortest: number, graph?: PositionGraph): number {
  const aimless = Math.min(MOST_AIMLESS, shortest);
  if (graph?.toWin[0] !== shortest) return shortest + aimless * UNKNOWN_COST;
  let length = shortest;
  let chances = new Float64Array(graph.size);
  chances[0] = 1;
  for (let made = 0; made < aimless; made++) {
    const next = new Float64Array(graph.size);
    for (let at = 0; at < graph.size; at++) {
      if (chances[at] === 0) continue;
      const targets = graph.targets
        .subarray(graph.firstEdge[at], graph.firstEdge[at + 1])
        .filter((target) => target !== at);
      const chance = chances[at] / targets.length;
      for (const target of targets) {
        const goesOn = target !== OUTSIDE && graph.toWin[target] !== NO_WAY;
        next[goesOn ? target : at] += chance;
        if (goesOn) length += chance * (1 + graph.toWin[target] - graph.toWin[at]);
        else
          length += chance * (target !== OUTSIDE && graph.isDeadEnd(target) ? INTO_DEAD_END : UNKNOWN_COST);
      }
    }
    chances = next;
  }
  return Math.round(length * 100) / 100;
}
