import type { Cell } from '../../../shared/core/finding';
import type { PlacedObject } from '../../../shared/core/objects';
import type { JsonObject } from '../../../shared/base/json';
import type { Grid, Rect } from './model';

type Context = CanvasRenderingContext2D;

export interface Shown {
  /** The id of the overlay action that is on. */
  readonly overlay: string | null;
  readonly cursor: Cell | null;
}

/** How a grid game looks. Lengths are device pixels, and `size` is the side of a cell. */
export interface GridArt {
  /** The plain colour behind thumbnails and swatches. */
  readonly ground: string;
  readonly lineColor: string;
  /** How far the backdrop reaches past the cells, in cells. */
  readonly border: Readonly<{ top: number; right: number; bottom: number; left: number }>;
  /** Drawn with the grid's top left corner at the origin. */
  backdrop(context: Context, columns: number, rows: number, size: number): void;
  /** One cell at the origin. `letters` has a letter for each layer. */
  cell(context: Context, letters: string, size: number): void;
  /** Whether it can draw a letter that no brush paints, as play may bring one about. */
  knows?(layer: number, letter: string): boolean;
  /** One object in its place, with the grid's top left corner at the origin. */
  object?(context: Context, object: PlacedObject, size: number): void;
  /** Shows what the cells and objects hide of each other, in the part that is `seen`. */
  badges?(context: Context, grid: Grid, size: number, seen: Rect): void;
  /** Marks that belong to the game, drawn over the cells of the draft. */
  overlay?(context: Context, document: JsonObject, size: number, shown: Shown): void;
}

const MOST_SPRITES = 400;
const sprites = new WeakMap<GridArt, Map<string, HTMLCanvasElement>>();

/** A cell drawn once and then copied, which keeps a full redraw within a frame. `size` is a whole number. */
export function cellSprite(art: GridArt, letters: string, size: number): HTMLCanvasElement {
  const cache = sprites.get(art) ?? new Map<string, HTMLCanvasElement>();
  sprites.set(art, cache);
  const key = `${letters}${size}`;
  let sprite = cache.get(key);
  if (!sprite) {
    if (cache.size >= MOST_SPRITES) cache.clear();
    sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
    art.cell(sprite.getContext('2d')!, letters, size);
    cache.set(key, sprite);
  }
  return sprite;
}
