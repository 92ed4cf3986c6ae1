import { finish } from '../../core/job';
import { percent } from '../../core/text';
import { childOf, START, type Position } from './moveTree';
import { solveLevel } from './solver';
import type { CollapseLevel } from './types';

/** A position with its slots, colours and shape left out. */
interface Outline {
  readonly share: number;
  readonly canWin: boolean;
  readonly next: readonly Outline[];
}

const MOVES_COMPARED = 4;

/** The outlines of the positions after each first move. */
export function signature(level: CollapseLevel): readonly Outline[] {
  const { tree, wins } = finish(solveLevel(level));
  const outlinesAfter = (position: Position): Outline[] =>
    tree.playable(position).map((slot) => {
      const next = childOf(position, slot);
      return {
        share: tree.left(next) / tree.left(START),
        canWin: wins[next] > 0,
        next: tree.movesMade(next) < MOVES_COMPARED ? outlinesAfter(next) : [],
      };
    });
  return outlinesAfter(START);
}

export function compare(
  a: readonly Outline[],
  b: readonly Outline[],
): { similarity: number; reason: string } {
  const similarity = branches(a, b);
  const reason = `Their first ${MOVES_COMPARED} moves are ${percent(similarity)} alike in how much falls and which choices can win.`;
  return { similarity, reason };
}

function branches(a: readonly Outline[], b: readonly Outline[]): number {
  if (a.length === 0 || b.length === 0) return 0;
  if (a.length > b.length) return branches(b, a);
  const matches = a.map((one) => b.map((other) => match(one, other)));
  return bestPairing(matches, 0, 0) / b.length;
}

function match(a: Outline, b: Outline): number {
  const alike = a.canWin === b.canWin ? Math.max(0, 1 - 4 * Math.abs(a.share - b.share)) : 0;
  return a.next.length === 0 && b.next.length === 0 ? alike : (alike + branches(a.next, b.next)) / 2;
}

/** The highest sum from giving each row, from `row` on, a column of its own. `taken` has a bit for each column. */
function bestPairing(matches: readonly number[][], row: number, taken: number): number {
  if (row === matches.length) return 0;
  let best = 0;
  for (let column = 0; column < matches[row].length; column++) {
    if (taken & (1 << column)) continue;
    best = Math.max(best, matches[row][column] + bestPairing(matches, row + 1, taken | (1 << column)));
  }
  return best;
}

export const twins = { signature, compare };
