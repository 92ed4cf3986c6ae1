export type Key = string | number;

type Numbers = Int32Array | Uint16Array | Uint8Array | Float64Array;

/** The same array if it has an entry `index`, or else a longer copy. */
export function withRoom<Kind extends Numbers>(array: Kind, index: number): Kind {
  if (index < array.length) return array;
  const longer = new (array.constructor as new (length: number) => Kind)(
    Math.max(index + 1, 2 * array.length),
  );
  longer.set(array);
  return longer;
}

export const ABSENT = -1;
const [TEXT, NUMBER] = [1, 2];

const mix = (hash: number, unit: number): number => {
  const product = Math.imul(hash ^ unit, 0x9e3779b1);
  return product ^ (product >>> 15);
};

/**
 * Numbers a game's keys from 0. It holds them in typed arrays: millions of keys in a `Map` take several times the
 * memory, and the garbage collector walks through all of them again and again.
 */
export class KeyTable {
  size = 0;
  /** Pairs of a hash and a key's number plus 1. */
  private slots = new Int32Array(512);
  /** Each key is a unit that tells text from a number, and then its own units. */
  private units = new Uint16Array(1024);
  private starts = new Int32Array(256);
  private readonly number = new Float64Array(1);
  private readonly numberUnits = new Uint16Array(this.number.buffer);
  /** Of the key that was last looked for, which is spelt out after those that are kept. */
  private end = 0;
  private hash = 0;
  private slot = 0;

  get bytes(): number {
    return this.slots.byteLength + this.units.byteLength + this.starts.byteLength;
  }

  /** The key's number, or `ABSENT`. Guessing it as `likely` saves a read from a table too large for the cache. */
  find(key: Key, likely = ABSENT): number {
    const start = this.starts[this.size];
    const hash = (this.hash =
      typeof key === 'string' ? this.spellText(key, start) : this.spellNumber(key, start));
    if (likely !== ABSENT && this.isSpelt(likely)) return likely;
    const { slots } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const index = slots[slot + 1] - 1;
      if (index === ABSENT) {
        this.slot = slot;
        return ABSENT;
      }
      if (slots[slot] === hash && this.isSpelt(index)) return index;
    }
  }

  /** Keeps the key that `find` has just missed, and gives its number. */
  addMissed(): number {
    this.slots[this.slot] = this.hash;
    this.slots[this.slot + 1] = ++this.size;
    if (this.size === this.starts.length) this.starts = withRoom(this.starts, this.size);
    this.starts[this.size] = this.end;
    if (this.size > 0.35 * this.slots.length) this.grow();
    return this.size - 1;
  }

  /** Whether this is the key that was last spelt out. */
  private isSpelt(index: number): boolean {
    const { units, starts, end } = this;
    let i = starts[this.size];
    let kept = starts[index];
    if (starts[index + 1] - kept !== end - i) return false;
    for (; i < end; i++) if (units[i] !== units[kept++]) return false;
    return true;
  }

  /** Spells the key out from `start`, and gives its hash. */
  private spellText(key: string, start: number): number {
    const { length } = key;
    const units = this.begin(TEXT, start, length);
    let hash = TEXT;
    for (let i = 0; i < length; i++) hash = mix(hash, (units[start + 1 + i] = key.charCodeAt(i)));
    return hash;
  }

  private spellNumber(key: number, start: number): number {
    const { numberUnits } = this;
    const units = this.begin(NUMBER, start, numberUnits.length);
    // Adding 0 turns -0 into 0.
    this.number[0] = key + 0;
    let hash = NUMBER;
    for (let i = 0; i < numberUnits.length; i++) hash = mix(hash, (units[start + 1 + i] = numberUnits[i]));
    return hash;
  }

  private begin(kind: number, start: number, length: number): Uint16Array {
    if (start + length >= this.units.length) this.units = withRoom(this.units, start + length);
    this.units[start] = kind;
    this.end = start + 1 + length;
    return this.units;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
