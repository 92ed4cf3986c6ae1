import { clamp } from '../../../../shared/base/numbers';
import type { Cell } from '../../../../shared/core/finding';
import { EMPTY } from '../../../../shared/core/grid';
import type { Box } from '../../../../shared/core/objects';
import type { Screen } from '../../../../shared/userGames/screen';
import type { GridView } from '../../../../shared/userGames/view';
import type { Looks } from '../looks';

/** A map with more cells than this across the shorter side of the phone scrolls, though its game does not ask it to. */
const MOST_ACROSS = 42;
const ACROSS_WHEN_SCROLLING = 24;
/** A sprite's side in pixels. Cells of a multiple of it have pixels that are all of one size. */
const SPRITE = 5;

/** The cells in view, on a canvas of this shape. */
export function windowOf(
  { window }: Screen,
  map: Pick<GridView, 'width' | 'height'>,
  [x, y]: Cell,
  room: Pick<Box, 'width' | 'height'>,
): Box {
  const short = Math.min(room.width, room.height);
  const fits = Math.max(map.width / room.width, map.height / room.height) * short <= MOST_ACROSS;
  const cellsIn = (side: number): number => Math.floor((side / short) * ACROSS_WHEN_SCROLLING);
  const wanted = window ?? (fits ? map : { width: cellsIn(room.width), height: cellsIn(room.height) });
  const [width, height] = [Math.min(wanted.width, map.width), Math.min(wanted.height, map.height)];
  if (window?.kind === 'flick') return { x: x - (x % width), y: y - (y % height), width, height };
  return {
    x: clamp(x - (width >> 1), 0, map.width - width),
    y: clamp(y - (height >> 1), 0, map.height - height),
    ...{ width, height },
  };
}

export function paintScreen(
  context: CanvasRenderingContext2D,
  looks: Looks,
  layers: GridView['layers'],
  shown: Box,
): void {
  const { width, height } = context.canvas;
  const fitted = Math.max(1, Math.floor(Math.min(width / shown.width, height / shown.height)));
  const size = fitted >= 4 * SPRITE ? fitted - (fitted % SPRITE) : fitted;
  const [left, top] = [(width - shown.width * size) >> 1, (height - shown.height * size) >> 1];
  const ground = looks.game.legend!.ground.layer;
  Object.values(layers).forEach((rows, layer) => {
    rows.slice(shown.y, shown.y + shown.height).forEach((row, y) => {
      [...row.slice(shown.x, shown.x + shown.width)].forEach((letter, x) => {
        if (letter !== EMPTY || layer === ground)
          context.drawImage(looks.sprite(letter, size), left + x * size, top + y * size);
      });
    });
  });
}
