import type { GridArt } from '../../board/grid/art';
import { CANVAS_FONT } from '../../board/grid/marks';
import type { Looks } from './looks';

const MARGIN = 0.25;

export function gridArt(looks: Looks): GridArt {
  return {
    ground: looks.background,
    lineColor: `${looks.ink}1F`,
    border: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN },

    backdrop(context, columns, rows, size) {
      const side = Math.round(MARGIN * size);
      context.beginPath();
      context.roundRect(-side, -side, columns * size + 2 * side, rows * size + 2 * side, side);
      context.fillStyle = looks.background;
      context.fill();
    },

    cell(context, letters, size) {
      context.save();
      context.scale(size / 100, size / 100);
      Object.assign(context, {
        font: `700 40px ${CANVAS_FONT}`,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      for (const { strokes, symbol, ink } of looks.inCell(letters)) {
        for (const { path, fill } of strokes) {
          context.fillStyle = fill;
          context.fill(new Path2D(path), 'evenodd');
        }
        context.fillStyle = ink;
        if (symbol) context.fillText(symbol, 50, 50, 70);
      }
      context.restore();
    },
  };
}
