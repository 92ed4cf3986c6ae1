import type { Finding, Place } from '../../core/finding';
import type { Role } from '../../core/game';
import type { Move } from '../../core/sim';
import { listWords, percent, plural } from '../../base/text';
import { SLOTS } from './level';
import { childOf, movesTo, START, type MoveTree, type Position } from './moveTree';
import { targetCells } from './preview';
import { outlook, type Solution } from './solver';
import type { CollapseLevel, CollapseMetrics, FirstMove } from './types';
import { buttonFields, moveName, orderName, whenPlayed } from './wording';

type Problem = Omit<Finding, 'severity'>;
type DesignRule = (solution: Solution, metrics: CollapseMetrics) => Problem | null;

const TUTORIAL_LIMIT = 3;
const DESIGN_RULES: readonly DesignRule[] = [
  shortQueue,
  greedyWins,
  myopicWins,
  nearMiss,
  hiddenMaths,
  standingRange,
  everyOpeningWins,
  informationTrap,
  lookalikeOpening,
];

/** Shares are compared by multiplying out, so a level exactly on a limit is judged the same everywhere. */
export function findWarnings(solution: Solution, metrics: CollapseMetrics, role: Role): Finding[] {
  const rules = role === 'tutorial' ? [tutorialSize] : metrics.winningOrders > 0 ? DESIGN_RULES : [];
  return rules.flatMap((rule) => {
    const problem = rule(solution, metrics);
    return problem ? [{ ...problem, severity: 'warning' as const }] : [];
  });
}

function tutorialSize({ tree: { level } }: Solution): Problem | null {
  const sizes = { buttons: level.buttons.length, moves: level.moves };
  const over = Object.entries(sizes).filter(([, size]) => size > TUTORIAL_LIMIT);
  if (over.length === 0) return null;
  return {
    code: 'tutorial-size',
    title: 'Too big for a tutorial',
    message: `This tutorial has ${listWords(
      over.map(([name, size]) => `${size} ${name}`),
      'and',
    )}.`,
    why: 'A tutorial teaches one thing, with every button in view.',
    fix: `Keep to ${TUTORIAL_LIMIT} buttons and ${TUTORIAL_LIMIT} moves, or give the level another role.`,
    place: { fields: over.map(([name]) => [name]) },
  };
}

function shortQueue({ tree: { level } }: Solution): Problem | null {
  const needed = level.moves + SLOTS - 1;
  if (level.buttons.length >= needed) return null;
  return {
    code: 'short-queue',
    title: 'The queue runs out',
    message:
      `The queue has ${plural(level.buttons.length, 'button')}; ` +
      `it takes ${needed} to keep three on screen for ${plural(level.moves, 'move')}.`,
    why: 'Empty slots leave little to choose from on the last moves.',
    fix: `Add ${plural(needed - level.buttons.length, 'button')}, or allow fewer moves.`,
    place: { fields: [['buttons'], ['moves']] },
  };
}

function greedyWins({ tree }: Solution, { greedy }: CollapseMetrics): Problem | null {
  if (!greedy.won) return null;
  return {
    code: 'greedy-wins',
    title: 'The biggest number wins',
    message: `Always pressing the highest number wins: ${orderName(tree, greedy.order)}.`,
    why: 'A player can win without looking at the structure.',
    fix: 'Give the highest count to a button that loses, or make a small count do the key work.',
    place: linePlace(tree.level, greedy.order),
  };
}

function myopicWins({ tree }: Solution, { myopic }: CollapseMetrics): Problem | null {
  if (!myopic.won) return null;
  return {
    code: 'myopic-wins',
    title: 'The biggest crash wins',
    message: `Always pressing what destroys the most wins: ${orderName(tree, myopic.order)}.`,
    why: 'A player never has to think more than one move ahead.',
    fix: 'Add a tempting move that brings down a lot but strands a few blocks.',
    place: linePlace(tree.level, myopic.order),
  };
}

