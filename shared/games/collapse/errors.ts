import type { Finding } from '../../core/finding';
import { plural } from '../../base/text';
import { buttonName, COLOR_NAMES, SLOTS } from './level';
import {
  childOf,
  movesTo,
  parentOf,
  PER_SHOWN,
  START,
  UNREACHED,
  type MoveTree,
  type Position,
} from './moveTree';
import { looseCells } from './preview';
import type { Solution } from './solver';
import { buttonFields, moveName, orderName, whenPlayed } from './wording';

type Problem = Omit<Finding, 'severity'>;

/** The errors, which apply to every level. Each shows the earliest position that has it. */
export function findErrors(solution: Solution): Finding[] {
  const { tree } = solution;
  return [unsolvable(solution), unsupportedStart(tree), zeroTarget(tree), duplicateButtons(tree)].flatMap(
    (problem) => (problem ? [{ ...problem, severity: 'error' as const }] : []),
  );
}

function unsolvable({ tree, orders, wins }: Solution): Problem | null {
  if (wins[START] > 0) return null;
  const problem = {
    code: 'unsolvable',
    title: 'No way to win',
    why: 'A player can never finish this level.',
  };
  if (tree.left(START) === 0) {
    return { ...problem, message: 'The grid has no blocks.', fix: 'Paint a structure on the ground.' };
  }
  if (orders[START] === 0) {
    return {
      ...problem,
      message: 'No button can be pressed at the start.',
      fix: 'Put a button whose colour is in the structure among the first three.',
      place: { fields: [['buttons']] },
    };
  }
  const closest = closestEnding(tree);
  const moves = movesTo(closest);
  return {
    ...problem,
    message:
      `No order wins, of ${plural(orders[START], 'order')} tried. ` +
      `The closest is ${orderName(tree, moves)}, which leaves ${plural(tree.left(closest), 'block')}.`,
    fix: 'Remove or recolour the blocks that are left, raise a count, or allow another move.',
    place: { moves, fields: [['moves']] },
  };
}

export function fewestLeftAtAnEnding(tree: MoveTree): number {
  return tree.left(closestEnding(tree));
}

function closestEnding(tree: MoveTree): Position {
  let closest = START;
  let fewest = UNREACHED;
  const { lefts, size } = tree;
  for (let position = START; position < size; position++) {
    if (lefts[position] >= fewest || tree.status(position) !== 'lost') continue;
    closest = position;
    fewest = lefts[position];
  }
  return closest;
}

function unsupportedStart({ level }: MoveTree): Problem | null {
  const cells = looseCells(level);
  if (cells.length === 0) return null;
  const [x, y] = cells[0];
  const which = cells.length === 1 ? 'at' : 'the lowest at';
  return {
    code: 'unsupported-start',
    title: 'Loose blocks',
    message: `${plural(cells.length, 'block has', 'blocks have')} no support, ${which} row ${y + 1}, column ${x + 1}.`,
    why: 'Loose blocks hang in the air, then fall on the first move whatever is pressed.',
    fix: 'Put a block underneath, shorten the overhang to two cells, or mark an anchor.',
    place: { cells },
  };
}

/** For each open position with a button that has nothing to hit: its first such slot. */
function* idleSlots(tree: MoveTree): Generator<[Position, number], undefined> {
  const { faces, size } = tree;
  for (let next = childOf(START, 0); next < size; next++) {
    if (faces[next] >= PER_SHOWN || faces[next] === 0) continue;
    const position = parentOf(next);
    if (!tree.isWon(position)) yield [position, next - childOf(position, 0)];
    next = childOf(position, SLOTS - 1);
  }
}

/** For each position with two slots that show the same colour and number: the first such two. */
function* equalSlots({ faces, size }: MoveTree): Generator<[Position, number, number], undefined> {
  for (let next = childOf(START, 0); next < size; next += SLOTS) {
    const left = faces[next];
    const middle = faces[next + 1];
    const right = faces[next + 2];
    if (left >= PER_SHOWN && (left === middle || left === right))
      yield [parentOf(next), 0, left === middle ? 1 : 2];
    else if (middle >= PER_SHOWN && middle === right) yield [parentOf(next), 1, 2];
  }
}

/** The positions that would give `zero-target` or `duplicate-buttons`. */
export function countFaultyPositions(tree: MoveTree): number {
  return new Set([...idleSlots(tree), ...equalSlots(tree)].map(([position]) => position)).size;
}

function zeroTarget(tree: MoveTree): Problem | null {
  const { buttons } = tree.level;
  for (const [position, slot] of idleSlots(tree)) {
    const index = tree.buttonIn(position, slot);
    const moves = movesTo(position);
    const color = COLOR_NAMES[buttons[index].color].toLowerCase();
    return {
      code: 'zero-target',
      title: 'A button with nothing to hit',
      message:
        `${whenPlayed(tree, moves)}, ${buttonName(buttons[index])} (button ${index + 1}) ` +
        `is on screen and there is no ${color} block.`,
      why: 'A button that shows 0 looks broken, and takes a choice away.',
      fix: `Add a ${color} block that lasts until then, or change the button's colour.`,
      place: { moves, fields: buttonFields([index]) },
    };
  }
  return null;
}

function duplicateButtons(tree: MoveTree): Problem | null {
  for (const [position, ...slots] of equalSlots(tree)) {
    const pair = slots.map((slot) => tree.buttonIn(position, slot)).sort((a, b) => a - b);
    const moves = movesTo(position);
    return {
      code: 'duplicate-buttons',
      title: 'Two buttons look the same',
      message:
        `${whenPlayed(tree, moves)}, buttons ${pair[0] + 1} and ${pair[1] + 1} ` +
        `both show ${moveName(tree, position, slots[0])}.`,
      why: 'Two buttons that do the same thing are not a choice.',
      fix: 'Change the colour or count of one. A button never shows more than the blocks left in its colour.',
      place: { moves, fields: buttonFields(pair) },
    };
  }
  return null;
}
