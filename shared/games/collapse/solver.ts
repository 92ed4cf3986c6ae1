import { finish, type Job } from '../../base/job';
import type { Move } from '../../core/sim';
import { SLOTS } from './level';
import { childOf, MoveTree, movesTo, parentOf, START, UNREACHED, type Position } from './moveTree';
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
    tree.playAll(from, Math.min(from + POSITIONS_PER_SLICE, tree.firstSpent));
  }
  return countOrders(tree);
}

function countOrders(tree: MoveTree): Solution {
  const orders = new Uint16Array(tree.size);
  const wins = new Uint16Array(tree.size);
  const { lefts } = tree;
  for (let position = tree.size - 1; position > START; position--) {
    if (lefts[position] === UNREACHED) continue;
    if (orders[position] === 0) {
      orders[position] = 1;
      if (lefts[position] === 0) wins[position] = 1;
    }
    const parent = parentOf(position);
    orders[parent] += orders[position];
    wins[parent] += wins[position];
  }
  return { tree, orders, wins };
}

/** The won position that is fewest moves on from `from`, by the lowest slots, or null if there is none. */
export function nearestWin({ tree, wins }: Solution, from: Position): Position | null {
  if (wins[from] === 0) return null;
  // A position's descendants at each depth are a run of consecutive numbers.
  for (let first = from, last = from; ; first = childOf(first, 0), last = childOf(last, SLOTS - 1)) {
    const win = tree.lefts.subarray(first, last + 1).indexOf(0);
    if (win >= 0) return first + win;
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
