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
  /** For each letter, the heights at which it lies; in order. Neither renaming nor the stacks' order changes it. */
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
  return {
    stacks,
    pieces: stacks.join('').length,
    heights: [...heights.values()].map((some) => some.sort((a, b) => a - b).join()).sort(),
  };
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
  familyOf: (letter: string) => string,
): { shared: number; renamed: boolean } {
  const [a, b] = one.pieces >= other.pieces ? [one, other] : [other, one];
  if ([...a.stacks].sort().join(' ') === [...b.stacks].sort().join(' '))
    return { shared: a.pieces, renamed: false };
  if (a.pieces > MOST_PIECES) return { shared: 0, renamed: false };
  const partners = [...b.stacks, ...Array<string>(MOST_MISSES).fill('')];
  const taken = partners.map(() => false);
  const [names, named] = [new Map<string, string>(), new Set<string>()];
  let steps = 0;

  const pairFrom = (stack: number, misses: number): boolean => {
    if (stack === a.stacks.length) return true;
    return partners.some((partner, i) => {
      if (taken[i] || partners.some((same, j) => j < i && !taken[j] && same === partner)) return false;
      taken[i] = true;
      return matchFrom(stack, partner, 0, misses) || (taken[i] = false);
    });
  };
  const matchFrom = (stack: number, partner: string, height: number, misses: number): boolean => {
    if (misses < 0 || ++steps > MOST_STEPS) return false;
    if (height === a.stacks[stack].length) return pairFrom(stack + 1, misses);
    const [mine, theirs] = [a.stacks[stack][height], partner.charAt(height)];
    if (names.get(mine) === theirs) return matchFrom(stack, partner, height + 1, misses);
    if (theirs !== '' && !names.has(mine) && !named.has(theirs) && familyOf(mine) === familyOf(theirs)) {
      names.set(mine, theirs);
      named.add(theirs);
      if (matchFrom(stack, partner, height + 1, misses)) return true;
      names.delete(mine);
      named.delete(theirs);
    }
    return matchFrom(stack, partner, height + 1, misses - 1);
  };

  for (let misses = 0; misses <= MOST_MISSES && mayMatch(a, b); misses++) {
    if (pairFrom(0, misses))
      return { shared: a.pieces - misses, renamed: [...names].some(([from, to]) => from !== to) };
  }
  return { shared: 0, renamed: false };
}
