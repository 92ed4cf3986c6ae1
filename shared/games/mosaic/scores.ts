// What the focused bot thinks an option is worth.
import { BRUSH, SEAL, type Board } from './board';
import { count } from './columns';
import type { Group } from './group';
import type { Tool } from './tool';

const PAINT = 10;
/** Clearing a wrong colour from an unpainted target gives the right one a chance. */
const UNCOVER = 5;
const CAGE = 5;
const CLAY = 5;
const MOSS = 10;
/** Once for making a brush, twice for a bucket and three times for a seal. */
const TOOL_RANK = 10;
const BRUSH_TAP = 10;
const BRUSHED_TARGET = 5;

/** The most that a group can score when it is on no target and touches no obstacle. */
export const BEST_FOR_SIZE_ALONE = TOOL_RANK * SEAL;

export function groupScore(board: Board, group: Group): number {
  const { firstX, lastX } = group;
  let score = TOOL_RANK * group.makes() + CAGE * (group.size - group.freeSize);
  for (let x = firstX; x <= lastX; x++) {
    const paints = group.paints(x);
    const uncovers = group.free[x] & board.unpainted[x] & ~paints;
    score += PAINT * (count(paints) - count(group.unpaints(x))) + UNCOVER * count(uncovers);
  }
  if (!board.hasObstacles) return score;
  for (let x = Math.max(firstX - 1, 1); x <= Math.min(lastX + 1, board.width); x++) {
    const hits = group.hits(x);
    score += MOSS * count(hits & board.moss[x]) + CLAY * count(hits & ~board.moss[x]);
  }
  return score;
}

export function toolScore(board: Board, tool: Tool): number {
  if (tool.kind !== BRUSH) return PAINT * tool.paintCount();
  const targets = board.targetsOf[tool.color];
  let score = BRUSH_TAP;
  for (let x = 1; x <= board.width; x++) {
    score += BRUSHED_TARGET * count(tool.reach(x) & targets[x] & board.openTargets(x));
  }
  return score;
}
