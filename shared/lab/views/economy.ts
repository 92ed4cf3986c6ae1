import type { Rate } from '../../core/bots';
import { OFFER_COLUMN } from '../../core/campaignRules';
import { settled } from '../../stats/target';
import { wilson } from '../../stats/wilson';
import { chosenPlayers, eachAttempt, ratio, type PlayerFilter } from '../players';
import type { Tables } from '../run';
import { findColumn, numbersOf } from '../table';
import { levelsOf } from './funnel';

export interface ChapterEconomy {
  readonly chapter: string | null;
  readonly firstLevel: number;
  /** Those who made an attempt in the chapter. The last three figures are means over them. */
  readonly players: number;
  readonly earned: number;
  readonly spent: number;
  readonly earnedPerPlayer: number | null;
  readonly spentPerPlayer: number | null;
  /** What they hold on leaving the chapter, or on quitting in it. */
  readonly heldPerPlayer: number | null;
}

/** One row for each chapter, in order. */
export function economy(tables: Tables, filter: PlayerFilter = {}): ChapterEconomy[] {
  const { players, attempts } = tables;
  const levels = levelsOf(tables);
  const chapters = [...new Set(levels.map(({ chapter }) => chapter))];
  const chapterOf = levels.map(({ chapter }) => chapters.indexOf(chapter));
  const sums = chapters.map(() => ({
    earned: 0,
    spent: 0,
    came: new Uint8Array(players.length),
    kept: new Float64Array(players.length),
  }));
  const [level, earned, spent] = ['level', 'earned', 'spent'].map((name) => numbersOf(attempts, name));
  eachAttempt(tables, chosenPlayers(players, filter), (row, player) => {
    const at = sums[chapterOf[level[row] - 1]];
    const [gain, cost] = [earned[row] || 0, spent[row] || 0];
    at.earned += gain;
    at.spent += cost;
    at.came[player] = 1;
    at.kept[player] += gain - cost;
  });
  const held = new Float64Array(players.length);
  return sums.map(({ earned, spent, came, kept }, i) => {
    kept.forEach((amount, player) => (held[player] += amount));
    const count = came.reduce((total, one) => total + one, 0);
    return {
      chapter: chapters[i],
      firstLevel: chapterOf.indexOf(i) + 1,
      players: count,
      earned,
      spent,
      earnedPerPlayer: ratio(earned, count),
      spentPerPlayer: ratio(spent, count),
      heldPerPlayer: ratio(
        held.reduce((total, amount, player) => total + amount * came[player], 0),
        count,
      ),
    };
  });
}

export const BANDS = 20;

/** The continues taken at a progress from `from` up to, but not including, `to`. `runs` counts them. */
export type ContinueBand = Rate & Readonly<{ from: number; to: number }>;

/** How often a continue saved the attempt, in bands of five points. Bands with none are left out. */
export function continues(tables: Tables, filter: PlayerFilter = {}): ContinueBand[] {
  const { players, attempts } = tables;
  const offer = findColumn(attempts, OFFER_COLUMN.name)?.values;
  if (!offer) return [];
  const [continued, won] = [numbersOf(attempts, 'continued'), numbersOf(attempts, 'won')];
  const bands = Array.from({ length: BANDS }, () => ({ wins: 0, runs: 0 }));
  eachAttempt(tables, chosenPlayers(players, filter), (row) => {
    if (continued[row] !== 1 || Number.isNaN(won[row] + offer[row])) return;
    const band = bands[Math.max(0, Math.min(BANDS - 1, Math.floor(settled(offer[row] * BANDS))))];
    band.runs++;
    band.wins += won[row];
  });
  return bands.flatMap(({ wins, runs }, i) =>
    runs === 0 ? [] : { from: i / BANDS, to: (i + 1) / BANDS, ...wilson(wins, runs) },
  );
}
