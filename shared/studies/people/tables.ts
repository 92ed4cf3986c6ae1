import {
  ATTEMPT_COLUMNS,
  LEVEL_COLUMNS,
  PLAYER_COLUMNS,
  type ImportedLevel,
  type ImportedTables,
  type Run,
  type Tables,
} from '../../lab/run';
import {
  numbersOf,
  rowsOf,
  concatTables,
  TableBuilder,
  type CellValue,
  type Column,
  type ColumnSpec,
  type Table,
} from '../../lab/table';
import { attemptsOf, type PlayedAttempt } from '../attempts';
import type { PlayEvent } from '../events';
import type { TestLevel } from '../results';
import { answersOf, endingOf, wonOf } from './outcome';
import type { TesterStore } from './store';
import { isLive, levelKey, sourceOf, type Tester } from './tester';

type Row = Record<string, CellValue | boolean | undefined>;

const MOST_FIGURES = 100;
const ROWS_A_PART = 32_768;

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

/** Gathers rows in parts, each of which is narrowed when it is full. */
class Rows {
  private readonly parts: Table[] = [];
  private builder: TableBuilder;
  private count = 0;

  constructor(private specs: readonly ColumnSpec[]) {
    this.builder = new TableBuilder(specs);
  }

  add(row: Row): void {
    this.addCells(
      this.specs.map(({ name }) => {
        const value = row[name];
        return typeof value === 'boolean' ? +value : (value ?? null);
      }),
    );
  }

  /** In the order of the columns. */
  addCells(cells: readonly CellValue[]): void {
    this.builder.add(cells);
    if (++this.count % ROWS_A_PART === 0) this.nextPart();
  }

  /** It is empty in the rows so far. */
  addColumn(spec: ColumnSpec): void {
    this.specs = [...this.specs, spec];
    this.nextPart();
  }

  finish(): Table {
    this.nextPart();
    return concatTables(this.parts.splice(0));
  }

  private nextPart(): void {
    this.parts.push(this.builder.finish());
    this.builder = new TableBuilder(this.specs);
  }
}

/** The bots' tables as they were before any import added its columns. */
export function withoutImportedColumns({ tables }: Run): Tables {
  const own = (
    name: keyof Tables,
    usual: readonly ColumnSpec[],
    added: (column: Column) => boolean,
  ): Table => ({
    ...tables[name],
    columns: tables[name].columns.filter(
      (one) => usual.some((spec) => spec.name === one.name) || !added(one),
    ),
  });
  const isEmpty = ({ values }: Column): boolean => values.every(Number.isNaN);
  return {
    players: own('players', PLAYER_COLUMNS, ({ name }) => PLAYERS.some((spec) => spec.name === name)),
    attempts: own('attempts', ATTEMPT_COLUMNS, isEmpty),
    levels: own('levels', LEVEL_COLUMNS, ({ name }) => name === 'game'),
  };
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
  store: TesterStore,
  levels: readonly ImportedLevel[],
): ImportedTables {
  const firstId = (numbersOf(tables.players, 'player_id').at(-1) ?? -1) + 1;
  const byKey = new Map(levels.map((level, i) => [levelKey(level), i + 1]));
  const numbers = new Map([...store.levelsInUse()].map((level) => [level, byKey.get(levelKey(level))!]));
  const [players, attempts, events, answers] = [PLAYERS, ATTEMPTS, EVENTS, ANSWERS].map(
    (specs) => new Rows(specs),
  );
  const figures = new Map<string, string>();
  const taken = new Set(ATTEMPTS.map(({ name }) => name));
  const columnOfFigure = (figure: string): string | undefined => {
    // SQLite's column names ignore case.
    const key = figure.toLowerCase();
    if (/^[a-z]\w*$/.test(key) && !taken.has(key) && !figures.has(key) && figures.size < MOST_FIGURES) {
      const { name = figure, type = 'real' } =
        tables.attempts.columns.find((one) => one.name.toLowerCase() === key) ?? {};
      figures.set(key, name);
      attempts.addColumn({ name, type });
    }
    return figures.get(key);
  };
  let nextId = firstId;
  for (const tester of store.testers()) {
    const whose = { player_id: nextId++, source: sourceOf(tester) };
    const numberOf = (level: number): number => numbers.get(tester.levels[level - 1])!;
    const all = attemptsOf(tester.events);
    players.add(Object.assign(playerRow(tester, all, numberOf), whose));
    for (const played of all) {
      const [version, level, row] = [
        tester.levels[played.level - 1],
        numberOf(played.level),
        attemptRow(played),
      ];
      row.player_id = whose.player_id;
      row.level = level;
      row.fingerprint = version.fingerprint || null;
      row.older_version = isOlder(version, levels[level - 1].fingerprint);
      for (const [figure, value] of Object.entries(played.end?.figures ?? {})) {
        const name = columnOfFigure(figure);
        if (name) row[name] = value;
      }
      attempts.add(row);
    }
    for (const event of tester.events) events.addCells(eventCells(event, whose, numberOf));
    const wordings = new Map(tester.questions.map(({ id, text }) => [id, text]));
    for (const [question, given] of Object.entries(answersOf(tester))) {
      const wording = wordings.get(question);
      answers.add({ ...whose, question, wording, [typeof given === 'number' ? 'score' : 'answer']: given });
    }
  }
  const ofBots = rowsOf(tables.levels);
  const specs = [...LEVEL_COLUMNS, ...tables.levels.columns, ...columns({ game: 'text' })];
  const listed = new Rows([...new Map(specs.map((one) => [one.name, one])).values()]);
  levels.forEach((level, i) =>
    listed.add({
      ...level,
      level: i + 1,
      ...(i < record.levels.length && ofBots[i]),
      game: level.game || null,
    }),
  );
  return {
    players: players.finish(),
    attempts: attempts.finish(),
    levels: listed.finish(),
    events: events.finish(),
    answers: answers.finish(),
    ...store.tables(firstId),
  };
}

function playerRow(
  tester: Tester,
  attempts: readonly PlayedAttempt[],
  numberOf: (level: number) => number,
): Row {
  const wins = attempts.filter((one) => wonOf(one) === 1);
  const last = attempts.at(-1);
  const live = isLive(tester);
  const finished =
    tester.events.some((event) => event.type === 'playtest_end' && !event.early) ||
    (!live && wins.some(({ level }) => level === tester.levels.length));
  // A live game's player who has just won may be playing on.
  const isOpen = finished || !last || (live && wonOf(last) === 1);
  return {
    ab_group: tester.arm,
    levels_cleared: new Set(wins.map(({ level }) => numberOf(level))).size,
    finished: finished || (live ? null : false),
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
const OWN_COLUMN = new Set(['id', 'at', 'type', 'level', 'attempt', 'answers']);

/** In the order of `EVENTS`. */
function eventCells(
  event: PlayEvent,
  { player_id, source }: Readonly<{ player_id: number; source: string }>,
  numberOf: (level: number) => number,
): CellValue[] {
  const { id, at, type, level, attempt } = event as PlayEvent & { level?: number; attempt?: number };
  const fields: Record<string, unknown> = {};
  for (const name in event) if (!OWN_COLUMN.has(name)) fields[name] = event[name as keyof PlayEvent];
  const number = level === undefined ? null : numberOf(level);
  return [player_id, source, id, at || null, type, number, attempt ?? null, JSON.stringify(fields)];
}
