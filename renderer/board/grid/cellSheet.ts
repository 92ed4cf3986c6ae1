import { sameJson } from '../../../shared/base/json';
import type { GridArt } from './art';
import { drawCell, type Surface } from './drawGrid';
import type { Grid, Rect } from './model';

/** The cells in view, kept drawn between frames, so that a frame pays only for those that have changed. */
export class CellSheet {
  private readonly canvas = document.createElement('canvas');
  private drawn?: { art: GridArt; size: number; seen: Rect; grid: Grid; preview: Grid };

  /** The draft, with the cells that differ in `preview` shown half way there. */
  draw(surface: Surface, grid: Grid, preview: Grid): void {
    const { art, size, seen } = surface;
    const old = this.drawn;
    const kept =
      old?.art === art && old.size === size && old.grid.width === grid.width && sameJson(old.seen, seen)
        ? old
        : undefined;
    if (!kept) Object.assign(this.canvas, { width: seen.width * size, height: seen.height * size });
    const context = this.canvas.getContext('2d')!;
    const sheet = { ...surface, context };
    for (let y = 0; y < seen.height; y++) {
      for (let x = 0, i = (seen.y + y) * grid.width + seen.x; x < seen.width; x++, i++) {
        const [now, next] = [grid.cells[i], preview.cells[i]];
        if (kept?.grid.cells[i] === now && kept.preview.cells[i] === next) continue;
        if (kept) context.clearRect(x * size, y * size, size, size);
        context.globalAlpha = now === next ? 1 : 0.35;
        drawCell(sheet, now, [x, y]);
        context.globalAlpha = 0.7;
        if (now !== next) drawCell(sheet, next, [x, y]);
      }
    }
    this.drawn = { art, size, seen, grid, preview };
    surface.context.drawImage(this.canvas, seen.x * size, seen.y * size);
  }
}
