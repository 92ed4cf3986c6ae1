import { memoize } from 'es-toolkit';
import type { Cell } from '../../../shared/core/finding';
import { EMPTY, layerLetters, type GridSpec } from '../../../shared/core/grid';
import { heatColor, heatInk } from '../canvas/heatScale';
import { cellSprite, type GridArt } from './art';
import { CANVAS_FONT, outlineCells } from './marks';
import { cellAt, contains, emptyCell, type Grid, type Rect } from './model';
import { rectCells } from './shapes';

/** Everything here draws in device pixels, with the grid's top left corner at the origin. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly spec: GridSpec;
  readonly art: GridArt;
  /** The side of a cell: a whole number. */
  readonly size: number;
  /** The width of a hairline. */
  readonly hair: number;
  /** The cells of the grid that are in view. */
  readonly seen: Rect;
}

/** In hairlines. Smaller cells would be more line than cell, and have no room for a figure. */
const SMALLEST_RULED = 6;
const SMALLEST_LABELLED = 14;

export function drawCell({ context, spec, art, size }: Surface, letters: string, [x, y]: Cell): void {
  if (letters === emptyCell(spec)) return;
  context.drawImage(cellSprite(art, letters, size), x * size, y * size);
  const unknown = spec.layers.findIndex(
    (layer, i) => !layerLetters(layer).includes(letters[i]) && !art.knows?.(i, letters[i]),
  );
  if (unknown < 0) return;
  context.fillStyle = '#D6249F';
  context.fillRect(x * size, y * size, size, size);
  label(context, letters[unknown], [x, y], size, 0.55, '#FFFFFF');
}

export function drawCells(surface: Surface, grid: Grid): void {
  for (const cell of rectCells(surface.seen)) drawCell(surface, cellAt(grid, cell)!, cell);
}

/** The whole grid with a pixel to a cell, as one image: drawing thousands of cells in turn takes over a frame. */
export function drawAsPixels(surface: Surface, { width, height, cells }: Grid): void {
  const sheet = Object.assign(document.createElement('canvas'), { width, height });
  const context = sheet.getContext('2d', { willReadFrequently: true })!;
  const pixelOf = memoize((letters: string): number => {
    context.clearRect(0, 0, 1, 1);
    drawCell({ ...surface, context }, letters, [0, 0]);
    return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0];
  });
  const image = new ImageData(width, height);
  new Uint32Array(image.data.buffer).set(cells.map((letters) => pixelOf(letters)));
  context.putImageData(image, 0, 0);
  // Otherwise a thin wall may fall between the samples of a thumbnail.
  surface.context.imageSmoothingQuality = 'high';
  surface.context.drawImage(sheet, 0, 0);
}

export function label(
  context: Surface['context'],
  text: string,
  [x, y]: Cell,
  size: number,
  share: number,
  color: string,
): void {
  context.font = `600 ${Math.round(size * share)}px ${CANVAS_FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = color;
  context.fillText(text, (x + 0.5) * size, (y + 0.53) * size, size * 0.9);
}

export function drawLines({ context, art, size, hair }: Surface, { width, height }: Grid): void {
  if (size < SMALLEST_RULED * hair) return;
  context.fillStyle = art.lineColor;
  for (let x = 0; x <= width; x++) context.fillRect(x * size - (hair >> 1), 0, hair, height * size);
  for (let y = 0; y <= height; y++) context.fillRect(0, y * size - (hair >> 1), width * size, hair);
}

/** Dims all but these cells, and outlines them. */
export function drawSpotlight({ context, size, hair }: Surface, grid: Grid, cells: readonly Cell[]): void {
  const shade = new Path2D();
  shade.rect(-size, -size, (grid.width + 2) * size, (grid.height + 2) * size);
  for (const [x, y] of new Map(cells.map((cell) => [String(cell), cell])).values()) {
    shade.rect(x * size, y * size, size, size);
  }
  context.fillStyle = 'rgb(8 16 32 / 45%)';
  // Only what is drawn gets darker, not the desk around it.
  context.globalCompositeOperation = 'source-atop';
  context.fill(shade, 'evenodd');
  context.globalCompositeOperation = 'source-over';
  outlineCells(context, cells, size, { color: '#FFFFFF', width: Math.max(2 * hair, size * 0.06) });
}

export type Heat = readonly (readonly (number | null)[])[];

/** The tile leaves the foot of its cell showing, so that the piece under it can still be told. */
export function drawHeat({ context, art, size, hair, seen }: Surface, grid: Grid, heat: Heat): void {
  const [inset, foot] = [Math.round(size * 0.02), Math.round(size * 0.16)];
  const roomy = size >= 34 * hair;
  heat.forEach((row, y) =>
    row.forEach((share, x) => {
      if (share === null || !contains(seen, [x, y])) return;
      context.beginPath();
      const corner = size * 0.12;
      context.roundRect(x * size + inset, y * size + inset, size - 2 * inset, size - inset - foot, [
        corner,
        corner,
        0,
        0,
      ]);
      context.fillStyle = heatColor(share);
      context.fill();
      if (size < SMALLEST_LABELLED * hair) return;
      // An obstacle or a mark often explains the figure, so it stays in view, in the corner.
      const letters = cellAt(grid, [x, y])!;
      if (letters.slice(1).replaceAll(EMPTY, '')) {
        const small = Math.round(size * 0.4);
        context.drawImage(cellSprite(art, letters, small), (x + 1) * size - small, (y + 1) * size - small);
      }
      const text = `${Math.round(share * 100)}${roomy ? '%' : ''}`;
      label(context, text, [x, y - 0.12], size, roomy ? 0.29 : 0.42, heatInk(share));
    }),
  );
}
