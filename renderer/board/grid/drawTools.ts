import type { Cell } from '../../../shared/core/finding';
import { partition } from 'es-toolkit';
import { cellsOf, type PlacedObject } from '../../../shared/core/objects';
import type { Surface } from './drawGrid';
import { drawObjects, drawWires } from './drawObjects';
import { brushObject, erasesObjects, toolStamp, type GridState, type OpenGrid } from './gridState';
import { GUIDE, outlineCells, SHADOW } from './marks';
import { cellAt, contains, type Grid, type Rect } from './model';
import { shapeCells } from './pointerTools';
import { brushedObjects, erasedAt, withAdded } from './objectEditing';
import { objectsAt } from './objectShapes';
import { asCopyFor, placeClip } from './regions';
import { floatingRect } from './selection';
import { paint, reach } from './shapes';

/** What a click would leave, and the cells that it would touch. */
export function previewOf(open: OpenGrid, state: GridState): { grid: Grid; cells: readonly Cell[] } {
  const { spec, grid } = open;
  const { cursor, floating } = state;
  if (cursor && floating) {
    const { x, y } = floatingRect(floating, cursor);
    return { grid: placeClip(spec, grid, asCopyFor(grid, floating), [x, y]), cells: [] };
  }
  if (!cursor || cellAt(grid, cursor) === undefined || state.wiring || state.handle)
    return { grid, cells: [] };
  const places = state.tool === 'brush' && brushObject(spec, state) !== undefined;
  if (state.dragging)
    return { grid, cells: places || state.tool === 'select' ? [] : reach(grid, [cursor], state) };
  const grabbed = grabbedAt(open, state);
  if (grabbed || state.tool === 'select')
    return { grid, cells: grabbed && grabbed.id !== state.objectId ? cellsOf(grabbed) : [] };
  if (places) {
    const added = brushedObjects(open, state, cursor, cursor);
    return { grid: withAdded(grid, added), cells: added.flatMap(cellsOf) };
  }
  const cells = shapeCells(open, state, state.anchor ?? cursor, cursor, state.shift);
  if (state.tool === 'eraser' && erasesObjects(open, state, cursor))
    return { grid: erasedAt(grid, reach(grid, cells, state)), cells: reach(grid, cells, state) };
  return {
    grid: paint(spec, grid, cells, toolStamp(spec, state, false), state),
    cells: reach(grid, cells, state),
  };
}

/** The object that a press at the cursor would take hold of. */
export function grabbedAt({ spec, grid }: OpenGrid, state: GridState): PlacedObject | undefined {
  const { cursor, tool, shift, selection, objectId } = state;
  if (!cursor || shift || !spec.objects) return undefined;
  const grabs =
    tool === 'select'
      ? !selection || !contains(selection, cursor)
      : tool === 'brush' && brushObject(spec, state);
  const here = grabs ? objectsAt(spec.objects, grid, cursor) : [];
  return here.find(({ id }) => id === objectId) ?? here.at(0);
}

/** The draft's objects and wires, with those that a click would add or take away shown half way there. */
export function drawObjectsWithPreview(
  surface: Surface,
  grid: Grid,
  preview: Grid,
  selectedId: string | null,
): void {
  const [now, next] = [new Set(grid.objects), new Set(preview.objects)];
  const [staying, leaving] = partition([...now], (object) => next.has(object));
  const coming = [...next].filter((object) => !now.has(object));
  for (const [objects, alpha] of [
    [leaving, 0.35],
    [staying, 1],
    [coming, 0.65],
  ] as const) {
    surface.context.globalAlpha = alpha;
    drawObjects(surface, objects);
  }
  drawWires(surface, coming);
  surface.context.globalAlpha = 1;
  drawWires(surface, grid.objects, selectedId);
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
