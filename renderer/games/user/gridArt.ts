import { sameJson } from '../../../shared/base/json';
import type { GridArt } from '../../board/grid/art';
import { layerRows, type Grid, type Rect } from '../../board/grid/model';
import type { StackArt } from '../../board/stacks/drawStacks';
import type { Buried } from './buried';
import { STACK_RIM, type Looks } from './looks';

const MARGIN = 0.25;
/** In device pixels. A badge on a smaller cell is only a speck. */
const SMALLEST_BADGED = 10;

export function gridArt(looks: Looks): GridArt {
  const found = new WeakMap<Grid, { readonly seen: Rect; readonly buried: readonly Buried[] }>();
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
    knows: (layer, letter) => looks.layers[layer].has(letter),
    object: (context, object, size) => looks.object(context, object, size),

    badges(context, grid, size, seen) {
      if (size < SMALLEST_BADGED) return;
      if (!sameJson(found.get(grid)?.seen, seen)) {
        const layers = looks.layers.map((_, layer) => layerRows(grid, layer));
        found.set(grid, { seen, buried: looks.findBuried(layers, grid.objects ?? [], seen) });
      }
      for (const one of found.get(grid)!.buried) looks.badge(context, one, size);
    },
  };
}

export function stackArt(looks: Looks): StackArt {
  return {
    ground: looks.background,
    ink: looks.ink,
    rim: STACK_RIM,
    stack: (context, letters, places, size) => looks.stack(context, letters, places, size),
    piece: (context, letter, size) => looks.stackPiece(context, letter, size),
  };
}
