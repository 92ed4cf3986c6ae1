import type { Cell } from '../../core/finding';
import { EMPTY } from '../../core/grid';
import type { Rng } from '../../base/rng';
import type { Picture } from './types';

const PLAIN = 'RBY';
const TWO_TONES = 'POG';
/** For each block, or each edge between two. A seam is an edge between two colours. */
const COSTS = { recoloured: 0.6, newSeam: 1.6, lostSeam: 0.8 };

/** Cells by their index in the rows joined end to end. */
type Region = readonly number[];

/**
 * Recolours a drawing a region at a time, so that the result looks composed. The drawn colours say what the
 * regions are: a patch of one colour, one row of a patch, or its lower rows, each with its mirror image.
 */
export class Painter {
  readonly blocks: number;
  private readonly drawn: string;
  private readonly width: number;
  private readonly cells: Region;
  /** Pairs of blocks that share an edge. */
  private readonly edges: (readonly [number, number])[];
  /** For each cell, the one that mirrors it in shape and drawn colour, or itself. */
  private readonly mirror: number[];
  private readonly regions: Region[];

  constructor({ rows }: Picture, frozen: readonly Cell[]) {
    const drawn = (this.drawn = rows.join(''));
    const width = (this.width = rows[0].length);
    const isBlock = (i: number): boolean => i < drawn.length && drawn[i] !== EMPTY;
    this.cells = [...Array(drawn.length).keys()].filter(isBlock);
    this.blocks = this.cells.length;
    this.edges = this.cells.flatMap((i) =>
      [...((i + 1) % width === 0 ? [] : [i + 1]), i + width]
        .filter(isBlock)
        .map((other) => [i, other] as const),
    );
    this.mirror = this.findMirror();
    const held = new Set(frozen.map(([x, y]) => y * width + x));
    const mirrored = (region: Region): Region =>
      [...new Set(region.flatMap((i) => [i, this.mirror[i]]))]
        .filter((i) => !held.has(i))
        .sort((a, b) => a - b);
    const regions = this.patches()
      .flatMap((patch) => this.partsOf(patch))
      .map(mirrored);
    this.regions = [...new Map(regions.map((region) => [String(region), region])).values()].filter(
      ({ length }) => length > 0,
    );
  }

  /** A two-tone stays a two-tone, and a plain block plain. */
  vary(rows: readonly string[], rng: Rng): readonly string[] {
    if (this.regions.length === 0) return rows;
    const region = this.regions[rng.int(this.regions.length)];
    const letters = [...rows.join('')];
    const palette = PLAIN.includes(letters[region[0]]) ? PLAIN : TWO_TONES;
    const letter = palette[(palette.indexOf(letters[region[0]]) + 1 + rng.int(2)) % palette.length];
    for (const i of region) letters[i] = letter;
    return rows.map((_, y) => letters.slice(y * this.width, (y + 1) * this.width).join(''));
  }

  changed(rows: readonly string[]): number {
    const letters = rows.join('');
    return this.cells.filter((i) => letters[i] !== this.drawn[i]).length;
  }

  /** 0 for the drawing itself. */
  untidiness(rows: readonly string[]): number {
    const { drawn } = this;
    const letters = rows.join('');
    let cost = COSTS.recoloured * this.changed(rows);
    for (const [a, b] of this.edges) {
      const isSeam = letters[a] !== letters[b];
      if (isSeam !== (drawn[a] !== drawn[b])) cost += isSeam ? COSTS.newSeam : COSTS.lostSeam;
    }
    return cost / Math.max(1, this.blocks);
  }

  /** A drawing that is mostly lopsided has no mirror. */
  private findMirror(): number[] {
    const { drawn, width, cells } = this;
    const columns = cells.map((i) => i % width);
    const span = Math.min(...columns) + Math.max(...columns);
    const mirror = Array.from(drawn, (letter, i) => {
      const other = i + span - 2 * (i % width);
      return letter !== EMPTY && drawn[other] === letter ? other : i;
    });
    const matched = cells.filter((i) => mirror[i] !== i).length;
    return matched * 2 > cells.length ? mirror : [...mirror.keys()];
  }

  /** The connected areas of one drawn colour. */
  private patches(): Region[] {
    const patchOf = new Map(this.cells.map((i) => [i, [i]]));
    for (const [a, b] of this.edges) {
      const [kept, merged] = [patchOf.get(a)!, patchOf.get(b)!];
      if (kept === merged || this.drawn[a] !== this.drawn[b]) continue;
      kept.push(...merged);
      for (const i of merged) patchOf.set(i, kept);
    }
    return [...new Set(patchOf.values())];
  }

  /** Each row of the patch, all from that row down, and all from that row up. */
  private partsOf(patch: Region): Region[] {
    const rowOf = (i: number): number => Math.floor(i / this.width);
    return [...new Set(patch.map(rowOf))].flatMap((y) => [
      patch.filter((i) => rowOf(i) === y),
      patch.filter((i) => rowOf(i) >= y),
      patch.filter((i) => rowOf(i) <= y),
    ]);
  }
}
