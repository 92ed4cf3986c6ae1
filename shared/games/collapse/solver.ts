import { finish, type Job } from '../../base/job';
import type { Move } from '../../core/sim';
import { SLOTS } from './level';
import { childOf, MoveTree, movesTo, START, type Position } from './moveTree';
import type { Branch, CollapseLevel } from './types';

/** A level's whole tree, with the orders that go through each position. */
export interface Solution {
  readonly tree: MoveTree;
  readonly orders: Uint16Array;
  readonly wins: Uint16Array;
}

/** About 2 ms of work on the largest boards. */
const POSITIONS_PER_SLICE = 256;

/** Plays every order. There are at most 3^8, so nothing is pruned and every count is exact. */
export function* solveLevel(level: CollapseLevel): Job<Solution> {
  const tree = new MoveTree(level);
  for (let from = START; from < tree.firstSpent; from += POSITIONS_PER_SLICE) {
    if (from > START) yield { tried: from * SLOTS, total: tree.size };
    playEveryMove(tree, from, Math.min(from + POSITIONS_PER_SLICE, tree.firstSpent));
  }
  return countOrders(tree);
}

function playEveryMove(tree: MoveTree, from: Position, to: Position): void {
  for (let position = from; position < to; position++) {
    for (let slot = 0; slot < SLOTS; slot++) if (tree.shown(position, slot) > 0) tree.play(position, slot);
  }
}

function countOrders(tree: MoveTree): Solution {
  const orders = new Uint16Array(tree.size);
  const wins = new Uint16Array(tree.size);
  for (let position = tree.size - 1; position >= START; position--) {
    if (!tree.isReached(position)) continue;
    for (let slot = 0; slot < SLOTS && position < tree.firstSpent; slot++) {
      orders[position] += orders[childOf(position, slot)];
      wins[position] += wins[childOf(position, slot)];
    }
    if (orders[position] > 0 || position === START) continue;
    orders[position] = 1;
    if (tree.isWon(position)) wins[position] = 1;
  }
  return { tree, orders, wins };
}

/** The won position that is fewest moves on from `from`, by the lowest slots, or null if there is none. */
export function nearestWin({ tree, wins }: Solution, from: Position): Position | null {
  if (wins[from] === 0) return null;
  // A position's descendants at each depth are a run of consecutive numbers.
  for (let first = from, last = from; ; first = childOf(first, 0), last = childOf(last, SLOTS - 1)) {
    for (let position = first; position <= last; position++) if (tree.isWon(position)) return position;
  }
}

/** The fewest blocks that a plan starting with this move can leave, using only the buttons on screen. */
export function outlook(tree: MoveTree, position: Position, slot: number): number {
  return tree.fewestLeft(tree.play(position, slot), SLOTS - 1, tree.buttonsSeen(position));
}

export function shortestWin(level: CollapseLevel, played: readonly Move[]): Move[] | null {
  const solution = finish(solveLevel(level));
  const position = solution.tree.follow(played);
  const win = position === null ? null : nearestWin(solution, position);
  return win === null ? null : movesTo(win).slice(played.length);
}

/** The moves out of the position after `moves`. There are none if the game is over or they cannot be played. */
export function branches(level: CollapseLevel, moves: readonly Move[]): Branch[] {
  const { tree, orders, wins } = finish(solveLevel(level));
  const position = tree.follow(moves);
  if (position === null) return [];
  return tree.playable(position).map((slot) => {
    const next = childOf(position, slot);
    return {
      slot,
      color: level.buttons[tree.buttonIn(position, slot)].color,
      shown: tree.shown(position, slot),
      left: tree.left(next),
      status: tree.status(next),
      orders: orders[next],
      winningOrders: wins[next],
    };
  });
}
