import { cellsOf, extentOf, isUpright, type Box, type PlacedObject } from '../../../shared/core/objects';
import { PIECE_COLORS, pathOf, type GameArt } from '../../../shared/userGames/art';
import {
  LOOKS,
  type ArtDescription,
  type Description,
  type PieceDescription,
} from '../../../shared/userGames/description';
import type { UserGame } from '../../../shared/userGames/userGame';
import { drawStretched, imageOf, rasterise, type ArtImage } from './artImages';
import { findBuried, type Buried, type Mask, type Thing } from './buried';
import {
  drawChevron,
  drawLook,
  drawSymbol,
  fill,
  inHundredths,
  inkOn,
  newCanvas,
  raise,
  rounded,
  type Look,
} from './shapes';
import { STACK_RIM, drawLiquid, drawPileBase, drawTubeBack, drawTubeFront, tubeInside } from './stackShapes';
import { EMPTY } from '../../../shared/core/grid';
import type { Pixels } from '../../../shared/userGames/screen';
import { drawGhost, drawPixels, isUnseen } from './pixels';

export { STACK_RIM };

type Context = CanvasRenderingContext2D;

/** A piece, with every default filled in. */
export interface Sprite {
  readonly label: string;
  readonly color: string;
  /** A stack's piece may have none: it is then a liquid or a slab. */
  readonly look?: Look;
  readonly symbol?: string;
  readonly art?: ArtImage;
  readonly pixels?: Pixels;
}

const MOST_KEPT_PIXELS = 16_000_000;
const MASK_SIDE = 16;

/** How one game's pieces look. Lengths are device pixels, and `size` is the side of a cell. */
export class Looks {
  readonly background: string;
  readonly ink: string;
  readonly layers: readonly ReadonlyMap<string, Sprite>[];
  readonly types: ReadonlyMap<string, Sprite>;
  readonly stackPieces: ReadonlyMap<string, Sprite>;
  private readonly floorArt?: ArtImage;
  readonly stackArt?: ArtImage;
  private readonly kept = new Map<string, HTMLCanvasElement>();
  private keptPixels = 0;
  private readonly masks = new Map<string, Mask>();

  constructor(
    readonly game: Description,
    files: GameArt = {},
  ) {
    const image = (art?: ArtDescription): ArtImage | undefined => {
      const found = art === undefined ? undefined : imageOf(files[pathOf(art)], art);
      return typeof found === 'string' ? undefined : found;
    };
    let place = -1;
    const sprites = <Piece extends PieceDescription>(
      palette: Readonly<Record<string, Piece>>,
      usualLook: (piece: Piece) => Look | undefined,
    ): Map<string, Sprite> =>
      new Map(
        Object.entries(palette).map(([name, piece]) => {
          place++;
          const {
            label,
            symbol,
            color = PIECE_COLORS[place % PIECE_COLORS.length],
            look = usualLook(piece),
          } = piece;
          return [
            name,
            { label, symbol, color, look, art: image(piece.art), pixels: game.screen?.sprites[name] },
          ];
        }),
      );
    const byPlace = (): Look => LOOKS[place % LOOKS.length];
    this.background = game.background;
    this.ink = inkOn(game.background);
    this.layers = Object.values(game.layers).map(({ palette }) => sprites(palette, byPlace));
    this.types = sprites(game.objects ?? {}, ({ maxSize }) =>
      maxSize[0] * maxSize[1] > 1 ? 'block' : byPlace(),
    );
    this.stackPieces = sprites(game.stacks?.palette ?? {}, () => undefined);
    this.stackArt = image(game.stacks?.art);
    this.floorArt = image(game.floor);
  }

  /** What lies under these cells. With no picture, it is a faint chequer. */
  floor(context: Context, { x, y, width, height }: Box, size: number): void {
    const four = this.keep('floor', 2 * size, 2 * size, (own) => {
      const tile = this.game.screen
        ? this.sprite(EMPTY, size)
        : this.floorArt && rasterise(this.floorArt, size, size);
      for (const [column, row] of cellsOf({ x: 0, y: 0, width: 2, height: 2 })) {
        own.fillStyle = `${this.ink}${column === row ? '14' : '0C'}`;
        if (tile) own.drawImage(tile, column * size, row * size);
        else own.fillRect(column * size, row * size, size, size);
      }
    });
    context.fillStyle = context.createPattern(four, 'repeat')!;
    context.fillRect(x * size, y * size, width * size, height * size);
  }

  /** At the origin. `letters` has a letter for each layer. */
  cell(context: Context, letters: string, size: number): void {
    this.layers.forEach((_, layer) => this.piece(context, layer, letters[layer], size));
  }

  piece(context: Context, layer: number, letter: string, size: number, left = 0, top = 0): void {
    const sprite = this.layers[layer].get(letter);
    if (!sprite) return;
    // Another ground takes the floor's place, however much of it is transparent.
    if (layer === this.game.legend?.ground.layer)
      fill(context, rounded(left, top, size, size, 0), this.background);
    context.drawImage(this.square(`${layer} ${letter}`, sprite, size), left, top);
  }

