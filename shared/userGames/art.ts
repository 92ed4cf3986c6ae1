import type { ArtDescription, Description } from './description';

/** The most bytes in one picture, and in all those of a game. */
export const LARGEST_PICTURE = 2 * 1024 * 1024;
export const MOST_ART = 8 * 1024 * 1024;
/** In pixels. A small file can hold a picture that fills the memory. */
export const LONGEST_PICTURE_SIDE = 4096;

/** For pieces that name no colour, by their place in the game file. */
export const PIECE_COLORS = [
  '#4C9BF0',
  '#F2704F',
  '#FFC94D',
  '#4CC38A',
  '#B58AF5',
  '#F285B8',
  '#4FD1D9',
  '#AAB4C5',
];

export interface ArtFile {
  /** From the workspace. */
  readonly file: string;
  /** A `data:` address, so that the picture is only ever an image, and goes wherever the game does. */
  readonly url?: string;
  /** Of a PNG, in pixels. */
  readonly size?: readonly [width: number, height: number];
  /** Why it cannot be shown, as a whole message. */
  readonly problem?: string;
}

/** By the path that the game file gives. */
export type GameArt = Readonly<Record<string, ArtFile>>;

export function isPicture(path: string): boolean {
  return /\.(png|svg)$/i.test(path);
}

export function pathOf(art: ArtDescription): string {
  return typeof art === 'string' ? art : art.sheet;
}

export function artOf({ layers, objects = {}, stacks, floor, action }: Description): ArtDescription[] {
  const palettes = [...Object.values(layers).map(({ palette }) => palette), objects, stacks?.palette ?? {}];
  const pieces = palettes.flatMap((palette) => Object.values(palette));
  return [
    floor,
    stacks?.art,
    ...pieces.map(({ art }) => art),
    ...Object.values(action?.sprites ?? {}),
  ].filter((art) => art !== undefined);
}

export function artProblem(file: string, cause: string): string {
  return `The picture ${file} is not shown: ${cause}`;
}

export type Region = Readonly<{ x: number; y: number; width: number; height: number }>;

/** The part of a picture that `art` means, or why there is none. */
export function regionOf(art: ArtDescription, across: number, down: number): Region | string {
  if (typeof art === 'string') return { x: 0, y: 0, width: across, height: down };
  const [width, height] = typeof art.size === 'number' ? [art.size, art.size] : art.size;
  const [columns, rows] = [Math.floor(across / width), Math.floor(down / height)];
  const [column, row] =
    typeof art.tile === 'number' ? [art.tile % columns, Math.floor(art.tile / columns)] : art.tile;
  return column < columns && row < rows
    ? { x: column * width, y: row * height, width, height }
    : `it has no tile ${JSON.stringify(art.tile)}. At ${across} by ${down} pixels, it holds ${columns} by ${rows} tiles of ${width} by ${height}, counted from 0.`;
}

/** All that can be told without drawing the pictures. */
export function artProblems({
  art = {},
  description,
}: {
  art?: GameArt;
  description?: Description;
}): string[] {
  const problems = (description ? artOf(description) : []).flatMap((one) => {
    const found = art[pathOf(one)] as ArtFile | undefined;
    const region = found?.size && regionOf(one, ...found.size);
    return typeof region === 'string' ? artProblem(found!.file, region) : (found?.problem ?? []);
  });
  return [...new Set(problems)];
}
