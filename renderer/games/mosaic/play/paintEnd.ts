import type { Squares } from '../../../../shared/games/mosaic/types';
import { during, easeOut, swell } from '../../../board/play/motion/easing';
import { INK } from '../artKit';
import type { Painter } from './painter';

/** The pieces lift off in a wave from the top left, and a gleam follows them across the finished pattern. */
export function paintWin(painter: Painter, squares: Squares, progress: number): void {
  const { columns, rows } = painter.layout;
  const wave = (cell: number, from: number): number => {
    const [x, y] = painter.place(cell);
    const start = from + (0.35 * (x + y)) / (columns + rows);
    return during(progress, start, start + 0.25);
  };
  painter.targets(squares);
  squares.forEach((square, cell) => {
    if (square.target !== null) painter.wash([cell], '#FFFFFF', 0.6 * swell(wave(cell, 0.4)));
  });
  squares.forEach((square, cell) => {
    const lift = wave(cell, 0);
    painter.contents(square, cell, { dy: -0.5 * lift, scale: 1 + 0.2 * lift, alpha: 1 - lift });
  });
}

/** All goes dim but the unpainted targets. They lose their tiles, and keep the obstacles that were in the way. */
export function paintLoss(painter: Painter, squares: Squares, progress: number): void {
  const fade = easeOut(progress);
  const cells = squares.map((_, cell) => cell);
  const left = cells.filter((cell) => squares[cell].target !== null && !squares[cell].painted);
  painter.targets(squares);
  squares.forEach(({ piece, obstacle, target }, cell) => {
    painter.piece(piece, cell, { alpha: 1 - fade * (target === null ? 0.7 : 1) });
    painter.obstacle(obstacle, cell);
  });
  painter.wash(
    cells.filter((cell) => !left.includes(cell)),
    INK,
    0.55 * fade,
  );
  if (progress > 0.5) painter.outline(left, '#FFFFFF');
}
