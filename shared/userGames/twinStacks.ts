import { sameJson } from '../base/json';

/** The most pieces that may be out of place in stacks that are still laid over each other: one swap. */
const MOST_MISSES = 2;
/** A search that is not done after this many steps finds nothing. Only stacks that are nearly all alike need many. */
const MOST_STEPS = 20_000;
/** The search goes one call deeper for each piece. Larger boards match only as they are painted. */
const MOST_PIECES = 1000;

export interface StackSet {
  /** Those that hold something. Each comes after one with which it shares a letter, if it can. */
  readonly stacks: readonly string[];
  readonly pieces: number;
  /** For each letter, the heights at which it lies. Neither renaming nor the stacks' order changes them. */
  readonly heightsOf: ReadonlyMap<string, string>;
  /** Those heights alone, in order. */
  readonly heights: readonly string[];
}

export function stackSetOf(all: readonly string[]): StackSet {
  const waiting = all.filter((stack) => stack !== '');
  const stacks: string[] = [];
  const heights = new Map<string, number[]>();
  while (waiting.length > 0) {
    const known = waiting.map((stack) => [...stack].filter((letter) => heights.has(letter)).length);
    const [stack] = waiting.splice(known.indexOf(Math.max(...known)), 1);
    stacks.push(stack);
    [...stack].forEach((letter, height) => heights.set(letter, [...(heights.get(letter) ?? []), height]));
  }
  const heightsOf = new Map(
    [...heights].map(([letter, some]) => [letter, some.sort((a, b) => a - b).join()]),
  );
  return { stacks, heightsOf, pieces: stacks.join('').length, heights: [...heightsOf.values()].sort() };
}

/** A swap, or one piece moved or repainted, changes the heights of two letters at most. */
export function mayMatch(a: StackSet, b: StackSet): boolean {
  let shared = 0;
  for (let i = 0, j = 0; i < a.heights.length && j < b.heights.length;) {
    const [mine, theirs] = [a.heights[i], b.heights[j]];
    if (mine === theirs) shared++;
    if (mine <= theirs) i++;
    if (mine >= theirs) j++;
  }
  return Math.max(a.heights.length, b.heights.length) - shared <= MOST_MISSES;
}

/**
 * The pieces that match under the best pairing of stacks and one renaming of letters within their families.
 * It is 0 where more than a swap's worth would not.
 */
export function matchStacks(
  one: StackSet,
  other: StackSet,
  families: Readonly<Record<string, string>>,
): { shared: number; renamed: boolean } {
  const [a, b] = one.pieces >= other.pieces ? [one, other] : [other, one];
  if (sameJson(a.stacks.toSorted(), b.stacks.toSorted())) return { shared: a.pieces, renamed: false };
  if (a.pieces > MOST_PIECES) return { shared: 0, renamed: false };
  const partners = [...b.stacks.toSorted(), ...Array<string>(MOST_MISSES).fill('')];
  const taken = partners.map(() => false);
  const [names, named] = [new Map<string, string>(), new Set<string>()];
  let steps = 0;
  /** How many more letters may take a name that lies at other heights. */
  let misfits = 0;

  const pairFrom = (stack: number, misses: number): boolean => {
    if (stack === a.stacks.length) return true;
    return partners.some((partner, i) => {
      if (taken[i] || (i > 0 && partners[i - 1] === partner && !taken[i - 1])) return false;
      taken[i] = true;
      return matchFrom(stack, partner, 0, misses) || (taken[i] = false);
    });
  };
  const matchFrom = (stack: number, partner: string, height: number, misses: number): boolean => {
    if (misses < 0 || ++steps > MOST_STEPS) return false;
    if (height === a.stacks[stack].length) return pairFrom(stack + 1, misses);
    const [mine, theirs] = [a.stacks[stack][height], partner.charAt(height)];
    if (names.get(mine) === theirs) return matchFrom(stack, partner, height + 1, misses);
    const misfit = Number(a.heightsOf.get(mine) !== b.heightsOf.get(theirs));
    const isFree = theirs !== '' && !names.has(mine) && !named.has(theirs);
    if (isFree && misfit <= misfits && families[mine] === families[theirs]) {
      misfits -= misfit;
      names.set(mine, theirs);
      named.add(theirs);
      if (matchFrom(stack, partner, height + 1, misses)) return true;
      names.delete(mine);
      named.delete(theirs);
      misfits += misfit;
    }
    return matchFrom(stack, partner, height + 1, misses - 1);
  };

  for (let misses = 0; misses <= MOST_MISSES && mayMatch(a, b); misses++) {
    misfits = misses === 0 ? 0 : MOST_MISSES;
    if (pairFrom(0, misses))
      return { shared: a.pieces - misses, renamed: [...names].some(([from, to]) => from !== to) };
  }
  return { shared: 0, renamed: false };
}
