import { clamp } from '../../../../shared/base/numbers';
import type { ActionView } from '../../../../shared/userGames/action/view';
import { pathOf } from '../../../../shared/userGames/art';
import type { Sprite } from '../../../../shared/userGames/public';
import type { UserGame } from '../../../../shared/userGames/userGame';
import { imageOf, rasterise, type ArtImage } from '../artImages';
import { looksOf, type Looks } from '../looks';
import { newCanvas } from '../shapes';

type Context = CanvasRenderingContext2D;
type Camera = ActionView['camera'];

/** Where the camera's view lies on a canvas: its corner, and the side of a cell. In whole device pixels. */
export type Window = Readonly<{ left: number; top: number; cell: number }>;

const LARGEST_PICTURE = 2048;
const SHADE = '#0B1020B3';
const VIEW_TINT = 0.07;

export function windowOf(camera: Camera, width: number, height: number): Window {
  const cell = Math.max(1, Math.floor(Math.min(width / camera.width, height / camera.height)));
  return { cell, left: (width - cell * camera.width) >> 1, top: (height - cell * camera.height) >> 1 };
}

/** Draws one game's moments. Pictures are drawn once at each of a few sizes, and then copied. */
export class Painter {
  private readonly looks: Looks;
  private readonly art = new Map<string, ArtImage | undefined>();
  private readonly pictures = new Map<string, HTMLCanvasElement>();
  private readonly layerNames: readonly string[];

  constructor(private readonly game: UserGame) {
    const { description, source } = game;
    this.looks = looksOf(game);
    this.layerNames = Object.keys(description.layers);
    for (const [name, art] of Object.entries(description.action!.sprites)) {
      const image = imageOf(source.art?.[pathOf(art)], art);
      this.art.set(name, typeof image === 'string' ? undefined : image);
    }
  }

  /** A sprite's width and height, in cells. */
  sizeOf({ art = '', width = 1, height }: Sprite): [number, number] {
    const image = this.art.get(art);
    return [Math.abs(width), height ?? Math.abs(width) * (image ? image.height / image.width : 1)];
  }

  paint(context: Context, { camera, layers, sprites }: ActionView): void {
    const { width, height } = context.canvas;
    const { left, top, cell } = windowOf(camera, width, height);
    const [x, y] = [camera.x - camera.width / 2, camera.y - camera.height / 2];
    context.reset();
    context.roundRect(left, top, camera.width * cell, camera.height * cell, width / 30);
    // Without a tint, a world with empty cells seems cut off in mid-air where the view ends.
    Object.assign(context, { fillStyle: this.looks.ink, globalAlpha: VIEW_TINT });
    context.fill();
    context.globalAlpha = 1;
    context.clip();
    context.translate(left - Math.round(x * cell), top - Math.round(y * cell));
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const seen = {
      x: column,
      y: row,
      width: Math.ceil(camera.width) + 1,
      height: Math.ceil(camera.height) + 1,
    };
    if (this.game.description.floor) this.looks.floor(context, seen, cell);
    this.layerNames.forEach((name, layer) => {
      const rows = layers[name] ?? [];
      for (let y = Math.max(0, row); y < Math.min(rows.length, row + seen.height); y++)
        for (let x = Math.max(0, column); x < Math.min(rows[y].length, column + seen.width); x++)
          this.looks.piece(context, layer, rows[y][x], cell, x * cell, y * cell);
    });
    for (const sprite of sprites) this.sprite(context, sprite, cell);
  }

  private sprite(context: Context, sprite: Sprite, cell: number): void {
    const { art, shape, bar, text, color = '#FFFFFF', turn = 0, opacity = 1 } = sprite;
    const [width, height] = this.sizeOf(sprite).map((side) => Math.abs(side) * cell);
    context.save();
    context.translate(sprite.x * cell, sprite.y * cell);
    context.rotate((turn * Math.PI) / 180);
    Object.assign(context, { globalAlpha: clamp(opacity, 0, 1), fillStyle: color, strokeStyle: color });
    if (art !== undefined) {
      if ((sprite.width ?? 1) < 0) context.scale(-1, 1);
      context.drawImage(this.picture(art, width), -width / 2, -height / 2, width, height);
    } else if (text !== undefined) drawText(context, text, height);
    else if (bar !== undefined) drawBar(context, clamp(bar, 0, 1), width, height);
    else drawShape(context, shape, width, height);
    context.restore();
  }

  private picture(name: string, width: number): HTMLCanvasElement {
    const side = Math.min(LARGEST_PICTURE, 2 ** Math.ceil(Math.log2(Math.max(16, width))));
    const key = `${side} ${name}`;
    if (!this.pictures.has(key)) this.pictures.set(key, this.drawPicture(name, side));
    return this.pictures.get(key)!;
  }

  private drawPicture(name: string, side: number): HTMLCanvasElement {
    const image = this.art.get(name);
    if (image)
      return rasterise(image, side, Math.min(2 * LARGEST_PICTURE, (side * image.height) / image.width));
    const context = newCanvas(side, side);
    if (this.art.has(name)) {
      // Its picture cannot be shown, and the player must still see it.
      context.fillStyle = this.looks.ink;
      context.translate(side / 2, side / 2);
      drawShape(context, 'circle', side, side);
    } else this.looks.trayPiece(context, name, side);
    return context.canvas;
  }
}

function drawText(context: Context, text: string, height: number): void {
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  Object.assign(context, { font: `800 ${height}px 'Inter Variable', system-ui, sans-serif` });
  Object.assign(context, { strokeStyle: SHADE, lineWidth: height / 6 });
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
}

function drawBar(context: Context, share: number, width: number, height: number): void {
  for (const [part, fillStyle] of [
    [1, SHADE],
    [share, context.fillStyle],
  ] as const) {
    context.fillStyle = fillStyle;
    context.beginPath();
    context.roundRect(-width / 2, -height / 2, width * part, height, height / 2);
    context.fill();
  }
}

function drawShape(context: Context, shape: Sprite['shape'], width: number, height: number): void {
  context.beginPath();
  if (shape === 'circle' || shape === 'ring') context.ellipse(0, 0, width / 2, height / 2, 0, 0, 2 * Math.PI);
  else context.rect(-width / 2, -height / 2, width, height);
  context.lineWidth = Math.max(1, Math.sqrt(width) / 3);
  if (shape === 'ring') context.stroke();
  else context.fill();
}
