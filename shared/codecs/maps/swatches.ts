import { fold } from '../../base/text';
import type { Game } from '../../core/game';
import type { Direction, ObjectSpec } from '../../core/objects';
import { Pieces } from '../../core/pieces';
import { PIECE_COLORS, pathOf } from '../../userGames/art';
import { LOOKS, type ArtDescription, type PieceDescription } from '../../userGames/description';
import type { Pixels } from '../../userGames/screen';
import { isUserGame } from '../../userGames/userGame';
import { FACING, OUR_FACING } from './geometry';

export type Look = (typeof LOOKS)[number];

/** One tile of the tileset that is written: a layer's piece, or a type of object as it faces one way. */
export interface Swatch {
  /** Its place in the tileset, from 0. */
  readonly id: number;
  /** A letter, or a type. */
  readonly key: string;
  /** What no other piece is called: its label if possible. */
  readonly name: string;
  /** Which of the board's layers it is for. Undefined for an object. */
  readonly layer?: number;
  readonly spec?: ObjectSpec;
  /** Only if its type may face several ways. */
  readonly direction?: Direction;
  readonly color: string;
  readonly look: Look;
  readonly art?: Readonly<{ url: string; part: ArtDescription }>;
  readonly pixels?: Pixels;
}

/** What lies on a piece must let it show. */
const MARKS: readonly Look[] = ['ring', 'diamond', 'cross', 'dot', 'triangle', 'star'];

export function facingKey({ properties }: ObjectSpec): string {
  return Object.keys(properties).some((name) => fold(name) === FACING) ? OUR_FACING : FACING;
}

/** As the editor draws them: by layer and letter, or by type. */
function looksOf(game: Game): Map<string, Pick<Swatch, 'color' | 'look' | 'art' | 'pixels'>> {
  if (!isUserGame(game)) return new Map();
  const { layers, objects = {}, stacks, screen } = game.description;
  const all = [
    ...Object.values(layers).map(({ palette }, layer) => [layer, palette] as const),
    [undefined, objects] as const,
    [0, stacks?.palette ?? {}] as const,
  ].flatMap(([layer, palette]) =>
    Object.entries<PieceDescription>(palette).map(([key, piece]) => [layer, key, piece] as const),
  );
  return new Map(
    all.map(([layer, key, { color, look, art }], place) => {
      const url = art && game.source.art?.[pathOf(art)]?.url;
      const usual = stacks ? 'circle' : LOOKS[place % LOOKS.length];
      return [
        `${layer} ${key}`,
        {
          color: color ?? PIECE_COLORS[place % PIECE_COLORS.length],
          look: look ?? usual,
          art: url ? { url, part: art } : undefined,
          pixels: screen?.sprites[key],
        },
      ];
    }),
  );
}

export function swatchesOf(game: Game): Swatch[] {
  const pieces = new Pieces(game);
  const palettes = game.grid?.layers.map(({ palette }) => palette) ?? [game.stacks?.palette ?? []];
  const looks = looksOf(game);
  return pieces.all
    .flatMap((piece, i) => {
      const { key, layer } = piece;
      const spec = layer === undefined ? game.grid!.objects![key] : undefined;
      const palette = layer === undefined ? [] : palettes[layer];
      const place = palette.findIndex(({ letter }) => letter === key);
      const swatch = {
        ...{ key, layer, spec, name: pieces.nameOf(piece) },
        color: palette[place]?.color ?? PIECE_COLORS[i % PIECE_COLORS.length],
        look: layer ? MARKS[place % MARKS.length] : ('block' as const),
        ...looks.get(`${layer} ${key}`),
      };
      if (spec && spec.maxSize[0] * spec.maxSize[1] > 1) swatch.look = 'block';
      return spec && spec.directions.length > 1
        ? spec.directions.map((direction) => ({ ...swatch, direction }))
        : [swatch];
    })
    .map((swatch, id) => ({ ...swatch, id }));
}

/** For each layer of the board, its pieces by letter. */
export function byLetter(swatches: readonly Swatch[], layer: number): Map<string, Swatch> {
  return new Map(swatches.filter((one) => one.layer === layer).map((one) => [one.key, one]));
}

export function swatchFor(swatches: readonly Swatch[], type: string, direction: Direction): Swatch {
  return swatches.find((one) => one.spec && one.key === type && (one.direction ?? direction) === direction)!;
}
