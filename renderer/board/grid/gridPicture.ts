import type { JsonObject } from '../../../shared/base/json';
import type { GridSpec } from '../../../shared/core/grid';
import { diffObjects } from '../../../shared/library/diffObjects';
import type { Drawing } from '../canvas/Picture';
import type { GridArt } from './art';
import { drawAsPixels, drawCells } from './drawGrid';
import { drawObjects, drawWires } from './drawObjects';
import { outlineBox, outlineCells } from './marks';
import { cellAt, readGrid, wholeOf } from './model';
import { rectCells } from './shapes';

/** In device pixels. Across smaller cells, wires would hide the level. */
const SMALLEST_WIRED = 12;

/** The whole level, centred on its game's colour. Cells and objects that differ in `against` are outlined. */
export function gridPicture(
  spec: GridSpec,
  art: GridArt,
  document: JsonObject,
  against: JsonObject,
): Drawing {
  return (context, width, height) => {
    context.fillStyle = art.ground;
    context.fillRect(0, 0, width, height);
    const grid = readGrid(spec, document);
    if (!grid) return;
    const { top, right, bottom, left } = art.border;
    const [across, down] = [grid.width + left + right, grid.height + top + bottom];
    const exact = Math.min(width / across, height / down);
    // A tiny picture is scaled down from whole cells, as rounding its cells would waste much of the room.
    const size = exact < 8 ? Math.ceil(exact) : Math.floor(exact);
    const shrink = Math.min(1, exact / size);
    const [x, y] = [
      (width / shrink - across * size) / 2 + left * size,
      (height / shrink - down * size) / 2 + top * size,
    ];
    context.scale(shrink, shrink);
    context.translate(Math.round(x), Math.round(y));
    art.backdrop(context, grid.width, grid.height, size);
    const surface = { context, spec, art, size, hair: 1, seen: wholeOf(grid) };
    if (size === 1) drawAsPixels(surface, grid);
    else drawCells(surface, grid);
    drawObjects(surface, grid.objects);
    art.badges?.(context, grid, size, surface.seen);
    if (size >= SMALLEST_WIRED) drawWires(surface, grid.objects);
    if (against === document) return;

    const other = readGrid(spec, against) ?? grid;
    const pen = { color: '#FFFFFF', width: Math.max(2, size * 0.12) };
    const changed = rectCells(wholeOf(grid)).filter((cell) => cellAt(grid, cell) !== cellAt(other, cell));
    outlineCells(context, changed, size, pen);
    for (const { before, after } of (spec.objects && diffObjects(spec.objects, against, document)) ?? []) {
      // The place of one that only the other level has is dashed.
      context.setLineDash(after ? [] : [2 * pen.width, 2 * pen.width]);
      outlineBox(surface, (after ?? before)!, pen.color, pen.width);
    }
  };
}
