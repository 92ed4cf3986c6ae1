import { EMPTY } from '../../core/grid';
import { plural } from '../../base/text';
import { OBSTACLE_LETTERS, TARGET_LETTERS } from './level';
import { cellsWhere, sealReachMap, targetCells } from './preview';
import type { MosaicLevel, MosaicMetrics } from './types';

export const COLUMNS = [
  { key: 'width', label: 'Width' },
  { key: 'height', label: 'Height' },
  { key: 'moves', label: 'Moves' },
  { key: 'colors', label: 'Colours' },
  { key: 'targets', label: 'Targets' },
  { key: 'blockedTargets', label: 'Blocked targets' },
  { key: 'clay', label: 'Clay' },
  { key: 'doubleClay', label: 'Double clay' },
  { key: 'cages', label: 'Cages' },
  { key: 'moss', label: 'Moss' },
  { key: 'sealReach', label: 'Seal reach' },
  { key: 'symmetric', label: 'Symmetric' },
];

export function metricsOf(level: MosaicLevel): MosaicMetrics {
  const { rows, obstacles } = level;
  const targets = targetCells(level);
  return {
    width: rows[0].length,
    height: rows.length,
    moves: level.moves,
    colors: level.spawnColors.length,
    targets: targets.length,
    targetsByColor: [...TARGET_LETTERS].map((letter) => countLetter(rows, letter)),
    blockedTargets: targets.filter(([x, y]) => obstacles[y][x] !== EMPTY).length,
    clay: countLetter(obstacles, OBSTACLE_LETTERS.clay),
    doubleClay: countLetter(obstacles, OBSTACLE_LETTERS.doubleClay),
    cages: countLetter(obstacles, OBSTACLE_LETTERS.cage),
    moss: countLetter(obstacles, OBSTACLE_LETTERS.moss),
    sealReach: Math.max(...sealReachMap(level).flat()),
    symmetric: [...rows, ...obstacles].every((row) => row === [...row].reverse().join('')),
  };
}

function countLetter(rows: readonly string[], wanted: string): number {
  return cellsWhere(rows, (letter) => letter === wanted).length;
}

export function headline({ targets, moves }: MosaicMetrics): string {
  return targets === 0 ? 'No targets yet' : `${plural(targets, 'target')} in ${plural(moves, 'move')}`;
}
