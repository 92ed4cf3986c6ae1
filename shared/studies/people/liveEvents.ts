import type { PlayEvent } from '../events';
import type { Answers, Question } from '../../level/questions';
import type { TestLevel } from '../results';
import { inOrder, isEnd, isStartOrEnd, type Fields, type LiveRow } from './liveRows';

interface LiveAttempt {
  readonly number: number;
  /** Its first start or end, which names its level. */
  readonly first: LiveRow;
  start?: LiveRow;
  end?: LiveRow;
  /** The file gave it a number that an earlier attempt has. */
  readonly isRenumbered: boolean;
}

interface Tally {
  readonly attempts: Map<number, LiveAttempt>;
  latest?: LiveAttempt;
  highest: number;
  /** Added to the file's numbers, once they have started again. */
  shift: number;
}

type Visit = (row: LiveRow, number: number | undefined, attempt: LiveAttempt | undefined) => void;

/** One player's attempts, in order. `visit` is told which attempt each row belongs to. */
export function liveAttempts(rows: readonly LiveRow[], visit?: Visit): LiveAttempt[] {
  const all: LiveAttempt[] = [];
  const tallies = new Map<string, Tally>();
  for (const row of inOrder(rows)) {
    if (!row.named || row.type === 'level_skip') {
      visit?.(row, undefined, undefined);
      continue;
    }
    const { file } = row.named.level;
    if (!tallies.has(file)) tallies.set(file, { attempts: new Map(), highest: 0, shift: 0 });
    const tally = tallies.get(file)!;
    const given = row.fields.attempt as number | undefined;
    let attempt = given === undefined ? tally.latest : tally.attempts.get(given + tally.shift);
    if (isStartOrEnd(row)) {
      if (!attempt || !belongsTo(row, attempt)) {
        const isRenumbered = given !== undefined && attempt !== undefined;
        if (isRenumbered) tally.shift = tally.highest + 1 - given;
        const number = given === undefined ? tally.highest + 1 : given + tally.shift;
        attempt = { number, first: row, isRenumbered };
        tally.attempts.set(number, attempt);
        tally.highest = Math.max(tally.highest, number);
        all.push(attempt);
      }
      attempt[isEnd(row) ? 'end' : 'start'] = row;
      tally.latest = attempt;
    }
    visit?.(row, attempt?.number ?? (given ?? 1) + tally.shift, attempt);
  }
  return all;
}

function belongsTo(row: LiveRow, { start, end }: LiveAttempt): boolean {
  if (isEnd(row)) return !end;
  // With a coarse clock, an attempt's end may be listed before its own start.
  return !start && row.fields.attempt !== undefined && row.moment?.time === end?.moment?.time;
}

/** A player's rows as a tester's events: in order of time, with the events and the attempts numbered. */
export function liveEvents(rows: readonly LiveRow[]): {
  events: PlayEvent[];
  levels: TestLevel[];
  questions: Question[];
} {
  const visits: Parameters<Visit>[] = [];
  liveAttempts(rows, (...visit) => visits.push(visit));
  const events: Fields[] = [];
  const levels = new Map<TestLevel, number>();
  const answers = new Map<string, Answers[string]>();
  const add = (type: string, at: string, fields: Fields, level?: TestLevel, attempt?: number): Fields => {
    const event: Fields = { id: events.length + 1, type, at };
    for (const name in fields) if (!ROW_ONLY.includes(name)) event[name] = fields[name];
    if (level && !levels.has(level)) levels.set(level, levels.size + 1);
    if (level) event.level = levels.get(level);
    if (attempt) event.attempt = attempt;
    if (type === 'level_start') event.knobs = {};
    events.push(event);
    return event;
  };
  let questionnaire: Fields | undefined;
  for (const [row, number, attempt] of visits) {
    const level = (attempt?.first ?? row).named?.level;
    // Many games log only the end of an attempt.
    if (attempt?.first === row)
      add('level_start', (attempt.start ?? row).at, attempt.start?.fields ?? {}, level, number);
    if (row.type === 'level_start') continue;
    const event = add(row.type, row.at, row.fields, level, number);
    if (row.type !== 'questionnaire') continue;
    questionnaire = event;
    const { question, answer } = row.fields as { question: string; answer?: Answers[string] };
    if (answer !== undefined) answers.set(question, answer);
  }
  // As in a results file, the last of them holds all the answers.
  if (questionnaire) questionnaire.answers = Object.fromEntries(answers);
  return {
    events: events as unknown as PlayEvent[],
    levels: [...levels.keys()],
    questions: [...answers].map(([id, one]) => ({
      id,
      text: id,
      kind: typeof one === 'number' ? 'scale' : 'text',
    })),
  };
}

const ROW_ONLY = ['eventId', 'session', 'question', 'answer', 'attempt'];
