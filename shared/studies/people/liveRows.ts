import type { Json, JsonObject } from '../../base/json';
import type { PlayEvent } from '../events';
import type { Named } from './csvLevels';
import type { Clock, Moment } from './times';

export type Fields = Record<string, Json | undefined>;

/** One line of a live game's CSV. A later file may hold the end of an attempt that an earlier one starts. */
export interface LiveRow {
  readonly type: PlayEvent['type'];
  /** As written. */
  readonly at: string;
  readonly moment?: Moment;
  readonly named?: Named;
  /** The event's own, with `eventId`, `session`, `question` and `answer`. What the row leaves empty is left out. */
  readonly fields: JsonObject;
}

/** What one file said of one player. It is kept whole, so that any other file's can be taken back. */
export interface LivePart {
  /** The number of its import. 0 is everything from before imports had numbers. */
  readonly batch: number;
  readonly file: string;
  /** The rows of all players in that file. */
  readonly size: number;
  readonly clock: Clock;
  /** Its rows are new events even where they look like earlier ones and no time or id tells. */
  readonly isNew?: boolean;
  readonly assigned?: readonly [experiment: string, arm: string];
  /** Those with equal times, or none, are oldest first. */
  readonly rows: readonly LiveRow[];
}

export function isEnd({ type }: Pick<LiveRow, 'type'>): boolean {
  return type === 'level_end' || type === 'level_quit';
}

export function isStartOrEnd(row: LiveRow): boolean {
  return row.type === 'level_start' || isEnd(row);
}

/** A row without a time comes after the rows above it. So does one with a count, among rows with dates. */
export function inOrder(rows: readonly LiveRow[], dayFirst = false): readonly LiveRow[] {
  const hasDates = rows.some(({ moment }) => moment?.grain);
  let [latest, isSorted] = [-Number.MAX_VALUE, true];
  const times = rows.map(({ moment }) => {
    if (!moment || (hasDates && !moment.grain)) return latest;
    const time = (dayFirst ? moment.dayFirst : undefined) ?? moment.time;
    if (time < latest) isSorted = false;
    else latest = time;
    return time;
  });
  return isSorted ? rows : [...rows.keys()].sort((a, b) => times[a] - times[b]).map((i) => rows[i]);
}
