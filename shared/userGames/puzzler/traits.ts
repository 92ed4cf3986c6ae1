/** What makes one puzzler differ from another. */
export type Traits = Readonly<{
  /** It sees the way on with this chance, multiplied by itself for each step that is still needed. */
  skill: number;
  /** The moves that it wastes before it gives up, on average. */
  patience: number;
}>;

export const PUZZLER = 'puzzler';

/** Fitted to people's play of one game; docs/reference/puzzler.md has the method and the agreement. */
export const USUAL_TRAITS: Traits = { skill: 0.87, patience: 140 };

/** The query that gives a level's win rate under each of a list of traits, or null. */
export const WIN_RATES = 'puzzlerWinRates';

export const MOST_PATIENCE = 1000;

/** What a game's puzzler file holds. */
export interface FittedTraits {
  readonly traits: Traits;
  /** All that were ever kept there. People's results from those times are still of the same levels. */
  readonly history: readonly Traits[];
}

export function puzzlerFileOf(gameFile: string): string {
  return gameFile.replace(/\.[^.]+$/, '.puzzler.json');
}

export function isPuzzlerFile(path: string): boolean {
  return /^games\/[^/]+\.puzzler\.json$/.test(path);
}
