import { formatCount, plural } from '../../base/text';
import { childOf, movesTo, START, type MoveTree, type Position } from './moveTree';
import { nearestWin, type Solution } from './solver';
import type { CollapseMetrics, FirstMove, Playthrough } from './types';

export const COLUMNS = [
  { key: 'blocks', label: 'Blocks' },
  { key: 'orders', label: 'Orders' },
  { key: 'winningOrders', label: 'Winning orders' },
  { key: 'shortestWin', label: 'Shortest win' },
  { key: 'difficulty', label: 'Difficulty' },
  { key: 'greedy.won', label: 'Greedy wins' },
  { key: 'myopic.won', label: 'Myopic wins' },
];

export function metricsOf(solution: Solution): CollapseMetrics {
  const { tree, orders, wins } = solution;
  const win = nearestWin(solution, START);
  return {
    blocks: tree.left(START),
    orders: orders[START],
    winningOrders: wins[START],
    shortestWin: win === null ? null : tree.movesMade(win),
    difficulty: win === null ? null : Math.log2(orders[START] / wins[START]),
    greedy: playThrough(tree, (position, slot) => tree.shown(position, slot)),
    myopic: playThrough(tree, (position, slot) => -tree.left(childOf(position, slot))),
    firstMoves: tree.playable(START).map((slot) => firstMove(solution, slot)),
  };
}

/** Always plays the highest score; the lowest slot takes a tie. */
function playThrough(tree: MoveTree, score: (position: Position, slot: number) => number): Playthrough {
  let position = START;
  while (tree.status(position) === 'playing') {
    const slots = tree.playable(position);
    const scores = slots.map((slot) => score(position, slot));
    position = childOf(position, slots[scores.indexOf(Math.max(...scores))]);
  }
  return { won: tree.isWon(position), left: tree.left(position), order: movesTo(position) };
}

function firstMove({ tree, wins }: Solution, slot: number): FirstMove {
  const next = childOf(START, slot);
  return {
    slot,
    shown: tree.shown(START, slot),
    destroyed: tree.left(START) - tree.left(next),
    standing: tree.left(next) / tree.left(START),
    canWin: wins[next] > 0,
  };
}

export function headline({ orders, winningOrders }: CollapseMetrics): string {
  if (orders === 0) return 'No move can be played';
  if (winningOrders === 0) return `No order wins (${formatCount(orders)} tried)`;
  return `${formatCount(winningOrders)} of ${plural(orders, 'order')} ${winningOrders === 1 ? 'wins' : 'win'}`;
}
