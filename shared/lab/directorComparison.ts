import { listWords } from '../base/text';
import { timeInBand, type FlowBand } from '../directors/flowBand';
import {
  comparePaired,
  comparePairedProportions,
  meanInterval,
  momentsOf,
  type Difference,
} from '../stats/difference';
import { judged, type Contrast, type Outcome } from '../stats/groups';
import { wilson } from '../stats/wilson';
import { CHANGE_COLUMN } from './directorSteerer';
import { COMPARISON_ARMS as ARMS } from './prepare';
import type { Run } from './run';
import type { Slice } from './runner';
import { numbersOf } from './table';

export const MOST_COMPARISON_PLAYERS = 5000;
type ArmName = (typeof ARMS)[number];

export const COMPARED = {
  timeInBand: {
    label: 'Time in the flow band',
    meaning:
      'The share of a bot’s attempts after which its recent win rate was in the band, averaged over bots.',
    isShare: true,
  },
  completion: {
    label: 'Completion',
    meaning: 'The share of bots that cleared every level before their patience ended.',
    isShare: true,
  },
  levelsCleared: { label: 'Levels cleared', isShare: false },
};
export type Compared = keyof typeof COMPARED;

/** With its 95% interval. */
export type Estimate = Readonly<{ value: number; low: number; high: number }>;

/** The mean size of a change in the first and second half of each player's attempts, and their difference. */
export interface Changes extends Pick<Difference, 'difference' | 'low' | 'high'> {
  readonly early: number;
  readonly late: number;
  readonly trend: 'shrink' | 'grow' | 'uncertain' | 'none';
}

export interface ArmResult extends Readonly<Record<Compared, Estimate>> {
  readonly arm: ArmName;
  /** Null when fewer than two players stayed long enough. */
  readonly changes: Changes | null;
}

export interface DirectorComparison {
  readonly players: number;
  readonly seed: number;
  readonly band: FlowBand;
  readonly arms: readonly ArmResult[];
  /** The adaptive arm minus each of the others, player by player. Their outcomes allow for their number. */
  readonly differences: readonly (Difference &
    Pick<Contrast, 'holm' | 'outcome'> &
    Readonly<{ metric: Compared; against: ArmName }>)[];
  readonly verdict: string;
}

/** One entry for each player. The last two have only those who stayed for two windows, or for a campaign's length. */
type Samples = Record<Compared | 'early' | 'late', number[]>;

/** For a run that `prepareComparison` set up. */
export function comparisonOf({ record, tables }: Run): DirectorComparison {
  const { players, seed, levels } = record;
  const { band } = record.comparison!;
  return { players, seed, band, ...summariseArms(tables, band, levels.length) };
}

export function summariseArms(
  played: Slice,
  band: FlowBand,
  levels: number,
): Pick<DirectorComparison, 'arms' | 'differences' | 'verdict'> {
  const samples = samplesOf(played, band, levels);
  const arms = ARMS.map((arm): ArmResult => {
    const { timeInBand, completion, levelsCleared, early, late } = samples[arm];
    const { rate, low, high } = wilson(completion.filter(Boolean).length, completion.length);
    return {
      arm,
      timeInBand: meanOf(timeInBand, 1),
      completion: { value: rate, low, high },
      levelsCleared: meanOf(levelsCleared, levels),
      changes: changesOf(early, late),
    };
  });
  const tests = (Object.keys(COMPARED) as Compared[]).flatMap((metric) =>
    (['fixed', 'random'] as const).flatMap((against) => {
      const compare = metric === 'completion' ? comparePairedProportions : comparePaired;
      const test = compare(samples[against][metric], samples.adaptive[metric]);
      return test ? { metric, against, test } : [];
    }),
  );
  const differences = judged(tests).map(({ test, ...named }) => {
    // With few players, the t interval can reach past what is possible.
    const most = COMPARED[named.metric].isShare ? 1 : levels;
    return { ...named, ...test, low: Math.max(-most, test.low), high: Math.min(most, test.high) };
  });
  return { arms, differences, verdict: verdictOf(differences) };
}

/** Paired players' rows take the arms in turn, and each one's attempts follow the last one's. */
function samplesOf({ players, attempts }: Slice, band: FlowBand, levels: number): Record<ArmName, Samples> {
  const blank = (): Samples => ({ timeInBand: [], completion: [], levelsCleared: [], early: [], late: [] });
  const samples = { fixed: blank(), adaptive: blank(), random: blank() };
  const [counts, finished, cleared] = ['attempts', 'finished', 'levels_cleared'].map((name) =>
    numbersOf(players, name),
  );
  const [wins, changes] = ['won', CHANGE_COLUMN.name].map((name) => numbersOf(attempts, name));
  for (let row = 0, from = 0; row < players.length; from += counts[row++]) {
    const arm = samples[ARMS[row % ARMS.length]];
    const [half, to] = [counts[row] >> 1, from + counts[row]];
    arm.timeInBand.push(timeInBand(wins.subarray(from, to), band));
    arm.completion.push(finished[row]);
    arm.levelsCleared.push(cleared[row]);
    if (half < Math.min(band.window, levels >> 1) || half === 0) continue;
    arm.early.push(momentsOf(changes.subarray(from, from + half)).mean);
    arm.late.push(momentsOf(changes.subarray(to - half, to)).mean);
  }
  return samples;
}

function meanOf(values: readonly number[], most: number): Estimate {
  return { value: momentsOf(values).mean, ...meanInterval(values, most) };
}

function changesOf(early: readonly number[], late: readonly number[]): Changes | null {
  const found = comparePaired(early, late);
  if (!found) return null;
  const { control, treatment, difference, low, high } = found;
  const trend = control + treatment === 0 ? 'none' : high < 0 ? 'shrink' : low > 0 ? 'grow' : 'uncertain';
  return { early: control, late: treatment, difference, low, high, trend };
}

export function describeChanges(changes: Changes | null): string {
  if (!changes) return 'Too few attempts';
  if (changes.trend === 'none') return 'None';
  const trend = { shrink: 'shrinking', grow: 'growing', uncertain: 'uncertain' }[changes.trend];
  return `${changes.early.toFixed(3)} to ${changes.late.toFixed(3)}, ${trend}`;
}

function verdictOf(differences: DirectorComparison['differences']): string {
  const against = (metric: Compared, outcome: Outcome): string =>
    listWords(
      differences.filter((one) => one.metric === metric && one.outcome === outcome).map((one) => one.against),
      'and',
    );
  const clause = (arms: string, words: string): string[] => (arms ? [words.replace('…', arms)] : []);
  return [
    ...clause(against('timeInBand', 'higher'), 'The director keeps bots in the flow band for longer than ….'),
    ...clause(
      against('timeInBand', 'lower'),
      'The director keeps bots in the flow band for less time than ….',
    ),
    ...clause(
      against('timeInBand', 'uncertain'),
      'Against …, the difference in time in the flow band is uncertain.',
    ),
    ...clause(against('completion', 'higher'), 'More bots finish than under ….'),
    ...clause(against('completion', 'lower'), 'Fewer bots finish than under ….'),
  ].join(' ');
}

/** A figure of the comparison as text: a share in per cent, or its difference in points. */
export function showCompared(metric: Compared, value: number, isDifference = false): string {
  const { isShare } = COMPARED[metric];
  const digits = (Math.abs(value) * (isShare ? 100 : 1)).toFixed(1);
  if (isDifference) return `${value < 0 ? '−' : '+'}${digits}`;
  return isShare ? `${digits}%` : digits;
}
