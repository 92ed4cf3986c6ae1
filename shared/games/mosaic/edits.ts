import {
  cellPatch,
  fieldPatch,
  numberChange,
  valuesNear,
  withoutEmptyLayer,
  type Edit,
} from '../../core/edits';
import { cellName, type Cell } from '../../core/finding';
import { EMPTY } from '../../core/grid';
import type { JsonObject } from '../../base/json';
import {
  COLOR_NAMES,
  COLORS,
  GRID,
  MAX_MOVES,
  MIN_COLORS,
  MIN_MOVES,
  OBSTACLE_LETTERS,
  TARGET_LETTERS,
} from './level';
import { cellsWhere, targetCells } from './preview';
import type { MosaicLevel } from './types';

const OBSTACLE_NAMES = new Map(
  GRID.layers[1].palette.map(({ letter, label }) => [letter, label.toLowerCase()]),
);
const { clay, doubleClay } = OBSTACLE_LETTERS;
/** A move more or less shows nowhere on the board, so it counts for less than a cell. */
const SIZE_OF_A_MOVE = 0.25;
const SIZE_OF_A_COLOR = 3;

export function* edits(document: JsonObject, level: MosaicLevel): Generator<Edit> {
  yield* colorPools(document, level);
  yield* moveBudgets(document, level);
  yield* changedObstacles(document, level);
  yield* changedTargets(document, level);
  yield* newTargets(document, level);
  yield* newObstacles(document, level);
}

function colorName(color: number): string {
  return COLOR_NAMES[color].toLowerCase();
}

function* moveBudgets(document: JsonObject, { moves }: MosaicLevel): Generator<Edit> {
  for (const other of valuesNear(moves, MIN_MOVES, MAX_MOVES)) {
    yield {
      description: numberChange('the move budget', moves, other),
      kind: 'move budget',
      size: Math.abs(other - moves) * SIZE_OF_A_MOVE,
      ...fieldPatch(document, ['moves'], other),
    };
  }
}

function* colorPools(document: JsonObject, { spawnColors }: MosaicLevel): Generator<Edit> {
  // The file's own order, which the parsed level does not keep.
  const pool = document.spawnColors as readonly number[];
  const absent = COLORS.filter((color) => !spawnColors.includes(color));
  const edit = (description: string, index: number, color: number | undefined): Edit => ({
    description,
    kind: 'colour pool',
    size: SIZE_OF_A_COLOR,
    ...fieldPatch(document, ['spawnColors', index], color),
  });
  for (const color of absent) yield edit(`Add ${colorName(color)} to the colour pool`, pool.length, color);
  for (const [i, old] of pool.entries()) {
    if (pool.length > MIN_COLORS) yield edit(`Take ${colorName(old)} out of the colour pool`, i, undefined);
    for (const color of absent) {
      yield edit(`Replace ${colorName(old)} with ${colorName(color)} in the colour pool`, i, color);
    }
  }
}

function* changedTargets(document: JsonObject, level: MosaicLevel): Generator<Edit> {
  const { rows, spawnColors } = level;
  for (const cell of targetCells(level)) {
    const old = TARGET_LETTERS.indexOf(rows[cell[1]][cell[0]]);
    const name = `the ${colorName(old)} target at ${cellName(cell)}`;
    const edit = (description: string, letter: string): Edit => ({
      description,
      kind: 'target',
      size: 1,
      ...cellPatch(document, 'rows', rows, cell, letter),
    });
    yield edit(`Remove ${name}`, EMPTY);
    for (const color of spawnColors.filter((one) => one !== old)) {
      yield edit(`Recolour ${name} to ${colorName(color)}`, TARGET_LETTERS[color]);
    }
  }
}

/** Only beside a target and in its colour, so that the pattern stays a picture. */
function* newTargets(document: JsonObject, { rows }: MosaicLevel): Generator<Edit> {
  for (const [x, y] of cellsWhere(rows, (letter) => letter === EMPTY)) {
    const beside = [rows[y][x - 1], rows[y][x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]];
    for (const color of COLORS.filter((one) => beside.includes(TARGET_LETTERS[one]))) {
      yield {
        description: `Add a target in ${colorName(color)} at ${cellName([x, y])}`,
        kind: 'target',
        size: 1,
        ...cellPatch(document, 'rows', rows, [x, y], TARGET_LETTERS[color]),
      };
    }
  }
}

function* changedObstacles(document: JsonObject, { obstacles }: MosaicLevel): Generator<Edit> {
  for (const cell of cellsWhere(obstacles, (letter) => letter !== EMPTY)) {
    const old = obstacles[cell[1]][cell[0]];
    const name = `the ${OBSTACLE_NAMES.get(old)} at ${cellName(cell)}`;
    yield obstacleEdit(`Remove ${name}`, document, obstacles, cell, EMPTY);
    if (old === clay) yield obstacleEdit(`Double ${name}`, document, obstacles, cell, doubleClay);
    if (old === doubleClay) yield obstacleEdit(`Make ${name} single`, document, obstacles, cell, clay);
  }
}

/** More of what the level has, since another obstacle would be a new mechanic. Clay if it has none. */
function* newObstacles(document: JsonObject, { obstacles }: MosaicLevel): Generator<Edit> {
  const used = [...OBSTACLE_NAMES.keys()].filter((letter) => obstacles.some((row) => row.includes(letter)));
  for (const letter of used.length > 0 ? used : [clay]) {
    const name = `${letter === OBSTACLE_LETTERS.cage ? 'a ' : ''}${OBSTACLE_NAMES.get(letter)}`;
    for (const cell of cellsWhere(obstacles, (old) => old === EMPTY)) {
      const edit = obstacleEdit(`Add ${name} at ${cellName(cell)}`, document, obstacles, cell, letter);
      yield used.length > 0 ? edit : { ...edit, size: 2 };
    }
  }
}

function obstacleEdit(
  description: string,
  document: JsonObject,
  obstacles: readonly string[],
  cell: Cell,
  letter: string,
): Edit {
  const patch = cellPatch(document, 'obstacles', obstacles, cell, letter);
  const tidy = withoutEmptyLayer(patch.document, 'obstacles');
  return { description, kind: 'obstacle', size: 1, document: tidy, touches: patch.touches };
}
