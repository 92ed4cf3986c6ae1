import type { Cell } from '../../../shared/core/finding';
import { parseLevel } from '../../../shared/games/collapse/level';
import { looseCells } from '../../../shared/games/collapse/preview';
import type { GridArt } from '../../board/grid/art';
import { outlineCells } from '../../board/grid/marks';
import { drawBlock, drawGround, NIGHT } from './art';
import type { CollapseView } from '../../../shared/games/collapse/types';
import type { JsonObject } from '../../../shared/base/json';

const BORDER = { top: 0.25, right: 0.25, bottom: 0.55, left: 0.25 };

const loose = new WeakMap<JsonObject, readonly Cell[]>();

/** The canvas is drawn again for each move of the pointer. */
function looseIn(document: JsonObject): readonly Cell[] {
  if (!loose.has(document)) {
    const { level } = parseLevel(document);
    loose.set(document, level ? looseCells(level) : []);
  }
  return loose.get(document)!;
}

export const gridArt: GridArt = {
  ground: NIGHT,
  lineColor: 'rgb(255 255 255 / 10%)',
  border: BORDER,
  cell: drawBlock,

  backdrop(context, columns, rows, size) {
    const [side, depth] = [Math.round(BORDER.left * size), Math.round(BORDER.bottom * size)];
    const [width, height] = [columns * size + 2 * side, rows * size + side + depth];
    context.beginPath();
    context.roundRect(-side, -side, width, height - depth, [side, side, 0, 0]);
    context.fillStyle = NIGHT;
    context.fill();
    context.save();
    context.beginPath();
    context.roundRect(-side, rows * size, width, depth, [0, 0, side, side]);
    context.clip();
    drawGround(context, -side, rows * size, width, depth);
    context.restore();
  },

  overlay(context, document, size) {
    // The white edge keeps the red outline visible around red blocks.
    const cells = looseIn(document);
    outlineCells(context, cells, size, { color: '#FFFFFF', width: size * 0.16 });
    outlineCells(context, cells, size, { color: '#F0140A', width: size * 0.09 });
  },
};

export function viewAsLevel({ rows, kinds }: CollapseView): JsonObject {
  return { rows, kinds };
}
