import type { Grid } from '../program';
import { lowestBit, type Features, type Mask } from './features';

/** A snapshot is a run of records: an object, a word of its plane, and that word's two halves. */
const RECORD = 4;
const RECORDS_AT_ONCE = 32;
/** One array of each length, since `apply` takes a whole array and resizing one is slow. */
const CODES = Array.from({ length: RECORDS_AT_ONCE + 1 }, (_, n) => new Array<number>(n * RECORD).fill(0));

function textOf(count: number): string {
  const all = CODES[RECORDS_AT_ONCE];
  const codes = CODES[count];
  for (let i = 0; i < codes.length; i++) codes[i] = all[i];
  return String.fromCharCode.apply(null, codes);
}

/**
 * One map's working copy. Each feature is kept twice: in its cell, to test and change a cell at once, and
 * in a plane with a bit for every cell, to find the few cells where a rule could match. Cells are numbered
 * down each column in turn, the order in which PuzzleScript moves things.
 */
export class Board {
  /** A rough count of the steps that play has taken here, which only grows. */
  work = 0;
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly cellWords: number;
  readonly planeWords: number;
  readonly cells: Int32Array;
  readonly planes: Int32Array;
  /** How many cells have each feature. */
  readonly counts: Int32Array;
  /** The features that any cell has, laid out as a cell. */
  readonly present: Int32Array;
  readonly columnOf: Int32Array;
  readonly rowOf: Int32Array;
  /** A plane that covers every cell with a movement. */
  readonly moving: Int32Array;

  private readonly objectWords: number;
  /** The objects' planes as the board was made. A snapshot holds only the words that differ from these. */
  private readonly base: Int32Array;
  /** Covers the objects whose planes differ from `base`. */
  private readonly touched: Int32Array;
  /** The snapshot of the objects as they stand, when it is known. */
  private held: string | null = '';

  constructor(features: Features, grid: Grid) {
    this.width = grid.width;
    this.height = grid.height;
    this.size = grid.width * grid.height;
    this.cellWords = features.words;
    this.objectWords = features.objectWords;
    this.planeWords = (this.size + 31) >> 5;
    this.cells = new Int32Array(this.size * this.cellWords);
    this.planes = new Int32Array(this.cellWords * 32 * this.planeWords);
    this.counts = new Int32Array(this.cellWords * 32);
    this.present = new Int32Array(this.cellWords);
    this.moving = new Int32Array(this.planeWords);
    this.touched = new Int32Array(this.objectWords);
    this.columnOf = new Int32Array(this.size).map((_, cell) => Math.floor(cell / grid.height));
    this.rowOf = new Int32Array(this.size).map((_, cell) => cell % grid.height);
    this.fill(grid);
    this.base = this.planes.slice(0, features.firstMovement * this.planeWords);
    this.touched.fill(0);
    this.held = '';
  }

