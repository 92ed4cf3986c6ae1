import {
  ATTEMPT_COLUMNS,
  LEVEL_COLUMNS,
  PLAYER_COLUMNS,
  type ImportedLevel,
  type ImportedTables,
  type Run,
} from '../../lab/run';
import {
  findColumn,
  numbersOf,
  rowsOf,
  tableOf,
  type CellValue,
  type ColumnSpec,
  type Table,
} from '../../lab/table';
import { attemptsOf, type PlayedAttempt } from '../attempts';
import type { PlayEvent } from '../events';
import type { TestLevel } from '../results';
import { answersOf, endingOf, wonOf } from './outcome';
import { levelKey, sourceOf, storeTesters, type Tester } from './tester';

type Row = Readonly<Record<string, CellValue | boolean | undefined>>;

const MOST_FIGURES = 100;

function columns(list: Readonly<Record<string, ColumnSpec['type']>>): ColumnSpec[] {
  return Object.entries(list).map(([name, type]) => ({ name, type }));
}

const PLAYERS = [
  ...PLAYER_COLUMNS,
  ...columns({ tester: 'text', playtest: 'text', experiment: 'text', results_file: 'text' }),
];
const ATTEMPTS = [
  ...ATTEMPT_COLUMNS,
  ...columns({
    ending: 'text',
    quit_reason: 'text',
    duration: 'real',
    fingerprint: 'text',
    older_version: 'integer',
  }),
];
const WHOSE = columns({ player_id: 'integer', source: 'text' });
const EVENTS = [
  ...WHOSE,
  ...columns({
    event_no: 'integer',
    at: 'text',
    type: 'text',
    level: 'integer',
    attempt_no: 'integer',
    fields: 'text',
  }),
];
const ANSWERS = [...WHOSE, ...columns({ question: 'text', wording: 'text', score: 'real', answer: 'text' })];

function tableFrom(specs: readonly ColumnSpec[], rows: readonly Row[]): Table {
  const cell = (value: Row[string]): CellValue => (typeof value === 'boolean' ? +value : (value ?? null));
  return tableOf(
    specs,
    rows.map((row) => specs.map(({ name }) => cell(row[name]))),
  );
}

/** Whether the level has changed since. Null when there is nothing to compare. */
export function isOlder(
  played: Pick<TestLevel, 'fingerprint'>,
  current: string | null | undefined,
): boolean | null {
  return current && played.fingerprint ? played.fingerprint !== current : null;
}

