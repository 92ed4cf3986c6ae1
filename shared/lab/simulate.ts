import type { Signal } from '../base/signal';
import { feedLanes } from '../base/lanes';
import { clamp, sumOf } from '../base/numbers';
import { formatCount } from '../base/text';
import { nameOf, planOf } from '../level/envelope';
import { momentsOf } from '../stats/difference';
import type { PlayPlan } from './plan';
import type { Prepared } from './prepare';
import { LEVEL_COLUMNS, type Run, type RunNote } from './run';
import { LabRefused } from './limits';
import type { Slice } from './runner';
import type { LabLane, Survey } from './service';
import { concatTables, numbersOf, tableOf, type Table } from './table';

export interface LaneOptions {
  readonly lanes: readonly LabLane[];
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: Signal;
}

interface SimulateOptions extends LaneOptions {
  readonly date: string;
  /** From 0 to 1, while the levels are checked, which comes before play. */
  readonly onChecking?: (share: number) => void;
}

/** Levels to play in a slice, over all its players: about a tenth of a second of work. */
const LEVELS_PER_SLICE = 1500;
/** A real-time attempt has thousands of moves, and a worker that is busy for long is taken to hang. */
const MOVES_PER_SLICE = 50_000;
const MOST_PLAYERS_PER_SLICE = 250;
/** The tables of this many take about 600 MB, and twice that while they are joined. */
const MOST_ATTEMPTS = 20_000_000;
/** A run's size is estimated from this many of its players, so one that is let through may turn out larger. */
const PILOT_PLAYERS = 200;
const ROOM_FOR_ERROR = 1.5;
/** Stands in for the patience of bots that decide for themselves when to quit. */
const MOST_OWN_PATIENCE = 50;

let tasks = 0;

/** The tables do not depend on which lane played whom. Null if cancelled. Throws `LabRefused`. */
export async function simulate(prepared: Prepared, options: SimulateOptions): Promise<Run | null> {
  const { record, plan, levels, trials } = prepared;
  if (!(await checkSize(plan, options))) return null;
  const surveyed = [...levels.map(({ document }) => ({ document })), ...trials];
  const surveys = await shareOut(surveyed.length, { ...options, onProgress: options.onChecking }, (lane, i) =>
    lane.survey(plan.game, surveyed[i]),
  );
  if (!surveys) return null;
  const notes = [...record.notes, ...notesOf(prepared, surveys)];
  const played = await playChecked(plan, options);
  if (!played) return null;
  return {
    record: { ...record, date: options.date, notes },
    tables: { ...played, levels: levelTable(prepared, surveys) },
  };
}

/** Null if cancelled. Throws `LabRefused`. */
export async function playAll(plan: PlayPlan, options: LaneOptions): Promise<Slice | null> {
  return (await checkSize(plan, options)) ? playChecked(plan, options) : null;
}

/**
 * Throws `LabRefused` for a plan with too many attempts; false if cancelled. Only play shows how many a player
 * makes, so the first few are played. They are the same for any number of players, and on any number of lanes.
 */
export async function checkSize(plan: PlayPlan, options: LaneOptions): Promise<boolean> {
  const { players, arms, assignment } = plan;
  const journeys = assignment.kind === 'paired' ? arms.length : 1;
  const longest = Math.max(
    ...arms.map(({ stages, population }) => stages.length * (population.patience?.max ?? MOST_OWN_PATIENCE)),
  );
  if (players <= PILOT_PLAYERS || players * journeys * longest <= MOST_ATTEMPTS) return true;
  const pilot = await playChecked({ ...plan, players: PILOT_PLAYERS }, { ...options, onProgress: undefined });
  if (!pilot) return false;
  const { mean, variance } = momentsOf(numbersOf(pilot.players, 'attempts'));
  // A run that may well fit is let through.
  const atLeast = mean - 2 * Math.sqrt(variance / PILOT_PLAYERS);
  if (players * journeys * atLeast <= MOST_ATTEMPTS) return true;
  const each = journeys * mean;
  throw new LabRefused(
    `${formatCount(players)} players would make about ${roughly(players * each)} attempts, and a run holds ${formatCount(MOST_ATTEMPTS)}. Use at most ${roughly(MOST_ATTEMPTS / each)} players.`,
  );
}

/** Rounded down to two digits. */
function roughly(count: number): string {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(count)) - 1);
  return formatCount(Math.floor(count / unit) * unit);
}

/** For a plan that has passed `checkSize`. */
export async function playChecked(plan: PlayPlan, options: LaneOptions): Promise<Slice | null> {
  const task = { id: tasks++, plan };
  const size = Math.min(MOST_PLAYERS_PER_SLICE, Math.ceil(LEVELS_PER_SLICE / plan.arms[0].stages.length));
  const { lanes, signal, onProgress } = options;
  const slices: Slice[] = [];
  const done = { players: 0, attempts: 0, moves: 0 };
  let [next, begun] = [0, 0];
  const finished = await feedLanes(lanes, signal, async (lane, stopped) => {
    while (next < plan.players && !stopped()) {
      // Only play shows how long attempts are, so slices start at one player.
      const fitting = Math.floor((MOVES_PER_SLICE * done.players) / Math.max(1, done.moves));
      const [at, from] = [begun++, next];
      const to = (next = Math.min(
        plan.players,
        from + clamp(fitting, 1, Math.min(size, 1 + 4 * done.players)),
      ));
      const slice = await lane.play(task, from, to);
      if (!slice) return;
      const { attempts } = (slices[at] = slice);
      done.players += to - from;
      done.attempts += attempts.length;
      done.moves += sumOf(numbersOf(attempts, 'moves'));
      if (done.attempts > MOST_ATTEMPTS * ROOM_FOR_ERROR) {
        throw new LabRefused(
          `The run is far past ${formatCount(MOST_ATTEMPTS)} attempts, the most that it holds. Use at most ${roughly(done.players / ROOM_FOR_ERROR)} players.`,
        );
      }
      if (!stopped()) onProgress?.(done.players / plan.players);
    }
  });
  if (!finished) return null;
  return {
    players: concatTables(slices.map((slice) => slice.players)),
    attempts: concatTables(slices.map((slice) => slice.attempts)),
  };
}

/** Gives each free lane the next piece of work. The results come back in order. */
async function shareOut<T>(
  count: number,
  { lanes, onProgress, signal }: LaneOptions,
  work: (lane: LabLane, piece: number) => T | Promise<T | null>,
): Promise<T[] | null> {
  const results: T[] = [];
  let [next, done] = [0, 0];
  const finished = await feedLanes(lanes, signal, async (lane, stopped) => {
    while (next < count && !stopped()) {
      const piece = next++;
      const result = await work(lane, piece);
      if (result === null) return;
      results[piece] = result;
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
