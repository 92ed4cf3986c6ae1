import { numbersIn } from '../../core/csvNumbers';
import { CsvError, findColumn, readCsv, requireColumn, type CsvTable } from '../../core/csvTable';
import { canonicalJson, type JsonObject } from '../../core/json';
import { fold, listWords, plural } from '../../core/text';
import { BUCKETS } from '../../stats/assignment';
import { EVENT_TYPES, QUIT_REASONS } from '../events';
import { SCALE, type Question } from '../questions';
import type { TestLevel } from '../results';
import { levelsCalled, type KnownLevel } from './knownLevels';
import { eventsOf, LIVE, type LiveRow } from './liveRows';
import type { Tester } from './tester';

/** Each column with the other names that it goes by. */
const NAMES = {
  tester: ['tester', 'player_id', 'user_id', 'player', 'user'],
  type: ['type', 'event', 'event_name'],
  at: ['at', 'time', 'timestamp', 'date'],
  level: ['level', 'level_id', 'level_name'],
  attempt: ['attempt', 'attempt_no'],
  result: ['result', 'won'],
  arm: ['arm', 'ab_group'],
  fingerprint: ['fingerprint'],
} as const;
const WON = ['won', 'win', 'success', 'complete', 'completed', 'true', 'yes', '1'];
const LOST = ['lost', 'lose', 'loss', 'fail', 'failed', 'false', 'no', '0'];
const WITHOUT_LEVEL = ['session_start', 'config_applied', 'playtest_end', 'questionnaire'];

export interface CsvContext {
  readonly known: readonly KnownLevel[];
  /** The game of rows that name none, where their level does not settle it. */
  readonly game?: string;
}

/** The cells of one table, by the column's own name. A column that is not there is empty. */
class Cells {
  private readonly places = new Map<string, number>();
  private readonly numbers = new Map<string, Float64Array>();

  constructor(readonly table: CsvTable) {}

  placeOf(name: string): number {
    if (!this.places.has(name)) {
      const names = (NAMES as Record<string, readonly string[] | undefined>)[name] ?? [name];
      this.places.set(name, names.map((one) => findColumn(this.table, one)).find((at) => at >= 0) ?? -1);
    }
    return this.places.get(name)!;
  }

  text(row: number, name: string): string {
    return this.table.rows[row][this.placeOf(name)] ?? '';
  }

  number(row: number, name: string, least = 0, most = Infinity): number | undefined {
    if (this.placeOf(name) < 0) return undefined;
    if (!this.numbers.has(name)) this.numbers.set(name, numbersIn(this.table, this.placeOf(name)));
    const value = this.numbers.get(name)![row];
    if (Number.isNaN(value)) return undefined;
    if (value >= least && value <= most) return value;
    return this.refuse(row, name, most === Infinity ? `${least} or more` : `from ${least} to ${most}`);
  }

  refuse(row: number, name: string, allowed: string): never {
    const found = this.text(row, name);
    const column = this.table.columns[this.placeOf(name)] ?? name;
    throw new CsvError(
      `Line ${this.table.lines[row]}, column "${column}" is ${found ? `"${found}"` : 'empty'}; it must be ${allowed}.`,
    );
  }
}

interface Player {
  readonly first: number;
  readonly levels: TestLevel[];
  readonly rows: LiveRow[];
  readonly repeats: Map<string, number>;
  assigned?: number;
}

/** A live game's events, one a row. Throws a `CsvError`. */
export function readLiveCsv(
  file: string,
  text: string,
  context: CsvContext,
): { testers: Tester[]; warnings: string[] } {
  const cells = new Cells(readCsv(text, Object.values(NAMES).flat()));
  for (const name of ['tester', 'type', 'level'])
    if (cells.placeOf(name) < 0) requireColumn(cells.table, name);
  const players = new Map<string, Player>();
  const levels = new Map<string, KnownLevel>();
  const strange = new Map<string, number>();
  const answers = new Map<string, unknown[]>();
  for (const row of cells.table.rows.keys()) {
    const type = wordOf(cells.text(row, 'type')) || cells.refuse(row, 'type', 'the name of an event');
    if (!(EVENT_TYPES as string[]).includes(type)) {
      strange.set(type, (strange.get(type) ?? 0) + 1);
      continue;
    }
    const id = cells.text(row, 'tester') || cells.refuse(row, 'tester', 'the id of a player');
    if (!players.has(id)) players.set(id, { first: row, levels: [], rows: [], repeats: new Map() });
    const player = players.get(id)!;
    if (cells.text(row, 'arm')) player.assigned ??= row;
    const fields: JsonObject = { type, at: cells.text(row, 'at'), ...fieldsOf(type, cells, row) };
    for (const [question, answer] of Object.entries(fields.answers ?? {}))
      answers.set(question, [...new Set(answers.get(question)).add(answer)]);
    const level = WITHOUT_LEVEL.includes(type) ? undefined : levelOf(cells, row, context, levels);
    const numberOf = ({ file: path, fingerprint }: KnownLevel): number =>
      player.levels.find((one) => one.file === path && one.fingerprint === fingerprint)?.level ??
      player.levels.push({ ...level!, level: player.levels.length + 1 });
    // Rows that are alike are told apart by their order, unless they have ids.
    const content = cells.text(row, 'event_id') || canonicalJson([fields, level?.file]);
    const repeat = cells.text(row, 'event_id') ? 0 : (player.repeats.get(content) ?? 0);
    if (repeat === 0 && player.repeats.has(content)) continue;
    player.repeats.set(content, repeat + 1);
    player.rows.push({
      key: `${repeat}:${content}`,
      event: level ? { ...fields, level: numberOf(level) } : fields,
    });
  }
  if (players.size === 0)
    throw new CsvError(
      `It has no playtest event. The column "type" must hold names such as level_start and level_end.`,
    );
  const questions = [...answers].map(([id, given]): Question => {
    const isScale = given.every((one) => typeof one === 'number');
    return { id, text: id, kind: isScale ? 'scale' : 'text' };
  });
  const testers = [...players].map(([tester, { first, assigned, levels: played, rows }]): Tester => {
    const arm = assigned === undefined ? null : cells.text(assigned, 'arm');
    return {
      ...{ build: LIVE, title: 'Live game', tester, file, saved: '', questions, levels: played, rows },
      ...(cells.number(first, 'simulated', 0, 1) === 1 && { simulated: true }),
      experiment: assigned === undefined ? null : cells.text(assigned, 'experiment') || 'Live experiment',
      arm,
      // A CSV does not say how players were meant to be shared out, so every arm is given the same.
      arms: arm === null ? [] : [{ name: arm, buckets: BUCKETS }],
      events: eventsOf(rows, played),
    };
  });
  const skipped = [...strange].map(([type, count]) => `"${type}" (${plural(count, 'row')})`);
  return {
    testers,
    warnings:
      skipped.length === 0
        ? []
        : [`Left out, as they are not playtest events: ${listWords(skipped.slice(0, 8), 'and')}.`],
  };
}

