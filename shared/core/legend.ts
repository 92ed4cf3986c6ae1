import { isList, sameJson, type JsonObject } from '../base/json';
import { describeValue } from '../base/validation';
import type { Cell } from './finding';
import { EMPTY, type GridSpec, type LegendSpec } from './grid';
import { shapeProblem, sizeProblems, type GridProblem } from './gridProblems';

/**
 * A game may have more pieces than there are letters, and its layers may change under its levels. Such a level is
 * one `map`, with a `legend` of its own that says by name what each character holds: "@ = Crate and Target".
 */
export const [LEGEND, MAP] = ['legend', 'map'];

/** Each cell has one letter for each layer, row by row. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly string[];
}

const ENTRY = /^\s*(\S)\s*=\s*(\S.*?)\s*$/;
const MOST_PROBLEMS = 12;
const FULL_WIDTH = 0xfee0;
const PRIVATE_USE = 0xe000;

/** Characters that differ in any case, and that mean nothing else in a legend. The most readable come first. */
export function* spareCharacters(): Generator<string, never> {
  yield* 'abcdefghijklmnopqrstuwxyz0123456789!$%&*+/:;?@_~αβγδεζηθλμξπσφψωбгджзилфцчшщэюя';
  for (let code = 0x4e00; ; code++) yield String.fromCharCode(code);
}

export function firstFree(characters: Iterable<string>, isTaken: (character: string) => boolean): string {
  for (const character of characters) if (!isTaken(character)) return character;
  throw new Error('No character is left.');
}

/** What one level's characters mean. */
class Key {
  readonly cells = new Map<string, string>();
  /** The lines of its legend, as they are written. */
  readonly lines = new Map<string, string>();
  /** A character that cannot be read gets a letter of the first layer to itself, so that an edit loses nothing. */
  readonly standIns = new Map<string, { readonly glyph: string; readonly words?: string }>();
  readonly faults = new Map<string, string>();
  readonly misspelt: string[] = [];

  constructor(
    private readonly legend: Legend,
    written: unknown = [],
  ) {
    if (!isList(written))
      this.misspelt.push(`"${LEGEND}" is ${describeValue(written)}; it must be a list of lines.`);
    for (const line of isList(written) ? written : []) {
      const [, glyph, words] = (typeof line === 'string' && ENTRY.exec(line)) || [];
      if (glyph === undefined)
        this.misspelt.push(
          `"${LEGEND}" has ${describeValue(line)}; a line must be like "@ = Crate and Target".`,
        );
      else if (this.lines.has(glyph)) this.misspelt.push(`"${LEGEND}" has two lines for "${glyph}".`);
      else {
        this.lines.set(glyph, line as string);
        const { cell, fault } = legend.cellNamed(words);
        this.cells.set(
          glyph,
          cell ?? this.standIn(glyph, `"${LEGEND}" has "${glyph} = ${words}", ${fault}`, words),
        );
      }
    }
  }

  /** A character that the level's legend lacks is looked up in the game's. Both take either case. */
  cellOf(glyph: string): string {
    let cell = this.cells.get(glyph);
    if (cell !== undefined) return cell;
    const listed = [glyph.toLowerCase(), glyph.toUpperCase()].find((other) => this.lines.has(other));
    cell = listed ? this.cells.get(listed)! : this.legend.glyphs.get(glyph.toLowerCase());
    cell ??= this.standIn(
      glyph,
      `"${MAP}" has "${glyph}", which is in neither its "${LEGEND}" nor the game’s.`,
    );
    this.cells.set(glyph, cell);
    return cell;
  }

  private standIn(glyph: string, fault: string, words?: string): string {
    const alike = [glyph.charCodeAt(0), glyph.charCodeAt(0) + FULL_WIDTH, PRIVATE_USE + this.standIns.size];
    const letter = firstFree(
      alike.map((code) => String.fromCharCode(code)),
      (one) => one === EMPTY || this.legend.labels[0].has(one) || this.standIns.has(one),
    );
    this.standIns.set(letter, { glyph, words });
    this.faults.set(glyph, fault);
    return letter + this.legend.empty.slice(1);
  }
}

/** Reads and writes the maps of one game. */
export class Legend {
  readonly empty: string;
  /** For each layer, by letter. */
  readonly labels: readonly ReadonlyMap<string, string>[];
  /** The game's own characters, in lower case. */
  readonly glyphs: ReadonlyMap<string, string>;
  private readonly names: ReadonlyMap<string, string>;
  private readonly spec: LegendSpec;
  private readonly readings = new WeakMap<JsonObject, Cells | null>();

