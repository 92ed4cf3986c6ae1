import { baseName, fileStem } from '../../level/fileName';
import type { Named } from './csvLevels';
import { labelOf } from './knownLevels';
import { isStartOrEnd, type LivePart, type LiveRow } from './liveRows';
import { hasDesign, levelKey } from './tester';
import { DAY, SECOND, type Moment } from './times';

/**
 * Whether two rows are one event is decided by what they mean, not by how they are spelt: a spreadsheet may have
 * respelt a date or dropped its seconds, an export may have gained a column, and a level may have moved.
 */

interface Merged {
  readonly rows: readonly LiveRow[];
  /** The later file's rows that are no repeats. */
  readonly added: readonly LiveRow[];
  /** Those that look like earlier ones, with no time or id to tell. */
  readonly unsure: readonly LiveRow[];
  /** A repeat filled in what its earlier row lacked. */
  readonly hasFilled: boolean;
  /** An added row that ends an attempt just when an earlier row does, but with the other result. */
  readonly clash?: LiveRow;
}

export function rowsOfParts(parts: readonly LivePart[]): readonly LiveRow[] {
  return parts.reduce((rows: readonly LiveRow[], part) => merged(rows, part).rows, []);
}

export function merged(earlier: readonly LiveRow[], later: Pick<LivePart, 'rows' | 'isNew'>): Merged {
  if (earlier.length === 0) return { rows: later.rows, added: later.rows, unsure: [], hasFilled: false };
  const pairs = paired(earlier, later.rows, later.isNew ? isSure : () => true);
  const rows = [...earlier];
  const [added, unsure]: LiveRow[][] = [[], []];
  let hasFilled = false;
  later.rows.forEach((row, i) => {
    const same = pairs.get(i);
    if (same === undefined) return void added.push(row);
    if (!isSure(earlier[same], row)) unsure.push(row);
    rows[same] = filledFrom(earlier[same], row);
    hasFilled ||= rows[same] !== earlier[same];
  });
  const repeated = new Set(pairs.values());
  const clash = clashOf(
    earlier.filter((_, i) => !repeated.has(i)),
    added,
  );
  return { rows: rows.concat(added), added, unsure, hasFilled, clash };
}

function clashOf(earlier: readonly LiveRow[], added: readonly LiveRow[]): LiveRow | undefined {
  const ends = (rows: readonly LiveRow[]): LiveRow[] =>
    rows.filter(({ type, moment }) => type === 'level_end' && moment && moment.grain <= SECOND);
  const keyOf = ({ named, moment, fields }: LiveRow): string =>
    JSON.stringify([named!.label, moment!.time, fields.eventId, fields.session]);
  const results = new Map(ends(earlier).map((row) => [keyOf(row), row.fields.result]));
  return ends(added).find((row) => (results.get(keyOf(row)) ?? row.fields.result) !== row.fields.result);
}

/** One file's rows of a player, without those that it lists twice. */
export function withoutRepeats(rows: readonly LiveRow[]): readonly LiveRow[] {
  const seen = new Set<string>();
  const twins = rows.filter((row) => {
    const { type, at, moment, named, fields } = row;
    if (fields.eventId === undefined && !moment?.grain) return false;
    const key = `${type}\0${moment?.time ?? at}\0${named?.level.file}\0${JSON.stringify(fields)}`;
    return seen.has(key) || !seen.add(key);
  });
  if (twins.length === 0) return rows;
  // Nobody ends a level twice in a second, but two moves in one are common: those repeat only in a pasted overlap.
  const isRepeat = (row: LiveRow): boolean =>
    row.fields.eventId !== undefined ||
    (isStartOrEnd(row) &&
      (isFine(row.moment) || (row.fields.attempt !== undefined && row.moment!.grain < DAY)));
  const isPasted = twins.some(isRepeat);
  const repeats = new Set(twins.filter((row) => isRepeat(row) || (isPasted && isFine(row.moment))));
  return rows.filter((row) => !repeats.has(row));
}

