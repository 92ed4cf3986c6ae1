import { cellPatch, fieldPatch, numberChange, valuesNear, type Edit } from '../../core/edits';
import { cellName } from '../../core/finding';
import { EMPTY } from '../../core/grid';
import { valueAt, withValue, type JsonObject } from '../../base/json';
import { buttonName, COLOR_NAMES, COLORS, GRID, MAX_COUNT, MAX_MOVES } from './level';
import type { CollapseLevel } from './types';

const BLOCK_NAMES = new Map(GRID.layers[0].palette.map(({ letter, label }) => [letter, label.toLowerCase()]));
const COUNT_REACH = 4;

export function* edits(document: JsonObject, level: CollapseLevel): Generator<Edit> {
  yield* buttonSwaps(document, level);
  yield* blockColors(document, level);
  yield* buttonCounts(document, level);
  yield* buttonColors(document, level);
  yield* moveBudgets(document, level);
}

function queuedName({ buttons }: CollapseLevel, index: number): string {
  return `button ${index + 1} (${buttonName(buttons[index])})`;
}

function* buttonSwaps(document: JsonObject, level: CollapseLevel): Generator<Edit> {
  const { buttons } = level;
  for (let apart = 1; apart < buttons.length; apart++) {
    for (let a = 0, b = apart; b < buttons.length; a++, b++) {
      if (buttonName(buttons[a]) === buttonName(buttons[b])) continue;
      const [first, second] = [a, b].map((index) => ['buttons', index]);
      const half = withValue(document, first, valueAt(document, second));
      yield {
        description: `Swap ${queuedName(level, a)} with ${queuedName(level, b)}`,
        kind: 'button swap',
        size: apart === 1 ? 1 : 2,
        document: withValue(half, second, valueAt(document, first)),
        touches: { fields: [first, second] },
      };
    }
  }
}

/** From the ground up, the order in which buttons take their targets. */
function* blockColors(document: JsonObject, { rows, kinds }: CollapseLevel): Generator<Edit> {
  const twoTones = [...BLOCK_NAMES.keys()].filter((letter) => !Object.hasOwn(COLOR_NAMES, letter));
  // Only a level that has two-tones is offered more of them: a new mechanic is no small change.
  const hasTwoTones = twoTones.some((letter) => rows.some((row) => row.includes(letter)));
  for (let y = rows.length - 1; y >= 0; y--) {
    for (const [x, old] of [...rows[y]].entries()) {
      if (old === EMPTY) continue;
      for (const letter of hasTwoTones && kinds[y][x] === EMPTY ? [...COLORS, ...twoTones] : COLORS) {
        if (letter === old) continue;
        yield {
          description: `Recolour the block at ${cellName([x, y])} from ${BLOCK_NAMES.get(old)} to ${BLOCK_NAMES.get(letter)}`,
          kind: 'block colour',
          size: twoTones.includes(letter) === twoTones.includes(old) ? 1 : 2,
          ...cellPatch(document, 'rows', rows, [x, y], letter),
        };
      }
    }
  }
}

function* buttonCounts(document: JsonObject, level: CollapseLevel): Generator<Edit> {
  for (const [i, { color, count }] of level.buttons.entries()) {
    for (const other of valuesNear(count, 1, MAX_COUNT, COUNT_REACH)) {
      yield {
        description: `Change ${queuedName(level, i)} to ${buttonName({ color, count: other })}`,
        kind: 'button count',
        size: Math.abs(other - count),
        ...fieldPatch(document, ['buttons', i, 'count'], other),
      };
    }
  }
}

function* buttonColors(document: JsonObject, level: CollapseLevel): Generator<Edit> {
  for (const [i, { color, count }] of level.buttons.entries()) {
    for (const other of COLORS.filter((one) => one !== color)) {
      yield {
        description: `Change ${queuedName(level, i)} to ${buttonName({ color: other, count })}`,
        kind: 'button colour',
        size: 2,
        ...fieldPatch(document, ['buttons', i, 'color'], other),
      };
    }
  }
}

function* moveBudgets(document: JsonObject, { moves }: CollapseLevel): Generator<Edit> {
  for (const other of valuesNear(moves, 1, MAX_MOVES, 2)) {
    yield {
      description: numberChange('the move budget', moves, other),
      kind: 'move budget',
      // One move triples the number of orders.
      size: 3 * Math.abs(other - moves),
      ...fieldPatch(document, ['moves'], other),
    };
  }
}
