import { countBy, minBy } from 'es-toolkit';
import { firstFree, spareCharacters } from '../../core/legend';
import { withBackground, type Grid, type MapEntry, type Program } from '../../puzzlescript';

type Objects = readonly number[];

/** Only a map's commonest backgrounds are tried as the one that goes without saying. */
const GROUNDS_TRIED = 4;

export function keyOfCell(objects: Objects): string {
  return objects.toSorted((a, b) => a - b).join();
}

/** Writes maps in a game's characters, and adds characters for the cells that have none. */
export class Speller {
  /** The lines that the legend needs as well. */
  readonly added: string[] = [];
  private readonly glyphs = new Map<string, string>();
  private readonly meanings = new Map<string, Objects>();
  private readonly taken: Set<string>;

  constructor(private readonly program: Program) {
    this.taken = new Set(program.names);
    for (const { glyph, typed, objects } of program.glyphs.toReversed()) {
      this.glyphs.set(keyOfCell(objects), typed);
      this.meanings.set(glyph, objects);
    }
  }

  /** Whether the legend has all its characters. The rules may have changed since it was written. */
  canRead({ rows }: MapEntry): boolean {
    return rows.every(({ text }) => [...text].every((glyph) => this.meanings.has(glyph.toLowerCase())));
  }

  /** The rows of `grid`. A cell keeps the character that it has in `old`, and a row its spelling, while they fit. */
  spell(grid: Grid, old?: MapEntry): string[] {
    const { width, height } = grid;
    const typed = (old?.rows ?? []).map(({ text }) => [...text]);
    const before = (i: number): string | undefined => {
      const row = typed.at(Math.floor(i / width));
      return row?.[Math.min(i % width, row.length - 1)];
    };
    const cells = this.cheapestCells(grid, (i) => this.meanings.get(before(i)?.toLowerCase() ?? ''));
    const glyphs = cells.map((cell, i) => {
      const glyph = before(i);
      return glyph !== undefined && this.meanings.get(glyph.toLowerCase()) === cell
        ? glyph
        : this.glyphFor(cell);
    });
    return Array.from({ length: height }, (_, y) => {
      const row = glyphs.slice(y * width, (y + 1) * width);
      const isSame = old?.width === width && row.every((glyph, x) => glyph === before(y * width + x));
      return isSame ? old.rows[y].text : row.join('');
    });
  }

  /**
   * What each character must stand for. PuzzleScript fills in a missing background from the map's first, so one
   * background may be left out. Of the ways that read back right, this is the one with the fewest new characters.
   */
  private cheapestCells(grid: Grid, before: (i: number) => Objects | undefined): readonly Objects[] {
    const { objects, background } = this.program;
    const groundOf = (cell: Objects): number | undefined =>
      cell.find((one) => objects[one].layer === background.layer);
    const keys = grid.cells.map(keyOfCell);
    const leavingOut = (ground: number, from: number): Objects[] =>
      grid.cells.map((cell, i) => {
        const bare = i < from ? cell : cell.filter((object) => object !== ground);
        const old = before(i);
        if (old && [keys[i], keyOfCell(bare)].includes(keyOfCell(old))) return old;
        return bare.length === 0 || (this.glyphs.has(keys[i]) && !this.glyphs.has(keyOfCell(bare)))
          ? cell
          : bare;
      });
    const grounds = Object.entries(countBy(grid.cells, (cell) => groundOf(cell)!))
      .sort(([, a], [, b]) => b - a)
      .slice(0, GROUNDS_TRIED);
    const ways = [
      ...grounds.flatMap(([ground]) => [leavingOut(Number(ground), 0), leavingOut(Number(ground), 1)]),
      grid.cells,
    ].filter((cells) =>
      withBackground(this.program, { ...grid, cells }).cells.every((cell, i) => keyOfCell(cell) === keys[i]),
    );
    return minBy(ways, (cells) => new Set(cells.map(keyOfCell).filter((key) => !this.glyphs.has(key))).size)!;
  }

  private glyphFor(cell: Objects): string {
    const key = keyOfCell(cell);
    if (!this.glyphs.has(key)) {
      const glyph = firstFree(spareCharacters(), (one) => this.taken.has(one));
      this.taken.add(glyph);
      this.glyphs.set(key, glyph);
      this.added.push(`${glyph} = ${cell.map((object) => this.program.objects[object].typed).join(' and ')}`);
    }
    return this.glyphs.get(key)!;
  }
}
