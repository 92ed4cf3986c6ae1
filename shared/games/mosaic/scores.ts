import type { Board } from './board';
import type { Group } from './group';
import { count } from './masks';
import { BRUSH } from './strip';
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

export function toolScore(tool: Tool): number {
  if (tool.kind !== BRUSH) return SCORES.paint * tool.paintCount();
  return SCORES.brush + SCORES.brushedTarget * tool.openInLines();
}

/** For the cages that a group breaks, and the clay and moss that it hits. */
export function obstacleScore({ edge }: Board, group: Group): number {
  let score = 0;
  for (let strip = edge.right; strip !== edge; strip = strip.right) {
    if (strip.blocked === 0) continue;
    const hits = group.hits(strip);
    score += SCORES.moss * count(hits & strip.moss) + SCORES.clay * count(hits & ~strip.moss);
    score += SCORES.cage * count(strip.group & strip.cages);
  }
  return score;
}