/** Ways to tell that two rows are about one level, the surest first. */
const SAME_LEVEL: readonly ((named: Named) => readonly string[])[] = [
  labelsOf,
  ({ level }) => [levelKey(level)],
  ({ level }) => (hasDesign(level) ? [level.fingerprint] : []),
];

/** Rows from before imports had numbers did not keep their label, so any that their level had will do. */
function labelsOf({ label, level }: Named): string[] {
  if (!label.startsWith('\0')) return [label];
  const [path, name] = [label.slice(1), String((level.document.name as string | undefined) ?? level.name)];
  return [
    ...new Set([path, baseName(path), name, fileStem(name), level.name, String(level.place)].map(labelOf)),
  ];
}

/** For each later row that repeats an earlier one, which. No earlier row is used twice. */
function paired(
  earlier: readonly LiveRow[],
  later: readonly LiveRow[],
  allows: (a: LiveRow, b: LiveRow) => boolean,
): Map<number, number> {
  const [pairs, used] = [new Map<number, number>(), new Set<number>()];
  const both = earlier.concat(later);
  const step = both.reduce((most, { moment }) => Math.max(most, moment?.grain ?? 0), 1);
  const hasIds = both.every(({ fields }) => fields.eventId !== undefined);
  const scales = [...new Set(both.map(scaleOf))];
  const keysOf = (row: LiveRow, levels: readonly string[], isExact: boolean, isLater: boolean): string[] => {
    const { result, item, question, answer, eventId } = row.fields as Record<string, string | undefined>;
    const what = `${row.type}\0${result}\0${question}\0${answer}\0${hasIds ? eventId : ''}`;
    const details = isExact ? `${item}${JSON.stringify(row.fields)}` : '';
    // Times on different scales cannot be compared, so such rows meet as if they had none.
    const own = scaleOf(row);
    const untimed = scales
      .filter((scale) => scale !== own || own === 'none')
      .map((scale) => (isLater ? scale + own : own + scale));
    const times = [...timeKeys(row.moment, step), ...untimed];
    return levels.flatMap((level) => times.map((time) => `${what}\0${details}\0${level}\0${time}`));
  };
  const passes = [[labelsOf, true] as const, ...SAME_LEVEL.map((way) => [way, false] as const)];
  for (const [way, isExact] of passes) {
    const levelsOf = ({ named }: LiveRow): readonly string[] => (named ? way(named) : ['']);
    if (pairs.size === later.length || pairs.size === earlier.length) break;
    const waiting = new Map<string, number[]>();
    // Lists hold the oldest row last, where it is cheap to take off.
    for (let i = earlier.length - 1; i >= 0; i--) {
      if (used.has(i)) continue;
      for (const key of keysOf(earlier[i], levelsOf(earlier[i]), isExact, false))
        if (!waiting.get(key)?.push(i)) waiting.set(key, [i]);
    }
    later.forEach((row, i) => {
      if (pairs.has(i)) return;
      for (const key of keysOf(row, levelsOf(row), isExact, true)) {
        const list = waiting.get(key) ?? [];
        while (used.has(list.at(-1)!)) list.pop();
        const same = list.findLast(
          (one) => !used.has(one) && agree(earlier[one], row, way === labelsOf) && allows(earlier[one], row),
        );
        if (same === undefined) continue;
        pairs.set(i, same);
        return void used.add(same);
      }
    });
  }
  return pairs;
}

function scaleOf({ moment }: LiveRow): 'none' | 'count' | 'date' {
  return !moment ? 'none' : moment.grain === 0 ? 'count' : 'date';
}

function isFine(moment: Moment | undefined): boolean {
  return moment !== undefined && moment.grain > 0 && moment.grain <= SECOND;
}

