import { sameJson, type JsonObject } from '../../../shared/base/json';
import { Refusal } from '../../../shared/codecs/codec';
import { readLevelText, writeLevelText } from '../../../shared/codecs/levelText';
import type { Game } from '../../../shared/core/game';
import { clipToText, textToClip } from './clipboardText';
import type { Grid, Rect } from './model';
import type { Clip } from './regions';

/** Layers of letters come first, and then a level as text. A message says why it is neither. */
export function pastedClip(game: Game, text: string, activeLayer: number): Clip | string {
  const layered = textToClip(game.grid!, text, activeLayer);
  if (typeof layered !== 'string') return layered;
  try {
    const cells = readLevelText(game, text);
    return cells ? { ...cells, isLevel: true } : layered;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** In the game's `text` legend if that pastes back as it was, on any layer, and else as layers of letters. */
export function copiedText(game: Game, clip: Clip, document: JsonObject): string {
  const text = clip.objects?.length ? undefined : writeLevelText(game, clip);
  const pastesBack = (_: unknown, layer: number): boolean => {
    const again = pastedClip(game, text!, layer);
    return typeof again !== 'string' && again.width === clip.width && sameJson(again.cells, clip.cells);
  };
  return text !== undefined && game.grid!.layers.every(pastesBack)
    ? text
    : clipToText(game.grid!, clip, document);
}

/** For a level that is larger than the grid. Gives the grid's new bounds and the level's place. */
export function roomFor(grid: Grid, at: Rect, most: number): { bounds: Rect; at: Rect } {
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(grid[side], Math.min(at[side], most)),
  );
  const x = Math.max(0, Math.min(at.x, width - at.width));
  const y = Math.max(0, Math.min(at.y, height - at.height));
  return { bounds: { x: 0, y: 0, width, height }, at: { ...at, x, y } };
}