/** `levels` has an entry for each row of the run's `levels` table, the bots' first. */
export function importedTables(
  { record, tables }: Run,
  testers: readonly Tester[],
  levels: readonly ImportedLevel[],
): ImportedTables {
  const firstId = numbersOf(tables.players, 'player_id').at(-1) ?? -1;
  const numbers = new Map(levels.map((level, i) => [levelKey(level), i + 1]));
  const rows = { players: [] as Row[], attempts: [] as Row[], events: [] as Row[], answers: [] as Row[] };
  const figures = new Map<string, string>();
  const taken = new Set(ATTEMPTS.map(({ name }) => name));
  testers.forEach((tester, i) => {
    const whose = { player_id: firstId + 1 + i, source: sourceOf(tester) };
    const numberOf = (level: number): number => numbers.get(levelKey(tester.levels[level - 1]))!;
    const attempts = attemptsOf(tester.events);
    rows.players.push({ ...whose, ...playerRow(tester, attempts, numberOf) });
    for (const played of attempts) {
      const [version, level] = [tester.levels[played.level - 1], numberOf(played.level)];
      // SQLite's column names ignore case.
      const own = Object.entries(played.end?.figures ?? {}).flatMap(([name, value]) => {
        const key = name.toLowerCase();
        if (/^[a-z]\w*$/.test(key) && !taken.has(key) && !figures.has(key) && figures.size < MOST_FIGURES)
          figures.set(
            key,
            tables.attempts.columns.find((one) => one.name.toLowerCase() === key)?.name ?? name,
          );
        return figures.has(key) ? [[figures.get(key)!, value] as const] : [];
      });
      rows.attempts.push({
        ...Object.fromEntries(own),
        ...attemptRow(played),
        player_id: whose.player_id,
        level,
        fingerprint: version.fingerprint || null,
        older_version: isOlder(version, levels[level - 1].fingerprint),
      });
    }
    for (const event of tester.events) rows.events.push({ ...whose, ...eventRow(event, numberOf) });
    for (const [question, given] of Object.entries(answersOf(tester))) {
      const wording = tester.questions.find(({ id }) => id === question)?.text;
      rows.answers.push({
        ...whose,
        question,
        wording,
        [typeof given === 'number' ? 'score' : 'answer']: given,
      });
    }
  });
  const figureColumns = [...figures.values()].map((name): ColumnSpec => ({
    name,
    type: findColumn(tables.attempts, name)?.type ?? 'real',
  }));
  const ofBots = rowsOf(tables.levels);
  return {
    players: tableFrom(PLAYERS, rows.players),
    attempts: tableFrom([...ATTEMPTS, ...figureColumns], rows.attempts),
    levels: tableFrom(
      [
        ...new Map(
          [...LEVEL_COLUMNS, ...tables.levels.columns, ...columns({ game: 'text' })].map((one) => [
            one.name,
            one,
          ]),
        ).values(),
      ],
      levels.map((level, i) => ({
        ...level,
        level: i + 1,
        ...(i < record.levels.length && ofBots[i]),
        game: level.game || null,
      })),
    ),
    events: tableFrom(EVENTS, rows.events),
    answers: tableFrom(ANSWERS, rows.answers),
    ...storeTesters(testers, firstId + 1),
  };
}

function playerRow(
  tester: Tester,
  attempts: readonly PlayedAttempt[],
  numberOf: (level: number) => number,
): Row {
  const wins = attempts.filter((one) => wonOf(one) === 1);
  const last = attempts.at(-1);
  const isLive = tester.rows !== undefined;
  const finished =
    tester.events.some((event) => event.type === 'playtest_end' && !event.early) ||
    (!isLive && wins.some(({ level }) => level === tester.levels.length));
  // A live game's player who has just won may be playing on.
  const isOpen = finished || !last || (isLive && wonOf(last) === 1);
  return {
    ab_group: tester.arm,
    levels_cleared: new Set(wins.map(({ level }) => numberOf(level))).size,
    finished: finished || (isLive ? null : false),
    stopped_at_level: isOpen ? null : numberOf(last.level),
    attempts: attempts.length,
    earned: attempts.reduce((sum, { earned }) => sum + earned, 0),
    spent: attempts.reduce((sum, { spent }) => sum + spent, 0),
    tester: tester.tester,
    playtest: tester.title,
    experiment: tester.experiment,
    results_file: tester.file,
  };
}

function attemptRow(played: PlayedAttempt): Row {
  const { attempt, end, earned, spent, moves } = played;
  return {
    attempt_no: attempt,
    won: wonOf(played),
    progress: end?.progress,
    near_miss: end && (end.type === 'level_end' ? end.nearMiss : false),
    continued: end?.continued,
    earned,
    spent,
    moves: end ? end.moves : moves.length,
    ending: endingOf(played),
    quit_reason: played.quitReason,
    duration: end?.duration,
  };
}

/** A questionnaire's answers have a table of their own. */
function eventRow(event: PlayEvent, numberOf: (level: number) => number): Row {
  const { id, at, type, level, attempt, answers, ...fields } = event as PlayEvent & {
    level?: number;
    attempt?: number;
    answers?: object;
  };
  return {
    event_no: id,
    at: at || null,
    type,
    level: level && numberOf(level),
    attempt_no: attempt,
    fields: JSON.stringify(fields),
  };
}
