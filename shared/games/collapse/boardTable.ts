import { bitCount } from '../../base/numbers';
import { BLOCK, planeOf, type Board } from './board';
import { press } from './rules';
import type { Button } from './types';

const UNKNOWN = -1;
/** Totals are kept for the first planes: all blocks, then each colour. */
const TOTALS = 4;

/**
 * The distinct boards of one level, by number, and what each button does to each. Many move orders reach the
 * same board, and this is why a press is worked out once for all of them. Board 0 is the start.
 */
export class BoardTable {
  private size = 0;
  private readonly stored: Int32Array;
  private readonly totals: Int16Array;
  /** An open-addressed hash table of board numbers, never more than half full. */
  private readonly buckets: Int16Array;
  /** Indexed by `board * buttons.length + button`. */
  private readonly boardAfter: Int16Array;
  private readonly leftAfterPress: Int16Array;

  /** `bench` holds the start, and is then the board on which every press is worked out. */
  constructor(
    private readonly bench: Board,
    private readonly buttons: readonly Button[],
    capacity: number,
  ) {
    this.stored = new Int32Array(capacity * bench.bits.length);
    this.totals = new Int16Array(capacity * TOTALS);
    this.buckets = new Int16Array(2 << Math.ceil(Math.log2(capacity))).fill(UNKNOWN);
    this.boardAfter = new Int16Array(capacity * buttons.length).fill(UNKNOWN);
    this.leftAfterPress = this.boardAfter.slice();
    this.store();
  }

  left(board: number): number {
    return this.totals[board * TOTALS + BLOCK];
  }

  shown(board: number, button: number): number {
    const { color, count } = this.buttons[button];
    return Math.min(count, this.totals[board * TOTALS + planeOf(color)]);
  }

  after(board: number, button: number): number {
    const key = board * this.buttons.length + button;
    if (this.boardAfter[key] === UNKNOWN) {
      press(this.load(board), this.buttons[button]);
      this.boardAfter[key] = this.store();
    }
    return this.boardAfter[key];
  }

  /** For last moves, which are two in three: their boards are counted but not kept. */
  leftAfter(board: number, button: number): number {
    const key = board * this.buttons.length + button;
    if (this.leftAfterPress[key] === UNKNOWN) {
      press(this.load(board), this.buttons[button]);
      this.leftAfterPress[key] = this.count(BLOCK);
    }
    return this.leftAfterPress[key];
  }

  /** A copy that the caller may change. It lasts until the table is next used. */
  load(board: number): Board {
    const { stored, bench } = this;
    const { bits } = bench;
    for (let i = 0, from = board * bits.length; i < bits.length; i++) bits[i] = stored[from + i];
    return bench;
  }

  /** The number of the board on the bench, which is added if it is new. */
  private store(): number {
    const { buckets } = this;
    let bucket = this.hash() & (buckets.length - 1);
    for (; buckets[bucket] !== UNKNOWN; bucket = (bucket + 1) & (buckets.length - 1)) {
      if (this.isOnBench(buckets[bucket])) return buckets[bucket];
    }
    const board = this.size++;
    buckets[bucket] = board;
    this.stored.set(this.bench.bits, board * this.bench.bits.length);
    for (let plane = 0; plane < TOTALS; plane++) this.totals[board * TOTALS + plane] = this.count(plane);
    return board;
  }

  private hash(): number {
    const { bits } = this.bench;
    let hash = 0;
    for (let i = 0; i < bits.length; i++) hash = Math.imul((hash >>> 15) ^ hash ^ bits[i], 0x9e3779b1);
    return hash >>> 16;
  }

  private isOnBench(board: number): boolean {
    const { stored } = this;
    const { bits } = this.bench;
    for (let i = 0, from = board * bits.length; i < bits.length; i++) {
      if (bits[i] !== stored[from + i]) return false;
    }
    return true;
  }

  private count(plane: number): number {
    const { bits, planes } = this.bench;
    let total = 0;
    for (let i = plane; i < bits.length; i += planes) total += bitCount(bits[i]);
    return total;
  }
}