  constructor(private readonly grid: GridSpec) {
    this.spec = grid.legend!;
    this.empty = EMPTY.repeat(grid.layers.length);
    this.labels = grid.layers.map(
      ({ palette }) => new Map(palette.map(({ letter, label }) => [letter, label])),
    );
    this.glyphs = new Map(this.spec.glyphs.map(([glyph, cell]) => [glyph.toLowerCase(), cell]));
    this.names = new Map(this.spec.names);
  }

  cellNamed(words: string): { cell?: string; fault?: string } {
    const letters = [...this.empty];
    for (const name of words.split(/\s+and\s+/i)) {
      const cell = this.names.get(name.toLowerCase());
      if (cell === undefined) {
        const fix = `If it was renamed, use its new name here, or add "${name} = NewName" to the game’s legend.`;
        return { fault: `but the game has no object called "${name}". ${fix}` };
      }
      for (let layer = 0; layer < cell.length; layer++) {
        if (cell[layer] === EMPTY) continue;
        if (letters[layer] !== EMPTY && letters[layer] !== cell[layer]) {
          const both = [letters[layer], cell[layer]].map((letter) => this.labels[layer].get(letter));
          return { fault: `but ${both.join(' and ')} are on one collision layer, so no cell can hold both.` };
        }
        letters[layer] = cell[layer];
      }
    }
    return { cell: letters.join('') };
  }

  /** Such as "Crate and Target". */
  wordsFor(cell: string, key?: Key): string {
    const { ground } = this.spec;
    const names = this.labels.flatMap((labels, layer) => {
      if (cell[layer] !== EMPTY)
        return labels.get(cell[layer]) ?? key?.standIns.get(cell[layer])?.words ?? [];
      return layer === ground.layer && !ground.goesUnsaid ? ground.label : [];
    });
    return names.join(' and ') || ground.label;
  }

  /** Short rows are read as if padded with empty cells. Null if there are no rows. */
  read(document: JsonObject): Cells | null {
    if (!this.readings.has(document))
      this.readings.set(document, this.cellsOf(rowsOf(document), new Key(this, document[LEGEND])));
    return this.readings.get(document)!;
  }

  problems(document: JsonObject): GridProblem[] {
    const rows = rowsOf(document);
    const misshapen = shapeProblem(MAP, rows ?? document[MAP], undefined, MAP);
    if (misshapen) return [{ kind: 'shape', field: MAP, message: misshapen }];
    const missized = sizeProblems(this.grid, MAP, rows![0].length, rows!.length);
    if (missized.length > 0) return missized;
    const key = new Key(this, document[LEGEND]);
    const { width, cells } = this.cellsOf(rows, key)!;
    const places = new Map<string, Cell[]>([...key.standIns.keys()].map((letter) => [letter, []]));
    cells.forEach(([letter], i) => places.get(letter)?.push([i % width, Math.floor(i / width)]));
    return [
      ...key.misspelt.map((message): GridProblem => ({ kind: 'shape', field: LEGEND, message })),
      ...[...places]
        .filter(([, where]) => where.length > 0)
        .map(([letter, where]): GridProblem => {
          const message = key.faults.get(key.standIns.get(letter)!.glyph)!;
          return { kind: 'letter', field: MAP, message, cells: where };
        }),
    ].slice(0, MOST_PROBLEMS);
  }

  /** Each cell keeps its character while that still fits. The legend lists the characters in use, and no others. */
  write(document: JsonObject, { width, height, cells }: Cells): JsonObject {
    const before = rowsOf(document) ?? [];
    const key = new Key(this, document[LEGEND]);
    const old = this.cellsOf(before, key);
    if (old?.width === width && sameJson(old.cells, cells) && before.every(({ length }) => length === width))
      return document;
    const glyphs = new Map([...key.cells].toReversed().map(([glyph, cell]) => [cell, glyph]));
    const used = new Map<string, string>();
    const map = Array.from({ length: height }, (_, y) => {
      let row = '';
      for (let x = 0; x < width; x++) {
        const cell = cells[y * width + x];
        let glyph = key.cells.get(before[y]?.[x]) === cell ? before[y][x] : glyphs.get(cell);
        if (glyph === undefined) {
          glyph = this.glyphFor(cell, key);
          glyphs.set(cell, glyph);
          key.cells.set(glyph, cell);
        }
        used.set(glyph, cell);
        row += glyph;
      }
      return row;
    });
    const legend = [...new Set([...key.lines.keys(), ...used.keys()])].flatMap((glyph) => {
      const cell = used.get(glyph);
      if (cell === undefined) return [];
      const isUnknown = key.standIns.has(cell[0]) && key.standIns.get(cell[0])!.words === undefined;
      return key.lines.get(glyph) ?? (isUnknown ? [] : `${glyph} = ${this.wordsFor(cell, key)}`);
    });
    return { ...document, [LEGEND]: legend, [MAP]: map };
  }

