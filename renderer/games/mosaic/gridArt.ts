import { COLORS, TARGET_LETTERS } from '../../../shared/games/mosaic/level';
import type { GridArt } from '../../board/grid/art';
import { drawObstacle, drawTarget } from './art';
import { drawBoard } from './artBoard';
import { BED } from './artKit';

/** In cells. */
const RIM = 0.3;
/** An obstacle leaves this much of the target under it showing on each side. */
const TARGET_MARGIN = 0.17;
const PLAIN_MARGIN = 0.06;

export const gridArt: GridArt = {
  ground: BED,
  lineColor: 'rgb(18 41 92 / 8%)',
  border: { top: RIM, right: RIM, bottom: RIM, left: RIM },

  backdrop: (context, columns, rows, size) => drawBoard(context, columns, rows, size, Math.round(RIM * size)),

  // Targets are shown glazed, as the finished picture is what the designer is drawing.
  cell(context, [target, obstacle], size) {
    const color = COLORS.find((each) => TARGET_LETTERS[each] === target);
    if (color !== undefined) drawTarget(context, color, size, true);
    const margin = Math.round(size * (color === undefined ? PLAIN_MARGIN : TARGET_MARGIN));
    context.save();
    context.translate(margin, margin);
    drawObstacle(context, obstacle, size - 2 * margin);
    context.restore();
  },
};
