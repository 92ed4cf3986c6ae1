import { fromBase64 } from '@exodus/bytes/base64.js';
import { convertIndexedToRgb, decode, encode } from 'fast-png';
import type { Game } from '../../core/game';
import type { Direction } from '../../core/objects';
import { regionOf } from '../../userGames/art';
import type { OutFile } from '../codec';
import type { Look, Swatch } from './swatches';

/** The side of a cell, in pixels. */
export const CELL = 32;
export const COLUMNS = 8;

/** Red, green, blue and opacity from 0 to 255, at a point of a tile. `x` and `y` run from -1 to 1. */
type Paint = (x: number, y: number) => readonly number[];
type Picture = ReturnType<typeof decode>;

const { abs, hypot, max, min } = Math;
const CLEAR = [0, 0, 0, 0];
const INK = [16, 22, 36, 255];
const PNG_ADDRESS = 'data:image/png;base64,';

const SHAPES: Record<Look, (x: number, y: number) => boolean> = {
  tile: (x, y) => max(abs(x), abs(y)) <= 1,
  block: (x, y) => hypot(max(abs(x) - 0.6, 0), max(abs(y) - 0.6, 0)) < 0.3,
  circle: (x, y) => hypot(x, y) < 0.78,
  dot: (x, y) => hypot(x, y) < 0.32,
  ring: (x, y) => abs(hypot(x, y) - 0.57) < 0.15,
  diamond: (x, y) => abs(x) + abs(y) < 0.86,
  triangle: (x, y) => y < 0.7 && abs(x) < (y + 0.78) * 0.55,
  star: (x, y) => hypot(x, y) < 0.64 + 0.24 * Math.cos(5 * Math.atan2(x, -y)),
  cross: (x, y) => min(abs(x - y), abs(x + y)) < 0.27 && abs(x) + abs(y) < 1.15,
};

/** A point, as it is in a picture that faces right. */
const UNTURNED: Record<Direction, (x: number, y: number) => [number, number]> = {
  right: (x, y) => [x, y],
  down: (x, y) => [y, -x],
  left: (x, y) => [-x, -y],
  up: (x, y) => [-y, x],
};

function channelsOf(color: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'FF', 16));
}

function shapePaint({ color, look }: Swatch): Paint {
  const light = channelsOf(color).slice(0, 3);
  const [face, rim] = [1, 0.6].map((share) => [...light.map((channel) => channel * share), 255]);
  const inside = SHAPES[look];
  const near = 0.07;
  return (x, y) => {
    if (!inside(x, y)) return CLEAR;
    return inside(x - near, y) && inside(x + near, y) && inside(x, y - near) && inside(x, y + near)
      ? face
      : rim;
  };
}

/** Undefined for what cannot be copied: an SVG, which LDtk does not show, or a PNG that is damaged or unusual. */
function pictureAt(url: string): Picture | undefined {
  if (!url.startsWith(PNG_ADDRESS)) return undefined;
  try {
    const picture = decode(fromBase64(url.slice(PNG_ADDRESS.length)));
    if (!picture.palette) return picture.depth === 8 ? picture : undefined;
    return { ...picture, data: convertIndexedToRgb(picture), channels: picture.palette[0].length };
  } catch {
    return undefined;
  }
}

function artPaint({ art }: Swatch, pictures: ReadonlyMap<string, Picture | undefined>): Paint | undefined {
  const picture = art && pictures.get(art.url);
  const region = picture && regionOf(art.part, picture.width, picture.height);
  if (typeof region !== 'object') return undefined;
  const { data, width, channels } = picture!;
  const order = channels < 3 ? [0, 0, 0] : [0, 1, 2];
  return (x, y) => {
    const column = region.x + Math.floor(((x + 1) / 2) * region.width);
    const at = ((region.y + Math.floor(((y + 1) / 2) * region.height)) * width + column) * channels;
    return [
      ...order.map((channel) => data[at + channel]),
      channels % 2 === 0 ? data[at + channels - 1] : 255,
    ];
  };
}

/** Undefined also for a sprite that is wholly transparent, which a designer could not find on a map. */
function spritePaint({ pixels }: Swatch): Paint | undefined {
  const rows = pixels?.rows.map((row) => [...row].map((digit) => pixels.colors[Number(digit)]));
  if (!rows?.flat().some(Boolean)) return undefined;
  const along = <T>(items: readonly T[], at: number): T => items[Math.floor(((at + 1) / 2) * items.length)];
  return (x, y) => {
    const color = along(along(rows, y), x);
    return color ? channelsOf(color) : CLEAR;
  };
}

function facingPaint(paint: Paint, direction: Direction): Paint {
  return (across, down) => {
    const [x, y] = UNTURNED[direction](across, down);
    return abs(x + abs(y) - 0.55) < 0.12 && abs(y) < 0.35 ? INK : paint(x, y);
  };
}

/** The mean of four points, which smooths the edges. */
function pixelOf(paint: Paint, column: number, row: number): number[] {
  const points = [0.25, 0.75].flatMap((down) =>
    [0.25, 0.75].map((across) => paint((2 * (column + across)) / CELL - 1, (2 * (row + down)) / CELL - 1)),
  );
  const opacity = points.reduce((sum, point) => sum + point[3], 0);
  const mean = (channel: number): number =>
    points.reduce((sum, point) => sum + point[channel] * point[3], 0) / opacity;
  return opacity === 0 ? CLEAR : [mean(0), mean(1), mean(2), opacity / points.length];
}

export function placeOf({ id }: Swatch): Readonly<{ x: number; y: number }> {
  return { x: (id % COLUMNS) * CELL, y: Math.floor(id / COLUMNS) * CELL };
}

export type Sheet = OutFile & Readonly<{ width: number; height: number }>;

/** The picture of the tileset. */
export function drawSheet(game: Game, swatches: readonly Swatch[]): Sheet {
  const [width, height] = [COLUMNS * CELL, max(1, Math.ceil(swatches.length / COLUMNS)) * CELL];
  const data = new Uint8ClampedArray(width * height * 4);
  const urls = new Set(swatches.flatMap(({ art }) => art?.url ?? []));
  const pictures = new Map([...urls].map((url) => [url, pictureAt(url)]));
  for (const swatch of swatches) {
    const still = artPaint(swatch, pictures) ?? spritePaint(swatch) ?? shapePaint(swatch);
    const paint = swatch.direction ? facingPaint(still, swatch.direction) : still;
    const { x, y } = placeOf(swatch);
    for (let row = 0; row < CELL; row++) {
      for (let column = 0; column < CELL; column++)
        data.set(pixelOf(paint, column, row), ((y + row) * width + x + column) * 4);
    }
  }
  return { path: `${game.id}-pieces.png`, content: encode({ width, height, data }), width, height };
}
