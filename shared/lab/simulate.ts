import { feedLanes } from '../core/lanes';
import { formatCount } from '../core/text';
import { nameOf, planOf } from '../level/envelope';
import type { PlayPlan } from './plan';
import type { Prepared } from './prepare';
import { LabRefused, LEVEL_COLUMNS, type Run, type RunNote } from './run';
import type { Slice } from './runner';
import type { LabLane, Survey } from './service';
import { concatTables, tableOf, type Table } from './table';

export interface LaneOptions {
  readonly lanes: readonly LabLane[];
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly cancelled?: () => boolean;
}

export interface SimulateOptions extends LaneOptions {
  readonly date: string;
}

/** Levels to play in a slice, over all its players: about a tenth of a second of work. */
const LEVELS_PER_SLICE = 1500;
const MOST_PLAYERS_PER_SLICE = 250;
/** The tables of this many take about 600 MB, and twice that while they are joined. */
const MOST_ATTEMPTS = 20_000_000;

let tasks = 0;

/** The tables do not depend on which lane played whom. Null if cancelled. Throws `LabRefused`. */
export async function simulate(prepared: Prepared, options: SimulateOptions): Promise<Run | null> {
  const { record, plan, levels, trials } = prepared;
  const surveyed = [...levels.map(({ document }) => ({ document })), ...trials];
  const surveys = await shareOut(surveyed.length, { ...options, onProgress: undefined }, (lane, i) =>
    lane.survey(plan.game, surveyed[i]),
  );
  if (!surveys) return null;
  const notes = [...record.notes, ...notesOf(prepared, surveys)];
  const played = await playAll(plan, options);
  if (!played) return null;
  return {
    record: { ...record, date: options.date, notes },
    tables: { ...played, levels: levelTable(prepared, surveys) },
  };
}

export async function playAll(plan: PlayPlan, options: LaneOptions): Promise<Slice | null> {
  const task = { id: tasks++, plan };
  const size = Math.min(MOST_PLAYERS_PER_SLICE, Math.ceil(LEVELS_PER_SLICE / plan.arms[0].stages.length));
  let attempts = 0;
  const slices = await shareOut(Math.ceil(plan.players / size), options, async (lane, i) => {
    const slice = await lane.play(task, i * size, Math.min(plan.players, (i + 1) * size));
    if ((attempts += slice.attempts.length) <= MOST_ATTEMPTS) return slice;
    throw new LabRefused(
      `The run has passed ${formatCount(MOST_ATTEMPTS)} attempts, the most that it can hold. Use fewer than ${formatCount(i * size)} players.`,
    );
  });
  return (
    slices && {
      players: concatTables(slices.map((slice) => slice.players)),
      attempts: concatTables(slices.map((slice) => slice.attempts)),
    }
  );
}

/** Gives each free lane the next piece of work. The results come back in order. */
async function shareOut<T>(
  count: number,
  { lanes, onProgress, cancelled }: LaneOptions,
  work: (lane: LabLane, piece: number) => T | Promise<T>,
): Promise<T[] | null> {
  const results: T[] = [];
  let [next, done] = [0, 0];
  const finished = await feedLanes(lanes, cancelled, async (lane, stopped) => {
    while (next < count && !stopped()) {
      const piece = next++;
      results[piece] = await work(lane, piece);
      if (!stopped()) onProgress?.(++done / count);
    }
  });
  return finished ? results : null;
}

function notesOf({ levels, trials }: Prepared, surveys: readonly Survey[]): RunNote[] {
  const tried = trials.map((trial, i) => ({ ...trial, problem: surveys[levels.length + i].problem }));
  for (const { arm, file, knobs, problem } of tried) {
    if (!knobs || problem === undefined) continue;
    if (tried.some((other) => other.arm === arm && other.knobs && other.problem === undefined)) continue;
    throw new LabRefused(`The arm "${arm}" does not fit ${file}: ${problem}`);
  }
  return [
    ...levels.flatMap(({ file }, i): RunNote[] => {
      const { problem } = surveys[i];
      return problem === undefined
        ? []
        : [{ code: 'error', file, message: `It is played, but has an error: ${problem}` }];
    }),
    ...tried.flatMap(({ arm, file, knobs, problem }): RunNote[] => {
      if (problem === undefined) return [];
      return knobs
        ? [{ code: 'change-refused', file, message: `"${arm}" plays it without its knobs: ${problem}` }]
        : [{ code: 'error', file, message: `As "${arm}" plays it, it has an error: ${problem}` }];
    }),
  ];
}

function levelTable({ levels }: Prepared, surveys: readonly Survey[]): Table {
  const rows = levels.map(({ file, listed, chapter, document }, i) => {
    const { role, target = null } = planOf(document);
    return [i + 1, listed, nameOf(document, file), chapter, role, target, surveys[i].difficulty];
  });
  return tableOf(LEVEL_COLUMNS, rows);
}
