import { finish } from '../../base/job';
import { percent } from '../../base/text';
import { isTwin, type Likeness, type Twins } from '../../core/twins';
import { SLOTS } from './level';
import { childOf, positionsWithin, START, type Position } from './moveTree';
import { solveLevel } from './solver';
import type { CollapseLevel } from './types';

/**
 * The top of a move tree with its slots, colours and shape left out. Positions are numbered as in a `MoveTree`,
 * with each one's playable moves packed into its first slots.
 */
export interface Outline {
  /** The share of the blocks left, plus `CAN_WIN` where a win is still possible. */
  readonly standing: Float64Array;
  readonly choices: Uint8Array;
}

const MOVES_COMPARED = 4;
/** Further than any two shares lie apart, so a position that can win is never alike to one that cannot. */
const CAN_WIN = 2;
/** Shares a quarter apart are not alike at all. */
const SHARE_PENALTY = 4;

function signature(level: CollapseLevel): Outline {
  const { tree, wins } = finish(solveLevel(level));
  const size = positionsWithin(Math.min(level.moves, MOVES_COMPARED));
  const [standing, choices] = [new Float64Array(size), new Uint8Array(size)];
  const copy = (position: Position, packed: Position): void => {
    if (tree.movesMade(position) === MOVES_COMPARED) return;
    for (const slot of tree.playable(position)) {
      const [next, nextPacked] = [childOf(position, slot), childOf(packed, choices[packed]++)];
      standing[nextPacked] = tree.left(next) / tree.left(START) + (wins[next] > 0 ? CAN_WIN : 0);
      copy(next, nextPacked);
    }
  };
  copy(START, START);
  return { standing, choices };
}

function compare(a: Outline, b: Outline): Likeness {
  const similarity = branches(a, START, b, START, MOVES_COMPARED);
  const reason =
    similarity === 1
      ? 'The same decisions: their opening moves clear equal shares, and the same choices can win.'
      : `Their opening moves are ${percent(similarity)} alike in how much they clear and which choices can win.`;
  return { similarity, reason };
}

/** Each move deeper costs nine times as much, and most pairs already differ too much after one. */
function mayBeTwins(a: Outline, b: Outline): boolean {
  for (let moves = 1; moves < MOVES_COMPARED; moves++) {
    if (!isTwin(branches(a, START, b, START, moves))) return false;
  }
  return true;
}

/** One table of matches for each depth, since the bound runs millions of times and must not allocate. */
const tables = Array.from({ length: MOVES_COMPARED + 1 }, () => new Float64Array(SLOTS * SLOTS));

/** Looks `moves` moves ahead and takes all beyond to match, so a shorter look never gives less. */
function branches(a: Outline, inA: Position, b: Outline, inB: Position, moves: number): number {
  const rows = a.choices[inA];
  const columns = b.choices[inB];
  if (rows === 0 || columns === 0) return 0;
  if (moves === 0) return Math.min(rows, columns) / Math.max(rows, columns);
  const matches = tables[moves];
  for (let row = 0; row < SLOTS; row++) {
    for (let column = 0; column < SLOTS; column++) {
      matches[row * SLOTS + column] =
        row < rows && column < columns ? match(a, childOf(inA, row), b, childOf(inB, column), moves - 1) : 0;
    }
  }
  return bestPairing(matches) / Math.max(rows, columns);
}

function match(a: Outline, inA: Position, b: Outline, inB: Position, moves: number): number {
  const alike = Math.max(0, 1 - SHARE_PENALTY * Math.abs(a.standing[inA] - b.standing[inB]));
  if (a.choices[inA] === 0 && b.choices[inB] === 0) return alike;
  return (alike + branches(a, inA, b, inB, moves)) / 2;
}

/** The highest sum from giving each row of a 3×3 table a column of its own. */
function bestPairing(table: Float64Array): number {
  return Math.max(
    table[0] + Math.max(table[4] + table[8], table[5] + table[7]),
    table[1] + Math.max(table[3] + table[8], table[5] + table[6]),
    table[2] + Math.max(table[3] + table[7], table[4] + table[6]),
  );
}

export const twins: Twins<CollapseLevel, Outline> = { signature, compare, mayBeTwins };
