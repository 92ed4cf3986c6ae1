/** Levels are twins at this similarity or more. */
export const TWIN_SIMILARITY = 0.9;

/** A sum of fractions that is exactly 0.9 on paper can come out a hair under it. */
const ROUNDING = 1e-9;

export function isTwin(similarity: number): boolean {
  return similarity >= TWIN_SIMILARITY - ROUNDING;
}

export interface Likeness {
  /** From 0 to 1, where 1 is the same puzzle. */
  readonly similarity: number;
  /** A sentence for the designer, true whichever of the two levels is named first. */
  readonly reason: string;
}

/** How a game tells that two levels are the same puzzle. A signature is plain data, computed once a level. */
export interface Twins<Level = unknown, Signature = unknown> {
  signature(level: Level): Signature;
  compare(a: Signature, b: Signature): Likeness;
  /** A cheap bound, asked of every pair. It may be false only where `compare` finds no twins. */
  mayBeTwins?(a: Signature, b: Signature): boolean;
}
