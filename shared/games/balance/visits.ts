import { TRAY } from './mobile';
import { THINGS } from './moves';

/** Several times the longest attempt, 16 × 12 turns, so that probes are short and the table never fills. */
const TABLE_BITS = 10;
const TABLE_SIZE = 1 << TABLE_BITS;
const SLOT_BITS = 5;
const THINGS_PER_WORD = THINGS / 2;

/** How often each position has been reached. A position is two words, with five bits for each thing's place. */
export class Visits {
  private readonly lows = new Int32Array(TABLE_SIZE);
  private readonly highs = new Int32Array(TABLE_SIZE);
  private readonly counts = new Uint8Array(TABLE_SIZE);
  private low = 0;
  private high = 0;

  clear(): void {
    this.counts.fill(0);
  }

  /** Sets the position that `count` and `add` start from. */
  standAt(place: Int8Array): void {
    this.low = this.high = 0;
    for (let thing = 0; thing < THINGS; thing++) this.shift(thing, TRAY, place[thing]);
  }

  /** Changes that position by one thing. */
  shift(thing: number, from: number, to: number): void {
    const change = (from - TRAY) ^ (to - TRAY);
    if (thing < THINGS_PER_WORD) this.low ^= change << (thing * SLOT_BITS);
    else this.high ^= change << ((thing - THINGS_PER_WORD) * SLOT_BITS);
  }

  count(): number {
    return this.counts[this.entry()];
  }

  add(): void {
    const entry = this.entry();
    this.lows[entry] = this.low;
    this.highs[entry] = this.high;
    this.counts[entry]++;
  }

  private entry(): number {
    const { low, high } = this;
    let entry = (Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca6b)) >>> (32 - TABLE_BITS);
    while (this.counts[entry] > 0 && (this.lows[entry] !== low || this.highs[entry] !== high)) {
      entry = (entry + 1) & (TABLE_SIZE - 1);
    }
    return entry;
  }
}
