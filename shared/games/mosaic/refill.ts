import type { Rng } from '../../base/rng';
import type { Board } from './board';
import { MAX_SIZE } from './level';
import { ACROSS, countInColumn, FIRST_COLUMN, nthRow, shadowOf, STRIP_WIDTH } from './masks';
import type { Strip } from './strip';
import type { Color } from './types';

/** Draws are sorted into bins by their first eight bits. Nearly every bin gives one outcome throughout. */
const BIN_SHIFT = 24;
const BINS = 2 ** (32 - BIN_SHIFT);
const MIXED = 0xff;
/** A draw picks a place: one of the column's wanted targets, from the bottom up, or from here on one of the pool. */
const FIRST_OF_POOL = MAX_SIZE;
/** A column's menu has the colour of the target in each row, and then the pool's. */
const MENU_LENGTH = 16;
/** By a column's wanted rows and a place: the entry of its menu. */
const ENTRIES = new Uint8Array((FIRST_COLUMN + 1) * MENU_LENGTH);
for (let rows = 0; rows <= FIRST_COLUMN; rows++) {
  for (let place = 0; place < MENU_LENGTH; place++)
    ENTRIES[rows * MENU_LENGTH + place] = place < FIRST_OF_POOL ? nthRow(rows, place) : place;
}

/** Fills empty cells from the top. Guidance favours the colours of a column's unpainted targets. */
export class Refill {
  private readonly guidance: number;
  private readonly poolSize: number;
  /** By the number of wanted targets and the bin: its place. It saves a branch that cannot be guessed. */
  private readonly places = new Uint8Array((MAX_SIZE + 1) * BINS);
  /** One more than each colour, as the strips keep it. */
  private readonly menus: Uint8Array;

  constructor(
    { strips, rules, height }: Board,
    pool: readonly Color[],
    private readonly rng: Rng,
  ) {
    this.guidance = rules.guidance;
    this.poolSize = pool.length;
    this.menus = new Uint8Array(strips.length * STRIP_WIDTH * MENU_LENGTH);
    for (let x = 0; x < strips.length * STRIP_WIDTH; x++) {
      const strip = strips[Math.floor(x / STRIP_WIDTH)];
      for (let row = 0; row < height; row++)
        this.menus[x * MENU_LENGTH + row] = strip.targetAt((x % STRIP_WIDTH) * ACROSS + row) + 1;
      pool.forEach((color, i) => (this.menus[x * MENU_LENGTH + FIRST_OF_POOL + i] = color + 1));
    }
    for (let wanted = 0; wanted <= height; wanted++) {
      for (let bin = 0; bin < BINS; bin++) {
        const first = this.placeOf(bin * 2 ** BIN_SHIFT, wanted);
        const last = this.placeOf((bin + 1) * 2 ** BIN_SHIFT - 1, wanted);
        this.places[wanted * BINS + bin] = first === last ? first : MIXED;
      }
    }
  }

  fill(strip: Strip): void {
    let empty = strip.cells & ~strip.pieces();
    if (strip.blocked !== 0) empty &= ~shadowOf(strip.blocked);
    if (empty === 0) return;
    const { places, menus, rng } = this;
    const wanted = strip.unpainted & strip.guided;
    const firstMenu = strip.index * STRIP_WIDTH;
    let { color0, color1, color2 } = strip;
    for (; empty !== 0; empty &= empty - 1) {
      const bit = 31 - Math.clz32(empty & -empty);
      const column = (bit / ACROSS) | 0;
      const rows = (wanted >> (column * ACROSS)) & FIRST_COLUMN;
      const total = countInColumn(rows);
      const draw = rng.bits();
      let place = places[total * BINS + (draw >>> BIN_SHIFT)];
      if (place === MIXED) place = this.placeOf(draw, total);
      const digits = menus[(firstMenu + column) * MENU_LENGTH + ENTRIES[rows * MENU_LENGTH + place]];
      color0 |= (digits & 1) << bit;
      color1 |= ((digits >> 1) & 1) << bit;
      color2 |= (digits >> 2) << bit;
    }
    strip.color0 = color0;
    strip.color1 = color1;
    strip.color2 = color2;
  }

  /** One draw does for both choices: on either side of `chance`, it is still uniform. */
  private placeOf(bits: number, wanted: number): number {
    const draw = bits / 2 ** 32;
    const chance = wanted === 0 ? 0 : this.guidance;
    return draw < chance
      ? ((draw / chance) * wanted) | 0
      : FIRST_OF_POOL + ((((draw - chance) / (1 - chance)) * this.poolSize) | 0);
  }
}
