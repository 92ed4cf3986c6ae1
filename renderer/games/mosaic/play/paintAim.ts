import type { CellIndex, Cells, Preview, Squares } from '../../../../shared/games/mosaic/types';
import { BRASS, disc, fill, INK, inUnits, stroke } from '../artKit';
import type { Painter } from './painter';

/** A tap that is being considered, and what the rules say it would do. */
export interface Aim {
  readonly cell: CellIndex;
  readonly preview: Preview;
}

/** Each sign is a stroke, centred on the origin. */
const BADGES = {
  paints: { color: '#FFFFFF', ink: '#0B6B30', sign: 'M-9 1L-3 7L9 -7' },
  mayPaint: { color: '#FFFFFF', ink: INK, sign: 'M-6 -5C-6 -13 7 -13 6 -5C5 -1 0 -2 0 2M0 10V10.1' },
  unpaints: { color: '#C4221A', ink: '#FFFFFF', sign: 'M-7 -7L7 7M7 -7L-7 7' },
  hits: { color: BRASS, ink: INK, sign: 'M4 -10L-5 0H5L-4 10' },
};

export function paintAim(painter: Painter, squares: Squares, { cell: tapped, preview }: Aim): void {
  const { cells, reach, hits, makes, color, tool } = preview;
  const lit = [...cells, ...reach, ...hits];
  painter.targets(squares);
  for (const cell of preview.paints) painter.target({ ...squares[cell], painted: true }, cell);
  painter.contentsExcept(squares, []);
  // Only a light shade: the rest of the board is still being read.
  painter.wash(
    squares.map((_, cell) => cell).filter((cell) => !lit.includes(cell)),
    INK,
    tool ? 0.36 : 0.18,
  );
  painter.outline(tool ? [...cells, ...reach] : cells, tool ? BRASS : '#FFFFFF');
  // Small and in a corner, so that it is not taken for a tool that is already there.
  if (makes) painter.piece({ tool: makes, color }, tapped, { dx: -0.3, dy: 0.27, scale: 0.66 });
  for (const kind of ['hits', 'mayPaint', 'paints', 'unpaints'] as const)
    badge(painter, preview[kind], BADGES[kind]);
}

function badge(painter: Painter, cells: Cells, { color, ink, sign }: (typeof BADGES)['paints']): void {
  const { context } = painter;
  inUnits(context, painter.layout.size, () => {
    for (const [x, y] of cells.map((cell) => painter.place(cell))) {
      context.save();
      context.translate(100 * x + 76, 100 * y + 76);
      fill(context, INK, disc(0, 0, 22));
      fill(context, color, disc(0, 0, 18.5));
      stroke(context, ink, 6, sign);
      context.restore();
    }
  });
}
