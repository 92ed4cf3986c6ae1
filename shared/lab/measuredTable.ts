import { formatCount, percent } from '../base/text';
import type { Profile, Rate } from '../core/bots';
import type { Game, Plan } from '../core/game';
import type { Params } from '../core/sim';
import type { Director, Input } from '../directors/director';
import { DIFFICULTY } from '../directors/knobs';
import { knobMisfit, signalsOf } from '../directors/player';
import { own, type Row } from '../directors/run';
import { DIRECTOR_FORMAT } from '../directors/schema';
import { showValue, tidy, type RowFinding } from '../directors/table';
import { comparePaired, momentsOf } from '../stats/difference';
import { wilson } from '../stats/wilson';
import { LabRefused } from './limits';
import type { PlayPlan } from './plan';
import { defaultSettings } from './settings';
import { playAll, type LaneOptions } from './simulate';
import { numbersOf } from './table';

export const TABLE_RUNS = 100;
export const MOST_TABLE_RUNS = 5000;
const MOST_ROWS = 100;

type TableRow = Pick<Row, 'inputs' | 'outputs'>;

export interface TableTask {
  readonly game: Game;
  readonly level: unknown;
  readonly plan: Plan;
  readonly director: Director;
  readonly rows: readonly TableRow[];
  /** For each profile and row. */
  readonly runs: number;
  readonly seed: number;
}

export interface MeasuredTable {
  readonly runs: number;
  readonly profiles: readonly Profile[];
  /** For each row, by profile. */
  readonly rates: readonly Readonly<Record<string, Rate>>[];
  /** Each has the row that is not harder, and then the one that it was held against. */
  readonly findings: readonly RowFinding[];
}

/** The input that picks a preset. The game's signals describe the player, so they are no scale of difficulty. */
function scaleOf({ inputs }: Director, game: Game): Input | undefined {
  const chosen = inputs.filter(({ name, values }) => values && !Object.hasOwn(signalsOf(game), name));
  return chosen.find(({ name, label }) => /difficulty/i.test(name + label)) ?? chosen.at(0);
}

/** It turns the game's knobs, by a choice of the designer's and nothing that a player does. */
export function isPresetTable(director: Director, game: Game): boolean {
  const readsPlayer = director.inputs.some(({ name }) => Object.hasOwn(signalsOf(game), name));
  return (
    !readsPlayer && director.inputs.length === 1 && !!scaleOf(director, game) && !knobMisfit(director, game)
  );
}

/** Every profile makes one attempt on each seed under each row. Null if cancelled. Throws `LabRefused`. */
export async function measureTable(task: TableTask, options: LaneOptions): Promise<MeasuredTable | null> {
  const { game, level, rows, runs } = task;
  if (rows.length > MOST_ROWS)
    throw new LabRefused(
      `The table has ${formatCount(rows.length)} rows, and bots measure ${MOST_ROWS}. List fewer "values".`,
    );
  if (game.bots.canPlay?.(level) === false)
    throw new LabRefused('The level has an error that keeps bots from playing it.');
  const keys = rows.map(({ outputs }) => Object.values(outputs).map(tidy).join());
  const distinct = [...new Set(keys)];
  const settings = distinct.map((key) => rows[keys.indexOf(key)].outputs);
  const { profiles } = game.bots;
  /** By profile, row and seed. */
  const wins: number[][][] = [];
  for (const [i, profile] of profiles.entries()) {
    const onProgress = (share: number): void => options.onProgress?.((i + share) / profiles.length);
    const played = await playAll(planFor(task, profile, settings), { ...options, onProgress });
    if (!played) return null;
    const [won, continued] = ['won', 'continued'].map((name) => numbersOf(played.attempts, name));
    wins.push(
      keys.map((key) =>
        Array.from({ length: runs }, (_, run) => {
          const at = run * distinct.length + distinct.indexOf(key);
          return continued[at] ? 0 : won[at];
        }),
      ),
    );
  }
  const rates = rows.map((_, row) =>
    Object.fromEntries(profiles.map(({ id }, i) => [id, wilson(wins[i][row].filter(Boolean).length, runs)])),
  );
  const pooled = rows.map((_, row) =>
    Array.from({ length: runs }, (_, run) => momentsOf(wins.map((one) => one[row][run])).mean),
  );
  return { runs, profiles, rates, findings: notHarder(task, pooled) };
}

/** A row's settings are a director that never changes, so that knobs are turned where the bots run. */
function planFor({ game, level, plan, runs, seed }: TableTask, only: Profile, settings: Params[]): PlayPlan {
  const shares = Object.fromEntries(game.bots.profiles.map(({ id }) => [id, Number(id === only.id)]));
  const arms = settings.map((outputs, i) => ({
    name: String(i),
    economy: defaultSettings(game).economy,
    population: { shares, patience: { min: 1, max: 1 } },
    stages: [{ number: 1, endsChapter: false, level, plan, knobs: {} }],
    director: {
      format: DIRECTOR_FORMAT,
      outputs: Object.entries(outputs).map(([name, value]) => ({ name, value })),
    },
  }));
  return { game: game.id, seed, players: runs, arms, assignment: { kind: 'paired' } };
}

/** Holds each row against the hardest of those below it. `wins` has the profiles' mean, by row and seed. */
function notHarder({ game, director, rows }: TableTask, wins: readonly number[][]): RowFinding[] {
  const scale = scaleOf(director, game);
  const ranked = rows.map(({ inputs, outputs }, index) => ({
    index,
    rank: scale ? inputs[scale.name] : (own(outputs, DIFFICULTY) ?? NaN),
    // A scale orders only rows whose other inputs agree.
    group: scale ? JSON.stringify({ ...inputs, [scale.name]: 0 }) : '',
    rate: tidy(momentsOf(wins[index]).mean),
  }));
  const named = ({ index, rank }: (typeof ranked)[number]): string =>
    `${index + 1} (${scale?.name ?? DIFFICULTY} ${showValue(rank)})`;
  return ranked.flatMap((row) => {
    const hardest = ranked
      .filter(({ rank, group }) => group === row.group && rank < row.rank)
      .sort((a, b) => a.rate - b.rate || b.rank - a.rank)
      .at(0);
    if (!hardest || row.rate < hardest.rate) return [];
    const isSure = comparePaired(wins[hardest.index], wins[row.index])!.low > 0;
    const evidence =
      row.rate === hardest.rate
        ? `bots win ${percent(row.rate)} of both.`
        : `bots win ${percent(row.rate)} against ${percent(hardest.rate)}.${isSure ? '' : ' Chance could explain that gap.'}`;
    return {
      code: 'not-harder',
      message: `Row ${named(row)} is not harder than row ${named(hardest)}: ${evidence}`,
      rows: [row.index, hardest.index],
    };
  });
}

export function showRate({ rate, low, high }: Rate): [rate: string, interval: string] {
  return [percent(rate), `${Math.round(low * 100)} to ${percent(high)}`];
}

export function measuredNote({ runs }: MeasuredTable): string {
  return `Each bot made ${formatCount(runs)} attempts under each row, on the same seeds. Intervals are 95%. These are not measurements of people.`;
}

export function ratesAsCells({ rates }: MeasuredTable): Params[] {
  return rates.map((row) =>
    Object.fromEntries(
      Object.entries(row).flatMap(([id, one]) =>
        (['rate', 'low', 'high'] as const).map((key) => [`${id}_${key}`, one[key]]),
      ),
    ),
  );
}
