import { Diamond } from 'lucide-react';
import type { Cell } from '../../../shared/core/finding';
import type { JsonObject } from '../../../shared/base/json';
import { parseLevel } from '../../../shared/games/mosaic/level';
import { sealReachMap } from '../../../shared/games/mosaic/preview';
import { overlayAction } from '../../session/actions/action';
import type { Shown } from '../../board/grid/art';
import { label } from '../../board/grid/drawGrid';
import { outlineCells } from '../../board/grid/marks';

export const SEAL_REACH = overlayAction({
  id: 'sealReach',
  label: 'Seal reach',
  detail: 'Shows how many targets a seal would reach from each cell.',
  legend:
    'How many targets a seal on each cell reaches. The best cells are gold; point at a cell to see its reach.',
  icon: Diamond,
  keys: ['Shift+R'],
});

export function drawSealReach(
  context: CanvasRenderingContext2D,
  document: JsonObject,
  size: number,
  { overlay, cursor }: Shown,
): void {
  const level = overlay === SEAL_REACH.id ? parseLevel(document).level : undefined;
  if (!level) return;
  const reach = sealReachMap(level);
  const best = Math.max(1, ...reach.flat());
  const cells = reach.flatMap((row, y) => row.map((_, x): Cell => [x, y]));
  for (const [x, y] of cells.filter(([column, row]) => reach[row][column] > 0)) {
    const isBest = reach[y][x] === best;
    context.beginPath();
    context.arc((x + 0.5) * size, (y + 0.5) * size, size * (isBest ? 0.33 : 0.26), 0, 2 * Math.PI);
    context.fillStyle = isBest ? '#FFD84D' : '#26344F';
    context.fill();
    context.lineWidth = size * 0.04;
    context.strokeStyle = '#0C1830';
    if (isBest) context.stroke();
    label(
      context,
      String(reach[y][x]),
      [x, y - 0.01],
      size,
      isBest ? 0.36 : 0.28,
      isBest ? '#0C1830' : '#FFFFFF',
    );
  }
  if (!cursor || reach[cursor[1]]?.[cursor[0]] === undefined) return;
  const within = cells.filter(
    ([x, y]) => Math.abs(x - cursor[0]) + Math.abs(y - cursor[1]) <= level.rules.sealRadius,
  );
  outlineCells(context, within, size, { color: '#0C1830', width: size * 0.12 });
  outlineCells(context, within, size, { color: '#FFD84D', width: size * 0.06 });
}