function nearMiss({ tree }: Solution, { blocks, greedy, myopic }: CollapseMetrics): Problem | null {
  const habits = [
    { habit: 'the highest number', ...greedy },
    { habit: 'what destroys the most', ...myopic },
  ];
  const miss = habits.find(({ won, left, order }) => {
    if (won || left * 10 >= blocks) return false;
    const { kinds } = tree.boardAt(order.reduce(childOf, START)).picture();
    return [...kinds.join('')].filter((kind) => kind === 'S').length < left;
  });
  if (!miss) return null;
  return {
    code: 'near-miss',
    title: 'A careless loss looks like a win',
    message:
      `Always pressing ${miss.habit} (${orderName(tree, miss.order)}) ` +
      `loses with only ${miss.left} of ${blocks} blocks left.`,
    why: 'The player feels unlucky, and tries the same idea again instead of a better one.',
    fix: `Make that order leave at least ${Math.ceil(blocks / 10)} blocks, or nothing but steel.`,
    place: { moves: miss.order },
  };
}

function hiddenMaths({ tree }: Solution, { firstMoves }: CollapseMetrics): Problem | null {
  const biggest = mostDestructive(firstMoves);
  const best = mostDestructive(firstMoves.filter((move) => move.canWin));
  if (best.destroyed * 2 >= biggest.destroyed) return null;
  return {
    code: 'hidden-maths',
    title: 'The right opening looks weak',
    message:
      `The strongest winning opening, ${openingName(tree, best)}, destroys ${plural(best.destroyed, 'block')}; ` +
      `${openingName(tree, biggest)} destroys ${biggest.destroyed} and loses.`,
    why: 'Nothing on screen points to the right move, so it is found by counting or by luck.',
    fix: `Let a winning opening destroy at least ${plural(Math.ceil(biggest.destroyed / 2), 'block')}, or weaken ${openingName(tree, biggest)}.`,
    place: openingsPlace(tree.level, [best, biggest]),
  };
}

function standingRange({ tree }: Solution, { blocks, firstMoves }: CollapseMetrics): Problem | null {
  const topTenths = tree.level.kinds.some((row) => row.includes('C')) ? 9 : 7;
  const winning = firstMoves.filter((move) => move.canWin);
  const inRange = ({ destroyed }: FirstMove): boolean =>
    (blocks - destroyed) * 10 >= blocks * 3 && (blocks - destroyed) * 10 <= blocks * topTenths;
  if (winning.some(inRange)) return null;
  const outcomes = winning.map(
    (move) =>
      `${openingName(tree, move)} leaves ${blocks - move.destroyed} of ${blocks} (${percent(move.standing)})`,
  );
  return {
    code: 'standing-range',
    title: 'The opening does too little or too much',
    message: `No winning opening leaves 30% to ${topTenths * 10}% of the blocks standing: ${listWords(outcomes, 'and')}.`,
    why: 'The right first move should feel like progress and still leave a puzzle.',
    fix: 'Change how much rests on the blocks that a winning opening hits.',
    place: openingsPlace(tree.level, winning),
  };
}

function everyOpeningWins({ tree }: Solution, { firstMoves }: CollapseMetrics): Problem | null {
  if (firstMoves.some((move) => !move.canWin)) return null;
  const names = listWords(
    firstMoves.map((move) => openingName(tree, move)),
    'or',
  );
  return {
    code: 'every-opening-wins',
    title: 'The first move cannot go wrong',
    message: `The level can be won after any first move: ${names}.`,
    why: 'The first choice does not matter.',
    fix: 'Turn one of the first three buttons into a decoy, or allow fewer moves.',
    place: { fields: buttonFields(firstMoves.map((move) => move.slot)) },
  };
}

