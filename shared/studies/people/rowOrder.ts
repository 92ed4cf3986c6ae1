import { ambiguous } from './choices';
import { liveAttempts } from './liveEvents';
import { inOrder, type LiveRow } from './liveRows';
import type { Moment } from './times';

/** Tells whether a file runs from old to new, from each step between one player's rows about one level. */
export class Direction {
  private readonly steps = { level: [0, 0], player: [0, 0], file: [0, 0] };
  private last?: Moment;

  add(rows: readonly LiveRow[]): void {
    const latest = new Map<string | undefined, Moment>();
    let previous: Moment | undefined;
    for (const { moment, named } of rows) {
      if (!moment) continue;
      this.step('level', latest.get(named?.label), moment);
      if (previous) this.step('player', previous, moment);
      else this.step('file', this.last, moment);
      latest.set(named?.label, (this.last = previous = moment));
    }
  }

  /** A few rows that arrived late do not change it. Players one after another say little, unless none goes forward. */
  get isOldestFirst(): boolean {
    const { level, player, file } = this.steps;
    const [ups, downs] = [level, player].find(([up, down]) => up + down > 0) ?? [
      file[0] && Infinity,
      file[1],
    ];
    return ups >= 10 * downs;
  }

  private step(kind: keyof Direction['steps'], from: Moment | undefined, to: Moment): void {
    if (from && from.time !== to.time) this.steps[kind][+(to.time < from.time)]++;
  }
}

/**
 * For a file that does not run from old to new. A reversed log has rows of equal time upside down, but a
 * spreadsheet's sort leaves them as they were. Ids and whole attempts may show which; else it asks, if it matters.
 */
export function withTiesInOrder(player: string, rows: readonly LiveRow[]): readonly LiveRow[] {
  if (rows.every(({ fields }) => /^\d+$/.test((fields.eventId as string | undefined) ?? '')))
    return rows.toSorted((a, b) => Number(a.fields.eventId) - Number(b.fields.eventId));
  const [down, up] = [rows, rows.toReversed()].map((one) => {
    const attempts = liveAttempts(one);
    const faults = attempts.reduce((sum, { start, end }) => sum + +!start + +!end, 0);
    return { rows: one, faults, outcomes: outcomesOf(one) };
  });
  if (down.faults !== up.faults) return (down.faults < up.faults ? down : up).rows;
  if (down.outcomes === up.outcomes) return up.rows;
  throw ambiguous(
    'order',
    `The rows do not run from old to new, and player "${player}" has attempts with the same time, so the file does not show which came first.`,
  );
}

export function outcomesOf(rows: readonly LiveRow[]): string {
  return liveAttempts(rows)
    .map(({ first, number, end }) =>
      JSON.stringify([first.named!.level.file, number, end?.type, end?.fields.result]),
    )
    .sort()
    .join();
}

/** Throws if the order of a player's rows hangs on something that nobody has settled. */
export function assertOrderIsClear(player: string, rows: readonly LiveRow[], isTimeDoubtful: boolean): void {
  const differsFrom = (other: readonly LiveRow[]): LiveRow | undefined =>
    inOrder(rows).find((row, i) => row !== other[i]);
  const ask = (choice: 'time' | 'dates', cause: string): never => {
    throw ambiguous(choice, `${cause}, which changes the order of the rows of player "${player}".`);
  };
  const open = rows.find(({ moment }) => moment?.dayFirst !== undefined);
  if (open && differsFrom(inOrder(rows, true)))
    ask('dates', `A date such as "${open.at}" may have the day or the month first`);
  if (isTimeDoubtful && differsFrom(rows))
    ask('time', 'The column "time" may say when a row happened or how long the attempt took');
}
