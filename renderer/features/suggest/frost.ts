import { outlineCells } from '../../board/grid/marks';
import type { GridOverlay } from '../../board/grid/overlays';
import { suggestStore } from './suggesting';

/** Frost over the cells that suggestions must leave alone. */
export const FROST: GridOverlay = {
  watch: (session, redraw) =>
    suggestStore(session).subscribe(({ open, frozen }, before) => {
      if (open !== before.open || frozen !== before.frozen) redraw();
    }),
  draw(session, { context, size, hair }) {
    const { open, frozen } = suggestStore(session).getState();
    if (!open) return;
    context.fillStyle = 'rgb(215 240 255 / 42%)';
    for (const [x, y] of frozen.cells) context.fillRect(x * size, y * size, size, size);
    outlineCells(context, frozen.cells, size, { color: '#0C1830', width: 4 * hair });
    outlineCells(context, frozen.cells, size, { color: '#D7F0FF', width: 2 * hair });
  },
};
