import type { Cell } from '../../../shared/core/finding';
import { drawCell, type Surface } from './drawGrid';
import { toolStamp, type GridState, type OpenGrid } from './gridState';
import { outlineCells } from './marks';
import { cellAt, wholeOf, type Grid, type Rect } from './model';
import { shapeCells } from './pointerTools';
import { placeClip } from './regions';
import { floatingRect } from './selection';
import { paint, reach, rectCells } from './shapes';

const GUIDE = '#5FF2E0';
const SHADOW = 'rgb(8 16 32 / 75%)';

/** What a click would leave, and the cells that it would touch. */
export function previewOf(open: OpenGrid, state: GridState): { grid: Grid; cells: readonly Cell[] } {
  const { spec, grid } = open;
  const { cursor, floating } = state;
  if (cursor && floating) {
    const { x, y } = floatingRect(floating, cursor);
    return { grid: placeClip(spec, grid, floating, [x, y]), cells: [] };
  }
  if (!cursor || state.tool === 'select' || cellAt(grid, cursor) === undefined) return { grid, cells: [] };
  if (state.dragging) return { grid, cells: reach(grid, [cursor], state) };
  const cells = shapeCells(open, state, state.anchor ?? cursor, cursor, state.shift);
  return {
    grid: paint(spec, grid, cells, toolStamp(spec, state, false), state),
    cells: reach(grid, cells, state),
  };
}

/** The draft, with the cells that a click would change shown half way there. */
export function drawWithPreview(surface: Surface, grid: Grid, preview: Grid): void {
  const { context } = surface;
  rectCells(wholeOf(grid)).forEach((cell, i) => {
    const changes = grid.cells[i] !== preview.cells[i];
    context.globalAlpha = changes ? 0.35 : 1;
    drawCell(surface, grid.cells[i], cell);
    context.globalAlpha = 0.7;
    if (changes) drawCell(surface, preview.cells[i], cell);
  });
  context.globalAlpha = 1;
}

export function drawGuides(surface: Surface, grid: Grid, state: GridState, touched: readonly Cell[]): void {
  const { context, size, hair } = surface;
  const { symmetry, selection, floating, cursor } = state;
  const [width, height] = [grid.width * size, grid.height * size];
  if (symmetry === 'left-right' || symmetry === 'both') dashed(surface, `M${width / 2} 0V${height}`, GUIDE);
  if (symmetry === 'top-bottom' || symmetry === 'both') dashed(surface, `M0 ${height / 2}H${width}`, GUIDE);
  outlineCells(context, touched, size, { color: SHADOW, width: 3 * hair });
  outlineCells(context, touched, size, { color: '#FFFFFF', width: 1.5 * hair });
  if (selection) marquee(surface, selection);
  if (floating && cursor) marquee(surface, floatingRect(floating, cursor));
  if (cursor && state.byKeyboard) {
    outlineCells(context, [cursor], size, { color: SHADOW, width: 6 * hair });
    outlineCells(context, [cursor], size, { color: GUIDE, width: 3 * hair });
  }
}

function marquee(surface: Surface, { x, y, width, height }: Rect): void {
  const { context, size } = surface;
  context.fillStyle = 'rgb(255 255 255 / 12%)';
  context.fillRect(x * size, y * size, width * size, height * size);
  dashed(surface, `M${x * size} ${y * size}h${width * size}v${height * size}h${-width * size}Z`, '#FFFFFF');
}

function dashed({ context, hair }: Surface, outline: string, color: string): void {
  const path = new Path2D(outline);
  context.save();
  context.lineWidth = 2 * hair;
  context.strokeStyle = SHADOW;
  context.stroke(path);
  context.setLineDash([6 * hair, 4 * hair]);
  context.strokeStyle = color;
  context.stroke(path);
  context.restore();
}