function wordOf(typed: string): string {
  return fold(typed.replace(/(?<=[a-z])(?=[A-Z])/g, '_')).replace(/[\s-]+/g, '_');
}

/** What a row leaves empty stays unknown. */
function fieldsOf(type: string, cells: Cells, row: number): JsonObject {
  const flag = (name: string): boolean | undefined => {
    const value = cells.number(row, name, 0, 1);
    return value === undefined ? undefined : value === 1;
  };
  if (type === 'playtest_end') return { early: flag('early') ?? false };
  if (type === 'questionnaire') {
    const question = cells.text(row, 'question') || cells.refuse(row, 'question', 'the name of a question');
    const answer = cells.text(row, 'answer');
    const isScale = /^\d+$/.test(answer) && +answer >= SCALE.min && +answer <= SCALE.max;
    return { answers: answer === '' ? {} : { [question]: isScale ? +answer : answer } };
  }
  if (WITHOUT_LEVEL.includes(type)) return {};
  const attempt = cells.number(row, 'attempt', 1);
  if (attempt !== undefined && !Number.isInteger(attempt)) cells.refuse(row, 'attempt', 'a whole number');
  const reason = cells.text(row, 'reason') || undefined;
  const fields = {
    attempt,
    reason: QUIT_REASONS.find((one) => one === wordOf(reason ?? '')) ?? reason,
    item: cells.text(row, 'item') || undefined,
    progress: cells.number(row, 'progress', 0, 1),
    nearMiss: flag('near_miss'),
    continued: flag('continued'),
    ...Object.fromEntries(
      ['duration', 'moves', 'amount', 'count', 'price'].map((name) => [name, cells.number(row, name)]),
    ),
  };
  if (type === 'level_start') return { ...fields, knobs: {} };
  if (type.startsWith('currency_') && cells.number(row, 'amount') === undefined)
    cells.refuse(row, 'amount', 'a number');
  if (type !== 'level_end') return fields;
  const result = fold(cells.text(row, 'result'));
  if (![...WON, ...LOST].includes(result)) cells.refuse(row, 'result', 'won or lost');
  return { ...fields, result: WON.includes(result) ? 'won' : 'lost' };
}

function levelOf(cells: Cells, row: number, context: CsvContext, seen: Map<string, KnownLevel>): KnownLevel {
  const typed = cells.text(row, 'level') || cells.refuse(row, 'level', 'a level’s file, name or number');
  const [named, fingerprint] = [fold(cells.text(row, 'game')), cells.text(row, 'fingerprint')];
  const key = JSON.stringify([typed, named, fingerprint]);
  if (seen.has(key)) return seen.get(key)!;
  const of = (game: string | undefined): KnownLevel[] =>
    levelsCalled(typed, game ? context.known.filter((level) => level.game === game) : context.known);
  const anywhere = of(named);
  const matches = anywhere.length > 1 && !named && context.game ? of(context.game) : anywhere;
  if (matches.length > 1) {
    const files = listWords(
      matches.slice(0, 3).map((level) => level.file),
      'or',
    );
    cells.refuse(
      row,
      'level',
      `one level, but could be ${files}. Add a column "game", or give the level’s file`,
    );
  }
  const current = matches.at(0) ?? {
    ...{ game: named || (context.game ?? ''), gameVersion: 0, file: typed, name: typed, fingerprint },
    ...{ campaign: null, chapter: null, place: null, endsChapter: false, document: {}, knobs: {} },
  };
  const isCurrent = fingerprint === '' || fingerprint === current.fingerprint;
  seen.set(key, isCurrent ? current : { ...current, fingerprint, document: {} });
  return seen.get(key)!;
}
