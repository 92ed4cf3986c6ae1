import { EMPTY } from '../../../shared/core/grid';
import { LOOKS, type Description, type PieceDescription } from '../../../shared/userGames/description';

/** One filled outline in a 100 by 100 box. The canvas and the playtest draw the same ones. */
export interface Stroke {
  readonly path: string;
  readonly fill: string;
}

export interface Sprite {
  readonly label: string;
  readonly strokes: readonly Stroke[];
  readonly symbol?: string;
  readonly ink: string;
}

const COLORS = ['#4C9BF0', '#F2704F', '#FFC94D', '#4CC38A', '#B58AF5', '#F285B8', '#4FD1D9', '#AAB4C5'];

function disc(radius: number): string {
  return `M${50 - radius} 50a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

const OUTLINES: Record<(typeof LOOKS)[number], string> = {
  tile: 'M0 0H100V100H0Z',
  block: 'M19 5H81Q95 5 95 19V81Q95 95 81 95H19Q5 95 5 81V19Q5 5 19 5Z',
  circle: disc(38),
  dot: disc(15),
  ring: disc(34) + disc(23),
  diamond: 'M50 7L93 50L50 93L7 50Z',
  triangle: 'M50 11L91 85H9Z',
  star: 'M50 7L63 35L94 39L71 61L77 92L50 77L23 92L29 61L6 39L37 35Z',
  cross: 'M16 29L29 16L50 37L71 16L84 29L63 50L84 71L71 84L50 63L29 84L16 71L37 50Z',
};
const BLOCK_FOOT = 'M5 71Q5 85 19 85H81Q95 85 95 71V81Q95 95 81 95H19Q5 95 5 81Z';
const TILE_JOINT = 'M0 96H96V0H100V100H0Z';

/** Black or white, whichever reads on this colour. */
export function inkOn(color: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? '#101624' : '#FFFFFF';
}

function spriteOf({ label, color: given, look: chosen, symbol }: PieceDescription, place: number): Sprite {
  const color = given ?? COLORS[place % COLORS.length];
  const look = chosen ?? LOOKS[place % LOOKS.length];
  const shade = look === 'block' ? [BLOCK_FOOT] : look === 'tile' ? [TILE_JOINT] : [];
  const strokes = [
    { path: OUTLINES[look], fill: color },
    ...shade.map((path) => ({ path, fill: 'rgb(0 0 0 / 22%)' })),
  ];
  return { label, strokes, symbol, ink: look === 'ring' ? color : inkOn(color) };
}

/** How one game's pieces look. */
export class Looks {
  readonly background: string;
  readonly ink: string;
  private readonly layers: readonly ReadonlyMap<string, Sprite>[];

  constructor({ layers, background }: Description) {
    let place = 0;
    this.background = background;
    this.ink = inkOn(background);
    this.layers = Object.values(layers).map(
      ({ palette }) =>
        new Map(Object.entries(palette).map(([letter, piece]) => [letter, spriteOf(piece, place++)])),
    );
  }

  /** `letters` has a letter for each layer. */
  inCell(letters: string): Sprite[] {
    return this.layers.flatMap((sprites, i) => sprites.get(letters[i]) ?? []);
  }

  /** A tray's letter comes from the top layer that has it. */
  inTray(letter: string): Sprite[] {
    return letter === EMPTY ? [] : this.layers.flatMap((sprites) => sprites.get(letter) ?? []).slice(-1);
  }
}
