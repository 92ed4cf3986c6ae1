import type { GridArt } from '../../board/grid/art';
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
      looks.floor(context, { x: 0, y: 0, width: columns, height: rows }, size);
    },

    cell: (context, letters, size) => looks.cell(context, letters, size),
  };
}
