import { utc } from '@date-fns/utc';
import { parse } from 'date-fns/parse';
import type { Choices } from './choices';

export const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** When an event happened. A time without a zone is read as UTC, so no result depends on the machine's zone. */
export interface Moment {
  /** Milliseconds since 1970, or a bare count. */
  readonly time: number;
  /** The smallest step that its spelling can show. 0 for a count, which is no date. */
  readonly grain: number;
  /** The time if the day comes first, while that is not settled. `time` then has the month first. */
  readonly dayFirst?: number;
  /** Of the zone that it names. */
  readonly offset?: number;
}

/** What a whole column says about its cells, which no one cell can. */
export interface Clock {
  readonly dates?: Choices['dates'];
  /** Bare numbers count days as a spreadsheet does, or only count. Left out, they are epoch numbers. */
  readonly numbers?: 'serial' | 'count';
  /** Every time is midnight, so only the day is known. */
  readonly days?: boolean;
}

const TIME_OF_DAY =
  /(?<![\d:])(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s?(?:([ap])\.?\s?m\b\.?)?\s?(z\b|utc|gmt)?\s?(?:([+-])(\d\d?):?(\d\d)?)?/i;
const COMPACT = /^(20\d\d)([01]\d)([0-3]\d)(?:T?([0-2]\d)([0-5]\d)([0-5]\d)(Z?))?$/;
const WEEKDAY = /\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/i;
const ZONE_NAME = /\(.*\)|\b(?!OCT|SEPT)[A-Z]{2,3}T\b/;
const NAMED_MONTH = ['d MMMM yy', 'MMMM d yy', 'd MMMM yyyy', 'MMMM d yyyy', 'yyyy MMMM d'];
/** Two digits are a year from 1980 to 2079. */
const MIDDLE_YEAR = 60 * 365.25 * DAY;
const SERIAL_OF_1970 = 25_569;
const LEAST_EPOCH = 1e8;
const LONGEST = 80;

/** Reads dates as spreadsheets and databases write them. It remembers each day, since the library is slow. */
export class Calendar {
  private readonly days = new Map<string, ReturnType<typeof readingsOf>>();

  /** Undefined for what is empty or no time. */
  read(written: string, clock: Clock): Moment | undefined {
    if (written === '' || written.length > LONGEST) return undefined;
    const hasColon = written.includes(':');
    const text = hasColon || clock.numbers ? written : written.replace(COMPACT, spelt);
    const number = hasColon ? undefined : numberIn(text);
    if (number !== undefined) return momentOfNumber(number, clock);
    const found = TIME_OF_DAY.exec(text);
    const time = found ? timeOfDay(found) : 0;
    const day = found ? `${text.slice(0, found.index)} ${text.slice(found.index + found[0].length)}` : text;
    if (Number.isNaN(time)) return undefined;
    if (day === ' ') return { time: time / SECOND, grain: 0 };
    let readings = this.days.get(day);
    if (!readings) this.days.set(day, (readings = readingsOf(day)));
    const { monthFirst, dayFirst } = readings;
    const start =
      clock.dates === 'day-first' || (!clock.dates && Number.isNaN(monthFirst)) ? dayFirst : monthFirst;
    if (Number.isNaN(start)) return undefined;
    const offset = found ? offsetOf(found) : undefined;
    const isOpen = !clock.dates && dayFirst !== start && !Number.isNaN(dayFirst);
    return {
      time: start + time - (offset ?? 0),
      grain:
        !found || clock.days ? DAY : !found[3] ? MINUTE : SECOND / 10 ** Math.min(3, found[4]?.length ?? 0),
      dayFirst: isOpen ? dayFirst + time - (offset ?? 0) : undefined,
      offset,
    };
  }

  /** `cells` are a column's, none empty. A cell that `read` then cannot read is at odds with the others. */
  clockOf(cells: readonly string[]): Clock {
    const isNumber = (test: (number: number) => boolean) => (cell: string) =>
      !COMPACT.test(cell) && test(numberIn(cell) ?? NaN);
    if (cells.length > 0 && cells.every(isNumber((number) => number >= 40_000 && number < 60_000)))
      return { numbers: 'serial', ...(cells.every(isNumber(Number.isInteger)) && { days: true }) };
    if (
      cells.some(isNumber((number) => number < LEAST_EPOCH)) &&
      cells.every(isNumber((number) => number < 1e9))
    )
      return { numbers: 'count' };
    const days = cells.every((cell) => {
      const moment = this.read(cell, {});
      return moment && moment.grain > 0 && (moment.time + (moment.offset ?? 0)) % DAY === 0;
    });
    for (const cell of cells) {
      if (/^\d{4}/.test(cell)) continue;
      const [month, day] = (['month-first', 'day-first'] as const).map((dates) => this.read(cell, { dates }));
      if (!month !== !day) return { dates: day ? 'day-first' : 'month-first', ...(days && { days }) };
    }
    return days ? { days } : {};
  }
}

function spelt(
  _all: string,
  ...[year, month, day, hour, minute, second, zone]: (string | undefined)[]
): string {
  return `${year}-${month}-${day}${hour ? ` ${hour}:${minute}:${second}${zone}` : ''}`;
}

function numberIn(text: string): number | undefined {
  if (/^\d+(?:[.,]\d+)?$/.test(text) || /^\d[.,]\d{9,}e\+?\d+$/i.test(text))
    return Number(text.replace(',', '.'));
  const grouped = /^(\d{1,3}([,. '’\u00a0\u202f])\d{3}(?:\2\d{3})+)(?:[.,](\d+))?$/.exec(text);
  return grouped ? Number(`${grouped[1].replace(/\D/g, '')}.${grouped[3] ?? 0}`) : undefined;
}

function momentOfNumber(number: number, { numbers, days }: Clock): Moment | undefined {
  if (numbers === 'count') return { time: number, grain: 0 };
  if (numbers === 'serial')
    return {
      time: Math.round(((number - SERIAL_OF_1970) * DAY) / SECOND) * SECOND,
      grain: days ? DAY : SECOND,
    };
  if (number < LEAST_EPOCH || number >= 1e20) return undefined;
  // Its size says whether it counts seconds, or thousandths, millionths or billionths of them.
  const time = number < 1e11 ? number * SECOND : number / (number < 1e14 ? 1 : number < 1e17 ? 1e3 : 1e6);
  return { time, grain: days ? DAY : number < 1e11 && Number.isInteger(number) ? SECOND : 1 };
}

function timeOfDay({ 1: hour, 2: minute, 3: second = '0', 4: fraction, 5: half }: RegExpExecArray): number {
  if (+hour > (half ? 12 : 23) || +minute > 59 || +second > 60) return NaN;
  const hours = half ? (+hour % 12) + (/p/i.test(half) ? 12 : 0) : +hour;
  const thousandths = fraction ? +fraction.slice(0, 6).padEnd(6, '0') / 1000 : 0;
  return hours * HOUR + +minute * MINUTE + +second * SECOND + thousandths;
}

function offsetOf({ 6: named, 7: sign, 8: hours, 9: minutes = '0' }: RegExpExecArray): number | undefined {
  if (!sign) return named ? 0 : undefined;
  return (sign === '-' ? -1 : 1) * (+hours * HOUR + +minutes * MINUTE);
}

/** NaN for a reading that makes no date. */
function readingsOf(written: string): { monthFirst: number; dayFirst: number } {
  const text = written
    .replace(ZONE_NAME, '')
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th|t)\b|\bat\b|(?<=sep)t\b/gi, '')
    .replace(/[-/.,\s]+/g, ' ')
    .trim();
  if (/^[45]\d{4}$/.test(text))
    return { monthFirst: (+text - SERIAL_OF_1970) * DAY, dayFirst: (+text - SERIAL_OF_1970) * DAY };
  const first = (formats: readonly string[]): number =>
    formats
      .map((format) => parse(text, format, MIDDLE_YEAR, { in: utc }).getTime())
      .find((time) => time >= 0) ?? NaN;
  if (/^\d\d? \d\d? \d+$/.test(text))
    return { monthFirst: first(['M d yy', 'M d yyyy']), dayFirst: first(['d M yy', 'd M yyyy']) };
  const time = first(/[a-z]/i.test(text) ? NAMED_MONTH : [text.includes(' ') ? 'yyyy M d' : 'yyyyMMdd']);
  return { monthFirst: time, dayFirst: time };
}

/** Seconds, from `0:01:12`, `1:12`, `1m 12s` or `PT1M12S`. Undefined for anything else, a bare number included. */
export function secondsIn(text: string): number | undefined {
  // A spreadsheet may show a duration as a time of day, just after midnight.
  const found =
    /^(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)$/.exec(
      text.replace(/^12(:.+:.+?)\s?AM$/i, '0$1'),
    ) ??
    /^(?:PT)?(?=\d)(?:(\d+) ?h(?:ours?|rs?)? ?)?(?:(\d+(?:\.\d+)?) ?m(?:in(?:ute)?s?)? ?)?(?:(\d+(?:[.,]\d{1,2}|\.\d+)?) ?s(?:ec(?:ond)?s?)?)?$/i.exec(
      text,
    );
  if (!found) return undefined;
  const [, hours = '0', minutes = '0', seconds = '0'] = found;
  return +hours * 3600 + +minutes * 60 + +seconds.replace(',', '.');
}
