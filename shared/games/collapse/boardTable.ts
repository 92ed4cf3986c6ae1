import { bitCount } from '../../base/numbers';
import { BLOCK, BLUE, Board, RED, YELLOW } from './board';
import { leftAfter, press } from './rules';
import type { Button, CollapseLevel } from './types';

const UNKNOWN = -1;
/** Totals are kept for the first planes: all blocks, then each colour. */
export const TOTALS = 4;

/**
 * The distinct boards of one level, by number, and what each button does to each. Many move orders reach the
 * same board, and this is why a press is worked out once for all of them. Board 0 is the start.
 */
export class BoardTable {
  /** At `board * TOTALS + plane`. A colour is counted only as far as the highest button. */
  readonly totals: Int16Array;
  private size = 0;
  private readonly buttons: readonly Button[];
  private readonly highestCount: number;
  /** The board on which every press is worked out. */
  private readonly bench: Board;
  /** The bench's bits and then every board's, in one array so that a single call copies a board. */
  private readonly memory: Int32Array;
  private readonly boardLength: number;
  private readonly hashes: Int32Array;
  /** An open-addressed hash table of board numbers, never more than half full. */
  private readonly buckets: Int16Array;
  /** Indexed by `board * buttons.length + button`. */
  private readonly boardAfter: Int16Array;
  private readonly leftAfterPress: Int16Array;

  constructor(level: CollapseLevel, traced: boolean, capacity: number) {
    this.buttons = level.buttons;
    this.highestCount = Math.max(0, ...level.buttons.map(({ count }) => count));
    this.bench = new Board(level, traced, capacity);
    this.memory = new Int32Array(this.bench.bits.buffer);
    this.boardLength = this.bench.planes * this.bench.height;
    this.totals = new Int16Array(capacity * TOTALS);
    this.hashes = new Int32Array(capacity);
    this.buckets = new Int16Array(2 << Math.ceil(Math.log2(capacity))).fill(UNKNOWN);
    this.boardAfter = new Int16Array(capacity * level.buttons.length).fill(UNKNOWN);
    this.leftAfterPress = this.boardAfter.slice();
    this.store();
  }

  after(board: number, button: number): number {
    const key = board * this.buttons.length + button;
    const known = this.boardAfter[key];
    if (known !== UNKNOWN) return known;
    press(this.load(board), this.buttons[button]);
    return (this.boardAfter[key] = this.store());
  }

  /** For last moves, which are two in three: their boards are counted but not kept. */
  leftAfter(board: number, button: number): number {
    const key = board * this.buttons.length + button;
    const known = this.leftAfterPress[key];
    if (known !== UNKNOWN) return known;
    return (this.leftAfterPress[key] = leftAfter(this.load(board), this.buttons[button]));
  }

  /** A copy that the caller may change. It lasts until the table is next used. */
  load(board: number): Board {
    const { bench } = this;
    const start = this.startOf(board);
    this.memory.copyWithin(0, start, start + this.boardLength);
    bench.left = this.totals[board * TOTALS + BLOCK];
    // Only the start can have loose blocks.
    bench.settledFrom = board === 0 ? bench.height : 0;
    return bench;
  }

  private startOf(board: number): number {
    return this.bench.bits.length + board * this.boardLength;
  }

  /** The number of the board on the bench, which is added if it is new. */
  private store(): number {
    const { buckets, hashes, totals, bench } = this;
    const hash = hashOf(bench);
    const last = buckets.length - 1;
    let bucket = (hash >>> 16) & last;
    for (; buckets[bucket] !== UNKNOWN; bucket = (bucket + 1) & last) {
      const board = buckets[bucket];
      if (hashes[board] === hash && isCopy(bench, this.memory, this.startOf(board))) return board;
    }
    const board = this.size++;
    buckets[bucket] = board;
    hashes[board] = hash;
    this.memory.copyWithin(this.startOf(board), 0, this.boardLength);
    totals[board * TOTALS + BLOCK] = bench.left;
    for (let plane = RED; plane <= YELLOW; plane++)
      totals[board * TOTALS + plane] = countUpTo(bench, plane, this.highestCount);
    return board;
  }
}

/** The sum stays under 2^30, where even code that V8 has not optimised needs no boxed numbers. */
function hashOf({ bits, height }: Board): number {
  let hash = 0;
  for (let y = 0; y < height; y++) {
    const blocks = bits[y];
    const red = blocks & bits[RED * height + y];
    const blue = blocks & bits[BLUE * height + y];
    const yellow = blocks & bits[YELLOW * height + y];
    hash = (((hash & 0xffffff) * 29) ^ (hash >> 13)) + red + 5 * blue + 11 * yellow;
  }
  return Math.imul(hash, 0x9e3779b1);
}

function isCopy({ bits, height, planes }: Board, memory: Int32Array, start: number): boolean {
  const end = planes * height;
  for (let y = 0; y < height; y++) {
    const blocks = bits[y];
    if (blocks !== memory[start + y]) return false;
    if (blocks === 0) continue;
    let differs = 0;
    for (let at = height + y; at < end; at += height) differs |= bits[at] ^ memory[start + at];
    if ((differs & blocks) !== 0) return false;
  }
  return true;
}

function countUpTo({ bits, height }: Board, plane: number, enough: number): number {
  let total = 0;
  for (let y = 0; y < height && total < enough; y++) total += bitCount(bits[y] & bits[plane * height + y]);
  return total;
}