  /** The game's own character for a cell, or for the same things on the usual ground, or else a spare one. */
  private glyphFor(cell: string, key: Key): string {
    const { layer } = this.spec.ground;
    const isTaken = (glyph: string): boolean =>
      key.cells.has(glyph.toLowerCase()) || key.cells.has(glyph.toUpperCase());
    for (const wanted of [cell, cell.slice(0, layer) + EMPTY + cell.slice(layer + 1)]) {
      const own = this.spec.glyphs.find(([glyph, its]) => its === wanted && !isTaken(glyph));
      if (own) return own[0];
    }
    const isFree = cell === this.empty && !isTaken(EMPTY) && !this.glyphs.has(EMPTY);
    return isFree ? EMPTY : firstFree(spareCharacters(), (glyph) => isTaken(glyph) || this.glyphs.has(glyph));
  }

  private cellsOf(rows: readonly string[] | undefined, key: Key): Cells | null {
    const width = rows?.reduce((widest, row) => Math.max(widest, row.length), 0) ?? 0;
    if (!rows || width === 0 || Math.max(width, rows.length) > 2 * this.grid.maxSize) return null;
    const cells: string[] = [];
    for (const row of rows)
      for (let x = 0; x < width; x++) cells.push(x < row.length ? key.cellOf(row[x]) : this.empty);
    return { width, height: rows.length, cells };
  }
}

function rowsOf(document: JsonObject): string[] | undefined {
  const rows = document[MAP];
  return isList(rows) && rows.every((row) => typeof row === 'string')
    ? rows.map((row) => row.trim())
    : undefined;
}

const legends = new WeakMap<GridSpec, Legend>();

/** Undefined for a game whose levels have a field for each layer. */
export function legendOf(grid: GridSpec | undefined): Legend | undefined {
  if (grid?.legend && !legends.has(grid)) legends.set(grid, new Legend(grid));
  return grid && legends.get(grid);
}

/** The keys that the cells take in a level's file. */
export function gridFields(grid: GridSpec | undefined): string[] {
  return grid?.legend ? [LEGEND, MAP] : (grid?.layers.map(({ field }) => field) ?? []);
}

/** The rows of each layer, by its field. */
export function layersOfCells(
  { layers }: GridSpec,
  { width, height, cells }: Cells,
): Record<string, string[]> {
  const rows = layers.map(() => Array<string>(height));
  const blank = EMPTY.repeat(width);
  for (let y = 0; y < height; y++) {
    const row = cells.slice(y * width, (y + 1) * width);
    const kinds = [...new Set(row)];
    rows.forEach((layer, i) => {
      layer[y] = kinds.every((cell) => cell[i] === EMPTY) ? blank : row.map((cell) => cell[i]).join('');
    });
  }
  return Object.fromEntries(layers.map(({ field }, i) => [field, rows[i]]));
}

export function cellsOfLayers(grid: GridSpec, fields: JsonObject): Cells {
  const layers = grid.layers.map(({ field }) => (fields[field] ?? []) as readonly string[]);
  const sized = layers.find((rows) => rows.length > 0) ?? [''];
  const [width, height] = [sized[0].length, sized.length];
  const cells: string[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let cell = '';
      for (const rows of layers) cell += rows[y]?.[x] ?? EMPTY;
      cells.push(cell);
    }
  }
  return { width, height, cells };
}

const spreads = new WeakMap<Cells, JsonObject>();

/** The level with a field for each layer, as most games' levels have anyway. `gatherLayers` takes it back. */
export function spreadLayers(grid: GridSpec | undefined, document: JsonObject): JsonObject {
  const cells = legendOf(grid)?.read(document);
  if (!cells) return document;
  if (!spreads.has(cells)) spreads.set(cells, { ...document, ...layersOfCells(grid!, cells) });
  return spreads.get(cells)!;
}

export function gatherLayers(grid: GridSpec | undefined, spread: JsonObject): JsonObject {
  const fields = grid?.legend ? grid.layers.map(({ field }) => field) : [];
  if (!fields.some((field) => field in spread)) return spread;
  const rest = Object.fromEntries(Object.entries(spread).filter(([key]) => !fields.includes(key)));
  return legendOf(grid)!.write(rest, cellsOfLayers(grid!, spread));
}