  /** A piece of a game with a `Screen`, as a player sees it. `EMPTY` is the ground. */
  sprite(letter: string, size: number): HTMLCanvasElement {
    const { sprites, ground } = this.game.screen!;
    return this.keep(`sprite ${letter}`, size, size, (context) =>
      drawPixels(context, letter === EMPTY ? ground : sprites[letter], size),
    );
  }

  /** At the origin. A tray's letter comes from the top layer that has it. */
  trayPiece(context: Context, letter: string, size: number): void {
    const layer = this.layers.findLastIndex((sprites) => sprites.has(letter));
    if (layer >= 0) this.piece(context, layer, letter, size);
    else this.stackPiece(context, letter, size);
  }

  /** The colour that one of its properties gives it. */
  tintOf({ type, properties }: PlacedObject): string | undefined {
    return Object.entries(this.game.objects![type].properties)
      .map(([name, { colors = {} }]) => new Map(Object.entries(colors)).get(String(properties[name])))
      .find((color) => color !== undefined);
  }

  colorOf(object: PlacedObject): string {
    return this.tintOf(object) ?? this.types.get(object.type)!.color;
  }

  /** The order to draw them in: flat ones first. */
  inOrder<One extends PlacedObject>(objects: readonly One[]): One[] {
    const height = ({ type }: One): number => (this.game.objects![type].flat ? 0 : 1);
    return objects.toSorted((a, b) => height(a) - height(b));
  }

  /** At its own `x` and `y`, which may have fractions. */
  object(context: Context, object: PlacedObject, size: number): void {
    const { type, direction, width, height } = object;
    const key = `object ${type} ${direction} ${this.tintOf(object)}`;
    // One that is larger than a canvas can be is kept small, and enlarged.
    const side = Math.min(size, Math.floor(4096 / Math.max(width, height)));
    const body = this.keep(`${key} ${side}`, width * side, height * side, (own) =>
      this.drawBody(own, object, side),
    );
    const [left, top] = [Math.round(object.x * size), Math.round(object.y * size)];
    context.drawImage(body, left, top, Math.round(width * size), Math.round(height * size));
  }

  /** What lies hidden under something else. `layers` are the rows of each, lowest first. */
  findBuried(
    layers: readonly (readonly string[])[],
    objects: readonly PlacedObject[],
    within?: Box,
  ): Buried[] {
    if (layers.length < 2 && objects.length === 0) return [];
    return findBuried(layers, this.inOrder(objects), (thing) => this.maskOf(thing), within);
  }

  /** Shows a hidden thing in the corner of its cell. */
  badge(context: Context, { x, y, thing }: Buried, size: number): void {
    const [side, inner] = [Math.round(size * 0.46), Math.round(size * 0.19) * 2];
    const disc = rounded(0, 0, side, side, side / 2);
    context.save();
    context.translate(Math.round((x + 1) * size - side), Math.round(y * size));
    fill(context, disc, this.background);
    Object.assign(context, { strokeStyle: `${this.ink}B3`, lineWidth: size * 0.04 });
    context.stroke(disc);
    context.clip(disc);
    context.translate((side - inner) >> 1, (side - inner) >> 1);
    this.drawThing(context, thing, Math.max(1, inner));
    context.restore();
  }

  /** One piece outside any stack, at the origin. */
  stackPiece(context: Context, letter: string, size: number): void {
    const sprite = this.stackPieces.get(letter);
    if (!sprite) return;
    const look = sprite.look ?? (this.isLiquid(letter) ? 'circle' : undefined);
    context.drawImage(this.square(`stack ${letter}`, { ...sprite, look }, size), 0, 0);
  }

  isLiquid(letter: string): boolean {
    const sprite = this.stackPieces.get(letter);
    return this.game.stacks?.look === 'tube' && sprite !== undefined && !sprite.look && !sprite.art;
  }

  /**
   * In a box at the origin that is one cell wide and `places` high, and `STACK_RIM` around it. A liquid is shown
   * up to `level`, counted in places.
   */
  stack(context: Context, letters: string, places: number, size: number, level = letters.length): void {
    const isGlass = this.game.stacks?.look === 'tube' && !this.stackArt;
    if (this.stackArt) this.drawStackArt(context, this.stackArt, places, size);
    else
      inHundredths(context, size, () => (isGlass ? drawTubeBack : drawPileBase)(context, places, this.ink));
    for (let place = Math.min(letters.length, Math.ceil(level)) - 1; place >= 0; place--) {
      const sprite = this.stackPieces.get(letters[place]);
      context.save();
      if (sprite && this.isLiquid(letters[place])) {
        const share = Math.min(1, level - place);
        context.scale(size / 100, size / 100);
        context.clip(tubeInside(places));
        context.translate(0, (places - 1 - place) * 100);
        drawLiquid(context, sprite.color, share, place + 1 >= level);
        if (sprite.symbol && share > 0.7) drawSymbol(context, sprite.symbol, `${inkOn(sprite.color)}B3`);
      } else {
        context.translate(0, Math.round((places - 1 - place) * size));
        this.stackPiece(context, letters[place], size);
      }
      context.restore();
    }
    if (isGlass) inHundredths(context, size, () => drawTubeFront(context, places, this.ink));
  }

