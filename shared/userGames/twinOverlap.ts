import { ROW, type Family, type Pieces } from './twinPieces';

/** How much of two levels' pieces is the same, once they are lined up and renamed as well as can be. */
export class Overlap {
  renamed = false;
  private sum = 0;
  private weights = 0;

  /** Each name weighs the square root of its pieces, so that fifty walls do not drown out three crates. */
  add(shared: number, pieces: number, names: number): void {
    const all = pieces - shared;
    if (all === 0) return;
    const weight = Math.sqrt(all * names);
    this.sum += (weight * shared) / all;
    this.weights += weight;
  }

  get share(): number {
    return this.weights === 0 ? 1 : Math.round((this.sum / this.weights) * 1e9) / 1e9;
  }
}

/** Families that only one of the two has count against them. */
export function overlapOf(
  a: Pieces,
  b: Pieces,
  sharedOf: (one: Family, other: Family, into: Overlap) => number,
): Overlap {
  const overlap = new Overlap();
  for (const [name, one] of a.families) {
    const other = b.families.get(name);
    overlap.add(
      other ? sharedOf(one, other, overlap) : 0,
      one.places.length + (other?.places.length ?? 0),
      Math.max(one.spellings.length, other?.spellings.length ?? 0),
    );
  }
  for (const [name, { places, spellings }] of b.families)
    if (!a.families.has(name)) overlap.add(0, places.length, spellings.length);
  return overlap;
}

/** No way of lining two families up shares more than this. */
export function mostShared(a: Family, b: Family): number {
  return Math.min(a.places.length, b.places.length);
}

/** What to add to the places of `a` to lay it over `b`: nothing, or what lines up a corner of their pieces. */
export function shiftsBetween({ bounds: a }: Pieces, { bounds: b }: Pieces): Set<number> {
  const columns = [b.x - a.x, b.x + b.width - a.x - a.width];
  const rows = [b.y - a.y, b.y + b.height - a.y - a.height];
  return new Set([0, ...rows.flatMap((y) => columns.map((x) => y * ROW + x))]);
}

/** The pieces that match under one renaming, which pairs names off, those that meet most often first. */
export function countShared(a: Family, b: Family, shift: number, into: Overlap): number {
  const names = b.spellings.length;
  const meetings = names === 1 && a.spellings.length === 1 ? undefined : new Map<number, number>();
  const by = a.onBoard ? shift : 0;
  let shared = 0;
  for (let i = 0, j = 0; i < a.places.length && j < b.places.length;) {
    const ahead = a.places[i] + by - b.places[j];
    if (ahead === 0 && !meetings) shared++;
    else if (ahead === 0 && meetings) {
      const pair = a.names[i] * names + b.names[j];
      meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
    }
    if (ahead <= 0) i++;
    if (ahead >= 0) j++;
  }
  if (!meetings) {
    into.renamed ||= shared > 0 && a.spellings[0] !== b.spellings[0];
    return shared;
  }
  const [usedInA, usedInB] = [new Set<number>(), new Set<number>()];
  for (const [pair, count] of [...meetings].sort((one, other) => other[1] - one[1])) {
    const [mine, theirs] = [Math.floor(pair / names), pair % names];
    if (usedInA.has(mine) || usedInB.has(theirs)) continue;
    usedInA.add(mine);
    usedInB.add(theirs);
    into.renamed ||= a.spellings[mine] !== b.spellings[theirs];
    shared += count;
  }
  return shared;
}

const SAMPLE = 32;

/** About how many places two families share, whatever their names. A large family is judged by a sample. */
export function estimateShared(a: Family, b: Family, shift: number): number {
  const stride = Math.ceil(a.places.length / SAMPLE);
  let shared = 0;
  for (let i = 0; i < a.places.length; i += stride) {
    const place = a.places[i] + (a.onBoard ? shift : 0);
    let [low, high] = [0, b.places.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (b.places[middle] < place) low = middle + 1;
      else high = middle;
    }
    if (b.places[low] === place) shared += stride;
  }
  return Math.min(shared, mostShared(a, b));
}
