import type { Rate } from '../../core/bots';
import { wilson } from '../../stats/wilson';
import { chosenPlayers, eachAttempt, ratio, type PlayerFilter } from '../players';
import type { Tables } from '../run';
import { columnOf, numbersOf, rowsOf } from '../table';

/** A row of the `levels` table. */
export type LevelFacts = Readonly<{
  level: number;
  file: string;
  name: string;
  chapter: string | null;
  role: string;
  target: number | null;
  difficulty: number | null;
}>;

const COUNTS = [
  'reached',
  'quit',
  'firstTries',
  'firstWins',
  'attempts',
  'clears',
  'losses',
  'nearMisses',
] as const;
/** `firstTries` leaves out first attempts whose outcome is unknown. */
type Counts = Record<(typeof COUNTS)[number], number>;

/** A figure is null when there is nothing to divide by. */
export interface FunnelRow extends LevelFacts, Readonly<Counts> {
  /** Over all starters. */
  readonly reach: number | null;
  /** These two are over those who reached the level. */
  readonly dropOff: number | null;
  readonly firstTry: number | null;
  /** All attempts, those of quitters too, over clears. */
  readonly attemptsPerClear: number | null;
  readonly nearMissShare: number | null;
  /** The shares again, with their 95% intervals. */
  readonly intervals: Readonly<Record<'reach' | 'dropOff' | 'firstTry' | 'nearMissShare', Rate>>;
}

export function levelsOf({ levels }: Tables): LevelFacts[] {
  return rowsOf(levels) as unknown as LevelFacts[];
}

/** One row for each level, in order. */
export function funnel(tables: Tables, filter: PlayerFilter = {}): FunnelRow[] {
  const { players, attempts } = tables;
  const levels = levelsOf(tables);
  const counts = levels.map(() => Object.fromEntries(COUNTS.map((key) => [key, 0])) as Counts);
  const chosen = chosenPlayers(players, filter);
  const [level, number, won, near] = ['level', 'attempt_no', 'won', 'near_miss'].map((name) =>
    numbersOf(attempts, name),
  );
  eachAttempt(tables, chosen, (row) => {
    const at = counts[level[row] - 1];
    at.attempts++;
    if (won[row] === 1) at.clears++;
    if (won[row] === 0) at.losses++;
    if (near[row] === 1) at.nearMisses++;
    if (number[row] !== 1) return;
    at.reached++;
    if (won[row] >= 0) at.firstTries++;
    if (won[row] === 1) at.firstWins++;
  });
  let starters = 0;
  numbersOf(players, 'stopped_at_level').forEach((stop, row) => {
    starters += chosen[row];
    if (chosen[row] && stop > 0) counts[stop - 1].quit++;
  });
  return counts.map((at, i) => ({
    ...levels[i],
    ...at,
    reach: ratio(at.reached, starters),
    dropOff: ratio(at.quit, at.reached),
    firstTry: ratio(at.firstWins, at.firstTries),
    attemptsPerClear: ratio(at.attempts, at.clears),
    nearMissShare: ratio(at.nearMisses, at.losses),
    intervals: {
      reach: wilson(at.reached, starters),
      dropOff: wilson(at.quit, at.reached),
      firstTry: wilson(at.firstWins, at.firstTries),
      nearMissShare: wilson(at.nearMisses, at.losses),
    },
  }));
}

/** The values that a filter can take in this run. */
export function valuesOf({ players }: Tables, column: 'profile' | 'source' | 'ab_group'): string[] {
  return (columnOf(players, column).labels ?? []).toSorted();
}

/** Any view, once for each profile that played. */
export function byProfile<View>(
  tables: Tables,
  view: (tables: Tables, filter: PlayerFilter) => View,
  filter: PlayerFilter = {},
): { readonly profile: string; readonly view: View }[] {
  return valuesOf(tables, 'profile').map((profile) => ({
    profile,
    view: view(tables, { ...filter, profile }),
  }));
}

export interface Overview {
  readonly players: number;
  readonly attempts: number;
  readonly finished: Rate;
  /** Means over the players. */
  readonly levelsCleared: number | null;
  readonly earned: number | null;
  readonly spent: number | null;
}

export function overview({ players }: Tables, filter: PlayerFilter = {}): Overview {
  const chosen = chosenPlayers(players, filter);
  const count = chosen.reduce((total, one) => total + one, 0);
  const sum = (name: string): number => {
    const values = numbersOf(players, name);
    return chosen.reduce((total, one, row) => total + (one * values[row] || 0), 0);
  };
  return {
    players: count,
    attempts: sum('attempts'),
    finished: wilson(sum('finished'), count),
    levelsCleared: ratio(sum('levels_cleared'), count),
    earned: ratio(sum('earned'), count),
    spent: ratio(sum('spent'), count),
  };
}
