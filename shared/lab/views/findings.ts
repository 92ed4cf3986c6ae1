import { rankCorrelation, ranksOf } from '../../stats/rank';
import type { PlayerFilter } from '../players';
import type { Tables } from '../run';
import { funnel, type FunnelRow } from './funnel';

/** A wall's whole interval for drop-off lies above this share, and above a multiple of its neighbours'. */
export const LEAST_WALL = 0.02;
export const TIMES_THE_USUAL = 2;
export const NEIGHBOURS_EACH_SIDE = 5;
/** With fewer players, one or two who quit would make a wall. */
export const LEAST_REACHED = 20;
const PLANNED_ROLES = ['checkpoint', 'finale'];

export interface Wall extends FunnelRow {
  /** Its role is checkpoint or finale. */
  readonly planned: boolean;
  /** The median drop-off of the levels around it. */
  readonly usualDropOff: number;
}

/** The levels that lose far more players than those around them, the costliest first. */
export function walls(tables: Tables, filter: PlayerFilter = {}): Wall[] {
  const rows = funnel(tables, filter);
  const found = rows.flatMap((row, i) => {
    const around = rows.slice(Math.max(0, i - NEIGHBOURS_EACH_SIDE), i + NEIGHBOURS_EACH_SIDE + 1);
    const usualDropOff = median(around.flatMap((other) => (other === row ? [] : (other.dropOff ?? []))));
    const isWall =
      row.reached >= LEAST_REACHED &&
      row.intervals.dropOff.low > Math.max(LEAST_WALL, TIMES_THE_USUAL * usualDropOff);
    return isWall ? { ...row, planned: PLANNED_ROLES.includes(row.role), usualDropOff } : [];
  });
  return found.sort((a, b) => b.quit - a.quit);
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted.length === 0 ? 0 : (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** With fewer first attempts, a level's rank is mostly noise. */
export const LEAST_FIRST_TRIES = 20;
export const WORST_FITS = 5;

export interface FitPoint extends FunnelRow {
  readonly difficulty: number;
  readonly firstTry: number;
  /** Places in the ranking. Above 0, it plays harder than its score says. */
  readonly misfit: number;
}

export interface DifficultyFit {
  /** Of difficulty score and first-try rate, so −1 is a perfect fit. Null with too few levels to rank. */
  readonly correlation: number | null;
  readonly points: readonly FitPoint[];
  readonly worst: readonly FitPoint[];
}

export function difficultyFit(tables: Tables, filter: PlayerFilter = {}): DifficultyFit {
  const rows = funnel(tables, filter).filter(
    (row): row is FitPoint => row.difficulty !== null && row.firstTries >= LEAST_FIRST_TRIES,
  );
  const scores = rows.map(({ difficulty }) => difficulty);
  const rates = rows.map(({ firstTry }) => firstTry);
  const [byScore, byPlay] = [ranksOf(scores), ranksOf(rates.map((rate) => -rate))];
  const points = rows.map((row, i) => ({ ...row, misfit: byPlay[i] - byScore[i] }));
  const misfits = points.filter(({ misfit }) => Math.abs(misfit) >= 1);
  return {
    correlation: rows.length < 3 ? null : rankCorrelation(scores, rates),
    points,
    worst: misfits.sort((a, b) => Math.abs(b.misfit) - Math.abs(a.misfit)).slice(0, WORST_FITS),
  };
}
