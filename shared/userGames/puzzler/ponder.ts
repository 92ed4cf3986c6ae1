import type { Rng } from '../../base/rng';
import type { Move } from '../../core/sim';
import { LOST, type Routes } from './routes';

/** A win that is more steps away than this is no harder to see. The fitted puzzles went no further. */
const FURTHEST = 15;
/** The moves that it takes to notice a dead end and back out. */
const DEAD_END_COST = 4;
/** However patient, it stops here. */
export const MOST_WASTED = 2000;

export interface Terms {
  readonly skill: number;
  /** It gives up rather than waste more moves than this. */
  readonly mayWaste: number;
  readonly mayUndo: boolean;
  readonly movesLeft: number;
}

export interface Pondered {
  /** Without those that it took back. */
  readonly moves: readonly Move[];
  /** The position after each of them. */
  readonly reached: readonly number[];
  readonly won: boolean;
  /** The moves that brought it no nearer to a win than it had been. */
  readonly wasted: number;
}

/** One whole attempt of the puzzler's, on routes that have a win. It calls none of the game's code. */
export function ponder(routes: Routes, { skill, mayWaste, mayUndo, movesLeft }: Terms, rng: Rng): Pondered {
  const { toWin, steps, stride, best, firstEdge } = routes;
  const moves: Move[] = [];
  const reached: number[] = [];
  const regretted = new Set<number>();
  const canStillWin = (position: number): boolean => toWin[position] <= movesLeft - moves.length;
  let [at, nearest, wasted, striding] = [0, toWin[0], 0, 0];

  while (toWin[at] > 0 && moves.length < movesLeft && wasted <= mayWaste) {
    const sees = striding > 0 || rng.float() < skill ** Math.min(steps[at], FURTHEST);
    if (sees && mayUndo && !canStillWin(at) && toWin[0] <= movesLeft) {
      for (; !canStillWin(at); at = reached.at(-1) ?? 0) moves.length = --reached.length;
      continue;
    }
    const before = reached.at(-2) ?? 0;
    if (sees) striding = stride[at];
    const move =
      striding > 0
        ? best[at]
        : sees
          ? anyBestMove(routes, at, rng)
          : blindMove(routes, at, before, regretted, rng);
    if (striding > 0) striding--;
    const next = routes.after(at, move);
    if (next < 0) {
      wasted += DEAD_END_COST;
      if (!mayUndo || wasted > mayWaste)
        return { moves: [...moves, move], reached: [...reached, next], won: false, wasted };
      regretted.add(firstEdge[at] + move);
      continue;
    }
    reached.push(next);
    moves.push(move);
    at = next;
    if (toWin[at] < nearest) nearest = toWin[at];
    else wasted++;
  }
  return { moves, reached, won: toWin[at] === 0, wasted };
}

function anyBestMove({ firstEdge, targets, toWin }: Routes, at: number, rng: Rng): Move {
  let [chosen, count] = [0, 0];
  for (let edge = firstEdge[at]; edge < firstEdge[at + 1]; edge++) {
    if (targets[edge] >= 0 && toWin[targets[edge]] < toWin[at] && rng.int(++count) === 0) chosen = edge;
  }
  return chosen - firstEdge[at];
}

/** Any move that does not plainly lose, change nothing, go straight back or repeat a mistake. */
function blindMove(
  { firstEdge, targets, best }: Routes,
  at: number,
  before: number,
  regretted: ReadonlySet<number>,
  rng: Rng,
): Move {
  let [chosen, count] = [best[at], 0];
  for (let edge = firstEdge[at]; edge < firstEdge[at + 1]; edge++) {
    const next = targets[edge];
    if (next === LOST || next === at || next === before || (next < 0 && regretted.has(edge))) continue;
    if (rng.int(++count) === 0) chosen = edge - firstEdge[at];
  }
  return chosen;
}
