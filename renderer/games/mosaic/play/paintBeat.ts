import type { CellIndex, Cells } from '../../../../shared/games/mosaic/types';
import { during, easeInOut, easeOut, overshoot, swell } from '../../../board/play/motion/easing';
import { COLORS } from '../art';
import { BRASS } from '../artKit';
import { heightInFall, type Beat, type BeatOf } from './beats';
import { paintLoss, paintWin } from './paintEnd';
import type { Painter } from './painter';

/** Paints the board `progress` of the way through a beat. */
export function paintBeat(painter: Painter, beat: Beat, progress: number): void {
  if (beat.type === 'end') return (beat.won ? paintWin : paintLoss)(painter, beat.after, progress);
  painter.targets(beat.before);
  switch (beat.type) {
    case 'clear':
      return clearTiles(painter, beat, progress);
    case 'cage':
      return breakObstacles(painter, beat, beat.cells, progress);
    case 'hit':
      return breakObstacles(
        painter,
        beat,
        beat.hits.map(({ cell }) => cell),
        progress,
      );
    case 'toolMade':
      return makeTool(painter, beat, progress);
    case 'toolFired':
      return fireTool(painter, beat, progress);
    case 'paint':
      return glazeTargets(painter, beat, progress);
    case 'fall':
    case 'refill':
      return dropPieces(painter, beat, progress);
    case 'moss':
      return growMoss(painter, beat, progress);
    case 'shuffle':
      return shuffleTiles(painter, beat, progress);
  }
}

function clearTiles(painter: Painter, { before, cells }: BeatOf<'clear'>, progress: number): void {
  painter.contentsExcept(before, cells);
  painter.wash(cells, '#FFFFFF', 0.7 * swell(progress));
  for (const cell of cells) painter.contents(before[cell], cell, { scale: overshoot(1 - progress) });
}

function breakObstacles(painter: Painter, { before, after }: Beat, cells: Cells, progress: number): void {
  painter.contentsExcept(after, []);
  const pose = {
    scale: 1 + 0.4 * easeOut(progress),
    turn: 0.14 * Math.sin(progress * 14),
    alpha: 1 - progress ** 2,
  };
  for (const cell of cells) painter.obstacle(before[cell].obstacle, cell, pose);
}

function makeTool(painter: Painter, { after, at }: BeatOf<'toolMade'>, progress: number): void {
  painter.contentsExcept(after, [at]);
  ripple(painter, at, BRASS, 1.4, progress);
  const scale = easeOut(progress) + 0.6 * swell(progress);
  painter.contents(after[at], at, { scale, turn: easeOut(progress) * 2 - 2 });
}

/** A wave of colour runs out from the tool, and a brush turns each tile as it passes. */
function fireTool(painter: Painter, beat: BeatOf<'toolFired'>, progress: number): void {
  const { before, after, at, spent, reach, recolored, tool } = beat;
  const { fill } = COLORS[beat.color];
  const distance = (cell: CellIndex): number => Math.hypot(...painter.offset(at, cell));
  const farthest = Math.max(1, ...reach.map(distance));
  const wave = (cell: CellIndex): number => {
    const start = 0.15 + (0.45 * distance(cell)) / farthest;
    return during(progress, start, start + 0.4);
  };

  painter.contentsExcept(before, [...spent, ...recolored]);
  for (const cell of reach) painter.wash([cell], tool === 'seal' ? BRASS : fill, 0.75 * swell(wave(cell)));
  for (const cell of recolored) {
    const side = wave(cell) < 0.5 ? before : after;
    painter.contents(side[cell], cell, { scale: 1 + 0.35 * swell(wave(cell)) });
  }
  if (tool !== 'brush') ripple(painter, at, '#FFFFFF', farthest + 0.5, during(progress, 0.15, 1));
  const leaving = during(progress, 0.55, 1);
  const turn = { brush: 0.5 * Math.sin(progress * 16), bucket: 2 * easeOut(progress), seal: 0 }[tool];
  for (const cell of spent) {
    painter.contents(after[cell], cell, { scale: leaving });
    painter.piece(before[cell].piece, cell, { scale: (1 + 0.7 * swell(progress)) * (1 - leaving), turn });
  }
}

function glazeTargets(painter: Painter, beat: BeatOf<'paint'>, progress: number): void {
  const { after, painted, unpainted } = beat;
  for (const cell of unpainted) painter.target(after[cell], cell, { alpha: progress });
  painter.contentsExcept(after, painted);
  const spread = overshoot(during(progress, 0, 0.75));
  for (const cell of painted) painter.target(after[cell], cell, { scale: spread });
  // Under a bucket or a seal the tile stays. It gives way for a moment, so that the glaze is seen.
  for (const cell of painted) painter.contents(after[cell], cell, { alpha: 1 - swell(progress) });
  painter.wash(painted, '#FFFFFF', 0.55 * swell(during(progress, 0.45, 1)));
}

function dropPieces(painter: Painter, beat: BeatOf<'fall' | 'refill'>, progress: number): void {
  const { context, layout } = painter;
  const falls =
    beat.type === 'refill'
      ? beat.tiles
      : beat.slides.map(({ from, to }) => ({ cell: to, drop: painter.offset(from, to)[1] }));
  painter.contentsExcept(
    beat.after,
    falls.map(({ cell }) => cell),
  );
  // New tiles slide out from under the frame.
  context.save();
  context.beginPath();
  context.rect(0, 0, layout.columns * layout.size, layout.rows * layout.size);
  context.clip();
  for (const { cell, drop } of falls) {
    painter.piece(beat.after[cell].piece, cell, { dy: -heightInFall(drop, progress * beat.seconds) });
  }
  context.restore();
}

function growMoss(painter: Painter, { before, cell, from }: BeatOf<'moss'>, progress: number): void {
  painter.contentsExcept(before, [cell, ...from]);
  painter.contents(before[cell], cell, { scale: 1 - progress ** 2 });
  for (const parent of from) painter.contents(before[parent], parent, { scale: 1 + 0.2 * swell(progress) });
  const [dx, dy] = painter.offset(cell, from.at(0) ?? cell).map((way) => way * (1 - easeOut(progress)));
  painter.obstacle('moss', cell, { dx, dy, scale: overshoot(progress) });
}

function shuffleTiles(painter: Painter, { before, slides }: BeatOf<'shuffle'>, progress: number): void {
  painter.contentsExcept(
    before,
    slides.map(({ from }) => from),
  );
  // The pause lets the stuck board be seen first.
  const way = easeInOut(during(progress, 0.25, 1));
  for (const { from, to } of slides) {
    const [x, y] = painter.offset(from, to);
    const bow = 0.18 * swell(way);
    const pose = { dx: x * way - y * bow, dy: y * way + x * bow, turn: way * 2 * Math.PI };
    painter.piece(before[from].piece, from, pose);
  }
}

/** A ring that widens to `radius` cells as it fades. */
function ripple(painter: Painter, cell: CellIndex, color: string, radius: number, progress: number): void {
  const { context } = painter;
  const { size } = painter.layout;
  const [x, y] = painter.place(cell);
  context.save();
  context.beginPath();
  context.arc((x + 0.5) * size, (y + 0.5) * size, radius * size * easeOut(progress), 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: color, lineWidth: size * 0.18, globalAlpha: 1 - progress });
  context.stroke();
  context.restore();
}