  /** The only way that a cell changes. */
  flip(cell: number, word: number, bits: number): void {
    const { planes, counts, present, planeWords } = this;
    const value = (this.cells[cell * this.cellWords + word] ^= bits);
    if (word < this.objectWords) {
      this.touched[word] |= bits;
      this.held = null;
    } else this.moving[cell >> 5] |= 1 << cell;

    present[word] |= value;
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const feature = (word << 5) + 31 - Math.clz32(bit);
      planes[feature * planeWords + (cell >> 5)] ^= 1 << cell;
      if ((value & bit) !== 0) counts[feature]++;
      else if (--counts[feature] === 0) present[word] &= ~bit;
    }
  }

  has(cell: number, feature: number): boolean {
    return (this.cells[cell * this.cellWords + (feature >> 5)] & (1 << feature)) !== 0;
  }

  hasAny(cell: number, mask: Mask): boolean {
    for (let i = 0; i < mask.length; i += 2)
      if ((this.cells[cell * this.cellWords + mask[i]] & mask[i + 1]) !== 0) return true;
    return false;
  }

  add(cell: number, feature: number): void {
    if (!this.has(cell, feature)) this.flip(cell, feature >> 5, 1 << feature);
  }

  /** One word of the plane of cells that have any of the features or, with `together`, all of them. */
  planeWord(features: Int32Array, together: boolean, word: number): number {
    const { planes, planeWords } = this;
    let bits = together ? -1 : 0;
    if (together) for (let i = 0; i < features.length; i++) bits &= planes[features[i] * planeWords + word];
    else for (let i = 0; i < features.length; i++) bits |= planes[features[i] * planeWords + word];
    return bits;
  }

  stopAll(): void {
    const { moving, cells, cellWords } = this;
    for (let w = 0; w < moving.length; w++) {
      for (let rest = moving[w]; rest !== 0; rest &= rest - 1) {
        const cell = (w << 5) + lowestBit(rest);
        for (let word = this.objectWords; word < cellWords; word++)
          if (cells[cell * cellWords + word] !== 0) this.flip(cell, word, cells[cell * cellWords + word]);
      }
      moving[w] = 0;
    }
  }

  /** Equal exactly when the same objects stand in the same cells. */
  snapshot(): string {
    if (this.held !== null) return this.held;
    const { planes, base, touched, planeWords } = this;
    const codes = CODES[RECORDS_AT_ONCE];
    let parts: string[] | null = null;
    let n = 0;
    for (let word = 0; word < touched.length; word++) {
      for (let rest = touched[word]; rest !== 0; rest &= rest - 1) {
        const object = (word << 5) + lowestBit(rest);
        let differs = false;
        for (let w = 0, at = object * planeWords; w < planeWords; w++, at++) {
          const bits = planes[at];
          if (bits === base[at]) continue;
          differs = true;
          if (n === codes.length) {
            (parts ??= []).push(textOf(RECORDS_AT_ONCE));
            n = 0;
          }
          codes[n++] = object;
          codes[n++] = w;
          codes[n++] = bits & 0xffff;
          codes[n++] = bits >>> 16;
        }
        if (!differs) touched[word] &= ~(1 << object);
      }
    }
    const last = textOf(n / RECORD);
    this.work += 4 * (n + (parts?.length ?? 0) * codes.length);
    return (this.held = parts ? [...parts, last].join('') : last);
  }

  restore(snapshot: string): void {
    if (snapshot === this.held) return;
    const { planes, base, touched, planeWords } = this;
    for (let i = 0; i < snapshot.length; i += RECORD) {
      const object = snapshot.charCodeAt(i);
      touched[object >> 5] |= 1 << object;
    }
    let next = 0;
    for (let word = 0; word < touched.length; word++) {
      for (let rest = touched[word]; rest !== 0; rest &= rest - 1) {
        const object = (word << 5) + lowestBit(rest);
        for (let w = 0, at = object * planeWords; w < planeWords; w++, at++) {
          let wanted = base[at];
          if (
            next < snapshot.length &&
            snapshot.charCodeAt(next + 1) === w &&
            snapshot.charCodeAt(next) === object
          ) {
            wanted = snapshot.charCodeAt(next + 2) | (snapshot.charCodeAt(next + 3) << 16);
            next += RECORD;
          }
          for (let wrong = planes[at] ^ wanted; wrong !== 0; wrong &= wrong - 1)
            this.flip((w << 5) + lowestBit(wrong), word, 1 << object);
        }
      }
    }
    this.held = snapshot;
  }

  /** Makes the objects those of a grid of the board's size. */
  fill({ cells }: Grid): void {
    const wanted = new Int32Array(this.objectWords);
    for (let cell = 0; cell < this.size; cell++) {
      for (const object of cells[this.rowOf[cell] * this.width + this.columnOf[cell]])
        wanted[object >> 5] |= 1 << object;
      for (let word = 0; word < wanted.length; word++) {
        this.flip(cell, word, wanted[word] ^ this.cells[cell * this.cellWords + word]);
        wanted[word] = 0;
      }
    }
  }

  grid(): Grid {
    const { width, height } = this;
    const cells: number[][] = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const objects: number[] = [];
        for (let word = 0; word < this.objectWords; word++)
          for (let rest = this.cells[(x * height + y) * this.cellWords + word]; rest !== 0; rest &= rest - 1)
            objects.push((word << 5) + lowestBit(rest));
        cells.push(objects);
      }
    }
    return { width, height, cells };
  }
}