/** Every time that it may stand for. A spreadsheet drops the zone, and keeps the time on the wall. */
function readings({ time, dayFirst, offset }: Moment, onWall: boolean): number[] {
  const times = dayFirst === undefined ? [time] : [time, dayFirst];
  return onWall && offset ? [...times, ...times.map((one) => one + offset)] : times;
}

function timeKeys(moment: Moment | undefined, step: number): string[] {
  if (!moment) return [];
  if (moment.grain === 0) return [`#${moment.time}`];
  const stepOf = (time: number): string => String(Math.floor(time / step));
  const times = readings(moment, true);
  return (
    moment.grain < SECOND ? [...times, ...times.map((time) => time + Math.min(step, SECOND) / 2)] : times
  ).map(stepOf);
}

function sameTime(a: Moment, b: Moment): boolean {
  if (a.grain === 0) return a.time === b.time;
  const [coarse, fine] = a.grain >= b.grain ? [a, b] : [b, a];
  // Seconds are cut off, but their fractions may be rounded.
  const least = coarse.grain <= SECOND ? -coarse.grain / 2 : 0;
  return readings(coarse, fine.offset === undefined).some((start) =>
    readings(fine, coarse.offset === undefined).some(
      (time) => time - start >= least && time - start < coarse.grain,
    ),
  );
}

function areTimed(a: LiveRow, b: LiveRow): boolean {
  return a.moment !== undefined && scaleOf(a) === scaleOf(b);
}

function agree(a: LiveRow, b: LiveRow, byLabel: boolean): boolean {
  const differ = (name: string): boolean =>
    a.fields[name] !== undefined && b.fields[name] !== undefined && a.fields[name] !== b.fields[name];
  if (['eventId', 'session', 'item'].some(differ)) return false;
  if (areTimed(a, b) && !sameTime(a.moment!, b.moment!)) return false;
  if (a.named && b.named) {
    const [one, other] = [a.named.level.game, b.named.level.game];
    if (one && other && one !== other) return false;
    // Levels 2 and 3 were two levels in the game, whichever files those numbers lead to here.
    if (!byLabel && [a, b].every(({ named }) => /^\d+$/.test(named!.label))) return false;
  }
  if (isFine(a.moment) && isFine(b.moment) && isStartOrEnd(a)) return true;
  // A spreadsheet rounds a duration to what it shows.
  const isLonger = Math.abs((a.fields.duration as number) - (b.fields.duration as number)) >= 1;
  return !isLonger && !['attempt', 'moves', 'amount', 'count', 'price'].some(differ);
}

function isSure(a: LiveRow, b: LiveRow): boolean {
  const bothHave = (name: string): boolean => a.fields[name] !== undefined && b.fields[name] !== undefined;
  if (bothHave('eventId')) return true;
  if (!areTimed(a, b)) return bothHave('session') && bothHave('attempt');
  const [one, other] = [a.moment!, b.moment!];
  // 1/3 and 3/1 are one day only if the two files order day and month differently.
  if (one.dayFirst !== undefined && other.dayFirst !== undefined && Math.abs(one.time - other.time) >= DAY)
    return false;
  return Math.max(one.grain, other.grain) < DAY || bothHave('attempt');
}

/** `row` itself if its repeat has nothing to add. */
function filledFrom(row: LiveRow, repeat: LiveRow): LiveRow {
  const worth = ({ moment }: LiveRow): number =>
    !moment ? 0 : moment.grain === 0 ? 1 : (moment.dayFirst === undefined ? 4 : 2) + 1 / moment.grain;
  const { at, moment } = worth(repeat) > worth(row) ? repeat : row;
  // A level that the workspace lacked may have been added since.
  const isFound = row.named?.level.gameVersion === 0 && repeat.named?.level.gameVersion !== 0;
  const hasMore = Object.keys(repeat.fields).some((name) => row.fields[name] === undefined);
  if (!hasMore && !isFound && moment === row.moment) return row;
  return {
    ...row,
    at,
    moment,
    named: (isFound ? repeat : row).named,
    fields: { ...repeat.fields, ...row.fields },
  };
}
