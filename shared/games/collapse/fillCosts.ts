import type { Role } from '../../core/game';
import { EMPTY } from '../../core/grid';
import { finish } from '../../base/job';
import { countFaultyPositions, fewestLeftAtAnEnding } from './errors';
import { mechanics } from './level';
import { metricsOf } from './metrics';
import { START } from './moveTree';
import { looseCells } from './preview';
import { solveLevel, type Solution } from './solver';
import type { CollapseLevel } from './types';
import { findWarnings } from './warnings';

const COSTS = {
  unsolvable: 1.3,
  leftStanding: 4,
  faultyPositions: 0.2,
  warning: 0.3,
  spareMove: 0.3,
  idleMechanic: 0.4,
  noWayToLose: 0.5,
};

/** Graded, unlike the findings: leaving two blocks is nearer to a win than leaving twenty. */
export function flawsOf(solution: Solution, role: Role): number {
  const { tree, wins } = solution;
  const faults = COSTS.faultyPositions * Math.log2(1 + 2 * countFaultyPositions(tree));
  if (wins[START] === 0) {
    return (
      faults +
      COSTS.unsolvable +
      (COSTS.leftStanding * fewestLeftAtAnEnding(tree)) / Math.max(1, tree.left(START))
    );
  }
  return faults + COSTS.warning * findWarnings(solution, metricsOf(solution), role).length;
}

/** What makes a level that passes a poor one. Trying it without its special blocks is slow, so only a `sound` one is. */
export function dullness(solution: Solution, role: Role, sound: boolean): number {
  const { tree, orders, wins } = solution;
  const { level } = tree;
  const isSpare =
    wins[START] > 0 &&
    wins.some((count, position) => position < tree.firstSpent && count > 0 && tree.isWon(position));
  const idle = mechanics(level).filter((mechanic) => !sound || !matters(mechanic, solution));
  return (
    (isSpare ? COSTS.spareMove : 0) +
    (wins[START] === orders[START] ? COSTS.noWayToLose : 0) +
    COSTS.idleMechanic * idle.length * (role === 'tutorial' ? 2 : 1)
  );
}

/** True if other orders would win, or none, were these blocks ordinary ones. */
export function matters(mechanic: string, { tree, wins }: Solution): boolean {
  return ordinaryVersions(tree.level, mechanic).every((plain) => {
    if (looseCells(plain).length > 0) return true;
    const other = finish(solveLevel(plain)).wins;
    return wins.some((count, position) => count !== other[position]);
  });
}

function ordinaryVersions(level: CollapseLevel, mechanic: string): CollapseLevel[] {
  if (mechanic !== 'two-tone') {
    return [{ ...level, kinds: level.kinds.map((row) => row.replaceAll(mechanic[0].toUpperCase(), EMPTY)) }];
  }
  const halves: Readonly<Record<string, string>> = { P: 'RB', O: 'RY', G: 'BY' };
  return [0, 1].map((half) => ({
    ...level,
    rows: level.rows.map((row) => row.replace(/[POG]/g, (letter) => halves[letter][half])),
  }));
}
