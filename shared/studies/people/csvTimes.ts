import { CsvError } from '../../csv/csvTable';
import { listWords } from '../../base/text';
import type { Choices } from './choices';
import type { Cells } from './csvCells';
import { DAY, type Calendar, type Clock, type Moment } from './times';

const WHEN = [
  'at',
  'timestamp',
  'datetime',
  'event_time',
  'event_timestamp',
  'ts',
  'time',
  'date',
  'event_date',
];
const DATE = 'a date such as 2026-03-14 10:05, with day and month in the same order in every row';

/** Where a file says when each row happened. */
export interface Times {
  readonly column: string;
  readonly clock: Clock;
  /** The column `time` orders the rows, but may as well hold how long attempts took. */
  readonly isDoubtful: boolean;
  readonly warnings: readonly string[];
  at(row: number): string;
  /** Undefined for an empty cell. */
  momentOf(row: number): Moment | undefined;
}

/** Throws a `CsvError`, as `momentOf` does for a cell that is no time. */
export function timesIn(cells: Cells, calendar: Calendar, choices: Choices): Times {
  const sample = (name: string): Moment | undefined => {
    const some = cells.values(name).slice(0, 50);
    return some.length > 0 ? calendar.read(some[0], calendar.clockOf(some)) : undefined;
  };
  const isDated = (name: string): boolean => (sample(name)?.grain ?? 0) > 0;
  const isDay = (name: string): boolean => sample(name)?.grain === DAY;
  if (choices.time === 'duration' && cells.has('time') && !cells.has('duration'))
    cells.use('duration', 'time');
  const named = WHEN.filter(
    (name) => cells.values(name).length > 0 && (name !== 'time' || choices.time !== 'duration'),
  );
  // A full date wins over a day, and both over a count. `time` may be a duration, so it is the last resort.
  const isTime = (name: string): boolean => name === 'time';
  const main =
    named.find((name) => isDated(name) && !isDay(name)) ??
    named.find((name) => !isTime(name) && !sample(name)) ??
    named.find(isDated) ??
    named.find((name) => !isTime(name)) ??
    otherDates(cells, calendar) ??
    named.at(0);
  if (main === undefined)
    return {
      column: 'at',
      clock: {},
      isDoubtful: false,
      warnings: [],
      at: () => '',
      momentOf: () => undefined,
    };
  const isClock = (name: string): boolean => cells.values(name).some((text) => /^\d\d?:\d\d/.test(text));
  const hour = isDay(main) ? named.find((name) => name !== main && isClock(name)) : undefined;
  // A day that is written with its midnight, as databases do, takes the hour in that one's place.
  const dayOf = (text: string): string => text.replace(/[T ](?:00?|12):00(?::00(?:\.0+)?)?(?: ?AM|Z)?$/i, '');
  const found = calendar.clockOf(cells.values(main));
  const clock: Clock = {
    ...found,
    dates: found.dates ?? choices.dates,
    ...(hour && { days: undefined }),
  };
  refuseShortYearFirst(cells, main);
  const at = (row: number): string => {
    const [day, time] = [cells.value(row, main), hour && cells.value(row, hour)];
    return day && time ? `${dayOf(day)} ${time}` : day;
  };
  const momentOf = (row: number): Moment | undefined => {
    const text = at(row);
    const moment = calendar.read(text, clock);
    if (moment || text === '') return moment;
    if (/e\+\d+$/i.test(text)) throw rounded(cells, row, main, 'times');
    return hour && calendar.read(cells.text(row, main), clock)
      ? cells.refuse(
          row,
          hour,
          'a time of day. If it is how long the attempt took, call the column "duration"',
        )
      : cells.refuse(row, main, DATE);
  };
  const usesTime = isTime(hour ?? main);
  // Beside a day, `0:01:12` and `1:12` look like durations. `09:15` and `1:12 PM` do not.
  const couldBeSpans = hour
    ? cells.values(hour).every((text) => /^(?:00|\d):[\d:.,]+$/.test(text))
    : !isDated(main);
  return {
    column: main,
    clock,
    isDoubtful: usesTime && !choices.time && couldBeSpans,
    warnings: [
      ...(named.includes(main) ? [] : [`The column "${main}" was taken as the time of each row.`]),
      ...(named.includes('time') && !usesTime && !cells.has('duration')
        ? [
            `The column "${cells.title('time')}" was left out. If it is how long attempts took, call it "duration".`,
          ]
        : []),
    ],
    at,
    momentOf,
  };
}

/** Dates under a name that is not on the list. To pass them over would put a newest-first log in the wrong order. */
function otherDates(cells: Cells, calendar: Calendar): string | undefined {
  const dated = cells.header.columns.filter((title, i, all) => {
    if (title === '' || all.indexOf(title) !== i || all.lastIndexOf(title) !== i) return false;
    const some = cells.values(title).slice(0, 50);
    // A number may be an id, and 1.2.20 a version.
    const isClear = (text: string): boolean =>
      /date|time|day|when|_at$/i.test(title) || /:|\d[-/ ]\w+[-/ ,]+\d/.test(text);
    const clock = calendar.clockOf(some);
    return (
      some.length > 0 && some.every((text) => isClear(text) && (calendar.read(text, clock)?.grain ?? 0) > 0)
    );
  });
  if (dated.length < 2) return dated.at(0);
  const titles = listWords(
    dated.map((title) => `"${title}"`),
    'and',
  );
  throw new CsvError(
    `The columns ${titles} hold dates. Call the one that says when a row happened "timestamp".`,
  );
}

/** 26-03-14 and 26-04-02 would pass for days in 2014 and 2002. */
function refuseShortYearFirst(cells: Cells, name: string): void {
  const [firsts, lasts] = [new Set<string>(), new Set<string>()];
  for (const text of cells.values(name)) {
    const found = /^(\d\d)[-/.]\d\d?[-/.](\d\d?)(?!\d)/.exec(text);
    if (!found) return;
    firsts.add(found[1]);
    lasts.add(found[2]);
  }
  if (lasts.size > 1 && firsts.size < lasts.size && [...firsts].every((first) => +first > 12))
    cells.refuse(cells.rowWith(name, cells.values(name)[0]), name, 'a date with four digits for the year');
}

export function rounded(cells: Cells, row: number, name: string, what: string): CsvError {
  return new CsvError(
    `${cells.describe(row, name)}: a spreadsheet rounded the ${what}, so different ones look alike. Import the original export, or bring that column into the spreadsheet as text.`,
  );
}
