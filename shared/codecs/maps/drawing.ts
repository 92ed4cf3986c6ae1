import { overlaps, type Box } from '../../core/objects';
import { formatCount } from '../../base/text';
import { Refusal, type Notes, type SourceLevel, type SourceObject, type Tile } from '../codec';
import { LARGEST_SIDE, MOST_BYTES } from '../limits';
import { quoted } from './validate';

const MOST_CELLS = MOST_BYTES / 4;

/** Counts the cells of one file, since a few bytes can stand for a whole layer. */
export class Allowance {
  private left = MOST_CELLS;

  spend(cells: number): void {
    this.left -= cells;
    if (this.left < 0)
      throw new Refusal(`The layers unpack past the size limit of ${formatCount(MOST_CELLS)} cells in all.`);
  }
}

export function refuseIfLarge(width: number, height: number, what: string): void {
  if (width <= LARGEST_SIDE && height <= LARGEST_SIDE) return;
  throw new Refusal(
    `${what} ${formatCount(width)} by ${formatCount(height)} cells; a level may be at most ${LARGEST_SIDE} by ${LARGEST_SIDE}.`,
  );
}

export function labelOf({ label, key }: Tile): string {
  return label ?? key;
}

type Sheet = Readonly<{ name: string; cells: (Tile | undefined)[] }>;

/** Gathers the tiles and objects of one board. `frame` is the board, in the source's cells. */
export class Drawing {
  private readonly sheets: Sheet[] = [];
  private readonly objects: SourceObject[] = [];

  constructor(
    private readonly frame: Box,
    private readonly allowance: Allowance,
    private readonly notes: Notes,
  ) {}

  /** Starts a layer above the others, and gives what puts a tile on it. Tiles may pile up in a cell. */
  layer(name: string): (x: number, y: number, tile: Tile) => void {
    const { x: left, y: top, width, height } = this.frame;
    const own: Sheet[] = [];
    const depths = new Map<number, number>();
    return (x, y, tile) => {
      if (x < left || y < top || x >= left + width || y >= top + height)
        return this.notes.warn(`Tiles of the layer ${quoted(name)} lie off the board, and were left out.`);
      const at = (y - top) * width + x - left;
      const depth = own[0]?.cells[at] ? (depths.get(at) ?? 1) : 0;
      if (depth > 0) depths.set(at, depth + 1);
      if (depth === own.length) {
        this.allowance.spend(width * height);
        own.push({ name, cells: Array<Tile | undefined>(width * height).fill(undefined) });
        this.sheets.push(own[depth]);
      }
      own[depth].cells[at] = tile;
    };
  }

  object(object: SourceObject, isAstray: boolean): void {
    const { x, y, width = 1, height = 1, tile } = object;
    const name = `An object, ${quoted(labelOf(tile))},`;
    if (!overlaps(this.frame, { x, y, width, height }))
      return this.notes.warn(`${name} lies off the board, and was left out.`);
    if (isAstray)
      this.notes.warn(`${name} does not line up with the grid, and was put in the nearest cells.`);
    this.allowance.spend(Math.min(width, this.frame.width) * Math.min(height, this.frame.height));
    this.objects.push({ ...object, x: x - this.frame.x, y: y - this.frame.y });
  }

  get board(): NonNullable<SourceLevel['board']> {
    const { width, height } = this.frame;
    return { width, height, layers: this.sheets, objects: this.objects };
  }
}
