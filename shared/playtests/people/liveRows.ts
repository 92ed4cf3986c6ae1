import type { JsonObject } from '../../core/json';
import type { PlayEvent } from '../events';
import type { TestLevel } from '../results';
import type { Tester } from './tester';

/** One line of a live game's CSV. A later file may hold the end of an attempt that an earlier one starts. */
export interface LiveRow {
  /** The same for the same event in any file. */
  readonly key: string;
  /** A `PlayEvent` with no `id`. Its `attempt` may be missing. */
  readonly event: JsonObject;
}

/** The `build` of every player of a live game. */
export const LIVE = 'live';

/** `later` added to `earlier`: the rows that are new, and the levels that they name. */
export function withLiveRows(earlier: Tester, later: Tester): Tester {
  const levels = [...earlier.levels];
  const numberOf = (level: TestLevel): number => {
    const same = levels.find(
      ({ file, fingerprint }) => file === level.file && fingerprint === level.fingerprint,
    );
    return same?.level ?? levels.push({ ...level, level: levels.length + 1 });
  };
  const seen = new Set(earlier.rows!.map(({ key }) => key));
  const added = later
    .rows!.filter(({ key }) => !seen.has(key))
    .map(({ key, event }) => ({
      key,
      event:
        typeof event.level === 'number'
          ? { ...event, level: numberOf(later.levels[event.level - 1]) }
          : event,
    }));
  const rows = [...earlier.rows!, ...added];
  const questions = [
    ...new Map([...earlier.questions, ...later.questions].map((one) => [one.id, one])).values(),
  ];
  const assigned = earlier.arm === null ? later : earlier;
  return { ...assigned, file: later.file, levels, questions, rows, events: eventsOf(rows, levels) };
}

/** Puts the rows in order of time, and numbers the events and the attempts. */
export function eventsOf(rows: readonly LiveRow[], levels: readonly TestLevel[]): PlayEvent[] {
  const timed = rows.map(({ event }) => ({ event, time: timeOf(event.at as string) }));
  if (timed.every(({ time }) => Number.isFinite(time))) timed.sort((a, b) => a.time - b.time);
  const events: JsonObject[] = [];
  const latest = new Map<string, { attempt: number; isOpen: boolean }>();
  const started = new Set<string>();
  const listedStarts = new Set(
    timed.flatMap(({ event }) => (event.type === 'level_start' ? attemptKey(event) : [])),
  );
  let answers = {};
  for (const { event } of timed) {
    if (event.type === 'questionnaire') {
      answers = { ...answers, ...(event.answers as JsonObject) };
      events.push({ ...event, answers });
      continue;
    }
    if (typeof event.level !== 'number' || event.type === 'level_skip') {
      events.push(event);
      continue;
    }
    const { file } = levels[event.level - 1];
    const last = latest.get(file) ?? { attempt: 0, isOpen: false };
    const ends = event.type === 'level_end' || event.type === 'level_quit';
    const isNext = event.type === 'level_start' || (ends && !last.isOpen) || last.attempt === 0;
    const numbered = { ...event, attempt: (event.attempt as number | undefined) ?? last.attempt + +isNext };
    const key = attemptKey(numbered);
    // Many games log only the end of an attempt.
    if (ends && !started.has(key) && !listedStarts.has(key))
      events.push({
        type: 'level_start',
        at: event.at,
        level: event.level,
        attempt: numbered.attempt,
        knobs: {},
      });
    if (ends || event.type === 'level_start') {
      started.add(key);
      latest.set(file, { attempt: numbered.attempt, isOpen: !ends });
    }
    events.push(numbered);
  }
  // With a coarse clock, an attempt's end may be listed before its own start.
  const starts = new Map(
    events.flatMap((one, i) => (one.type === 'level_start' ? [[attemptKey(one), i] as const] : [])),
  );
  return events
    .map((event, i) => ({
      event,
      place: Math.max(
        i,
        (starts.get(attemptKey(event)) ?? -1) + (event.type === 'level_start' ? -Infinity : 0.5),
      ),
    }))
    .sort((a, b) => a.place - b.place)
    .map(({ event }, i) => ({ ...event, id: i + 1 }) as unknown as PlayEvent);
}

function attemptKey({ level, attempt }: JsonObject): string {
  return JSON.stringify([level, attempt]);
}

/** A count of seconds or milliseconds, or an ISO date. Other dates are ambiguous, and keep the file's order. */
function timeOf(at: string): number {
  if (/^\d+([.,]\d+)?$/.test(at)) return Number(at.replace(',', '.'));
  // eslint-disable-next-line no-restricted-globals -- It reads the text, not the clock.
  return /^\d{4}-\d\d-\d\d/.test(at) ? Date.parse(at) : NaN;
}