  private drawStackArt(context: Context, art: ArtImage, places: number, size: number): void {
    const { side, top, bottom } = STACK_RIM;
    const [width, height] = [(1 + 2 * side) * size, (places + top + bottom) * size];
    const picture = this.keep('empty stack', width, height, (own) =>
      drawStretched(own, rasterise(art, width, (width * art.height) / art.width), width, height),
    );
    context.drawImage(picture, Math.round(-side * size), Math.round(-top * size));
  }

  private square(
    key: string,
    { label, art, look, color, symbol, pixels }: Sprite,
    size: number,
  ): HTMLCanvasElement {
    return this.keep(key, size, size, (context) => {
      if (pixels)
        return isUnseen(pixels) ? drawGhost(context, label, size) : drawPixels(context, pixels, size);
      if (art) context.drawImage(rasterise(art, size, size), 0, 0);
      inHundredths(context, size, () => {
        if (!art && look) drawLook(context, look, color);
        else if (!art) raise(context, rounded(1, 2, 98, 96, 18), color, 11);
        if (symbol) drawSymbol(context, symbol, look === 'ring' && !art ? color : inkOn(color));
      });
    });
  }

  private drawBody(context: Context, object: PlacedObject, size: number): void {
    const { art, look, symbol } = this.types.get(object.type)!;
    const { size: usual, directions } = this.game.objects![object.type];
    const { width, height, direction } = object;
    const [length, breadth] = extentOf(object);
    const color = this.colorOf(object);
    const ink = look === 'ring' && !art && width * height === 1 ? color : inkOn(color);
    if (!art) inHundredths(context, size, () => drawLook(context, look!, color, width, height));
    context.save();
    context.translate((width * size) / 2, (height * size) / 2);
    // Mirrored, as half a turn would stand a figure on its head.
    if (direction === 'left') context.scale(-1, 1);
    else if (isUpright(direction)) context.rotate(direction === 'up' ? -Math.PI / 2 : Math.PI / 2);
    if (art) {
      context.translate((-length * size) / 2, (-breadth * size) / 2);
      const picture = rasterise(art, usual[0] * size, usual[1] * size, this.tintOf(object));
      drawStretched(context, picture, length * size, breadth * size);
    } else if (directions.length > 1) {
      context.translate((length / 2 - (length > 1 ? 0.27 : 0.2)) * size, 0);
      inHundredths(context, size, () => drawChevron(context, ink));
    }
    context.restore();
    if (symbol)
      inHundredths(context, size, () => drawSymbol(context, symbol, ink, width * 50, height * 50 - 1));
  }

  private drawThing(context: Context, thing: Thing, size: number): void {
    if (thing.object) this.object(context, { ...thing.object, x: -thing.column, y: -thing.row }, size);
    else this.piece(context, thing.layer, thing.letter, size);
  }

  private maskOf(thing: Thing): Mask {
    const key = thing.object
      ? [
          thing.object.type,
          thing.object.direction,
          thing.object.width,
          thing.object.height,
          thing.column,
          thing.row,
        ].join()
      : thing.layer + thing.letter;
    if (!this.masks.has(key)) {
      const context = newCanvas(MASK_SIDE, MASK_SIDE);
      this.drawThing(context, thing, MASK_SIDE);
      const { data } = context.getImageData(0, 0, MASK_SIDE, MASK_SIDE);
      this.masks.set(
        key,
        Array.from({ length: MASK_SIDE ** 2 }, (_, i) => data[4 * i + 3] > 160),
      );
    }
    return this.masks.get(key)!;
  }

  /** Drawn once and then copied, which keeps a full redraw within a frame. */
  private keep(
    name: string,
    width: number,
    height: number,
    draw: (context: Context) => void,
  ): HTMLCanvasElement {
    const key = `${name} ${width} ${height}`;
    if (!this.kept.has(key)) {
      if (this.keptPixels > MOST_KEPT_PIXELS) {
        this.kept.clear();
        this.keptPixels = 0;
      }
      const context = newCanvas(width, height);
      draw(context);
      this.kept.set(key, context.canvas);
      this.keptPixels += width * height;
    }
    return this.kept.get(key)!;
  }
}

const made = new WeakMap<UserGame, Looks>();

export function looksOf(game: UserGame): Looks {
  if (!made.has(game)) made.set(game, new Looks(game.description, game.source.art));
  return made.get(game)!;
}