function informationTrap(solution: Solution): Problem | null {
  const { tree, wins } = solution;
  const trap = plannersTrap(solution, START);
  if (trap === null) return null;
  const slots = tree.playable(trap).sort((a, b) => outlook(tree, trap, a) - outlook(tree, trap, b));
  const [tempting] = slots;
  const [right] = slots.filter((slot) => wins[childOf(trap, slot)] > 0);
  const moves = movesTo(trap);
  return {
    code: 'information-trap',
    title: 'Winning takes a hidden button',
    message:
      `${whenPlayed(tree, moves)}, the buttons on screen favour ${moveName(tree, trap, tempting)}, ` +
      `which can get down to ${plural(outlook(tree, trap, tempting), 'block')} but loses. ` +
      `${moveName(tree, trap, right)} can win, but seems to leave ${outlook(tree, trap, right)}.`,
    why: 'A player who plans perfectly with what is shown still loses, which feels unfair.',
    fix: 'Move the button that the win depends on earlier in the queue.',
    place: { moves, fields: buttonFields([tempting, right].map((slot) => tree.buttonIn(trap, slot))) },
  };
}

/** From a position that can win: null if the planner can win too, otherwise a position where it must go wrong. */
function plannersTrap(solution: Solution, position: Position): Position | null {
  const { tree, wins } = solution;
  if (tree.isWon(position)) return null;
  const slots = tree.playable(position);
  const outlooks = slots.map((slot) => outlook(tree, position, slot));
  const lowest = Math.min(...outlooks);
  let trap: Position | null = position;
  for (const [i, slot] of slots.entries()) {
    const next = childOf(position, slot);
    if (outlooks[i] > lowest || wins[next] === 0) continue;
    trap = plannersTrap(solution, next);
    if (trap === null) break;
  }
  return trap;
}

function lookalikeOpening({ tree }: Solution, { blocks, firstMoves }: CollapseMetrics): Problem | null {
  const reach = (move: FirstMove): number => outlook(tree, START, move.slot);
  const lookalikeOf = (winner: FirstMove): FirstMove | undefined =>
    firstMoves.find(
      (loser) =>
        !loser.canWin &&
        Math.abs(loser.destroyed - winner.destroyed) * 10 <= blocks &&
        (reach(loser) - reach(winner)) * 20 <= blocks,
    );
  const winning = firstMoves.filter((move) => move.canWin);
  const [winner] = winning;
  const loser = lookalikeOf(winner);
  if (!loser || !winning.every(lookalikeOf)) return null;
  return {
    code: 'lookalike-opening',
    title: 'Right and wrong openings look alike',
    message:
      `${openingName(tree, winner)} can win and ${openingName(tree, loser)} cannot, but they destroy ` +
      `${winner.destroyed} and ${loser.destroyed} of ${blocks} blocks, and the buttons on screen ` +
      `can then get down to ${reach(winner)} and ${reach(loser)}.`,
    why: 'The player cannot tell them apart, so the first move is a guess.',
    fix: 'Make the losing opening destroy clearly more or clearly fewer blocks, or lead to a plainly worse end.',
    place: openingsPlace(tree.level, [winner, loser]),
  };
}

function mostDestructive(moves: readonly FirstMove[]): FirstMove {
  return moves.reduce((most, move) => (move.destroyed > most.destroyed ? move : most));
}

function openingName(tree: MoveTree, { slot }: FirstMove): string {
  return moveName(tree, START, slot);
}

/** The buttons of some first moves, and the blocks that the first of them hits. */
function openingsPlace(level: CollapseLevel, moves: readonly FirstMove[]): Place {
  const slots = moves.map((move) => move.slot);
  return { cells: targetCells(level, level.buttons[slots[0]]), fields: buttonFields(slots) };
}

/** A line of play, lit by the targets of its first move. */
function linePlace(level: CollapseLevel, moves: readonly Move[]): Place {
  return { moves, cells: targetCells(level, level.buttons[moves[0]]), fields: buttonFields([moves[0]]) };
}
