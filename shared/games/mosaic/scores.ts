import { BRUSH, type Board } from './board';
import type { Tool } from './tool';

/** What the focused bot thinks each effect of a tap is worth. `survey.ts` adds them up for groups. */
export const SCORES = {
  paint: 10,
  /** Clearing a wrong colour from an unpainted target gives the right one a chance. */
  uncover: 5,
  unpaint: -10,
  cage: 5,
  clay: 5,
  moss: 10,
  /** Once for making a brush, twice for a bucket and three times for a seal. */
  toolRank: 10,
  brush: 10,
  brushedTarget: 5,
} as const;

export function toolScore(board: Board, tool: Tool): number {
  if (tool.kind !== BRUSH) return SCORES.paint * tool.paintCount();
  return SCORES.brush + SCORES.brushedTarget * tool.openInLines(board.targetsOf[tool.color]);
}
