import { once } from 'es-toolkit';
import { CsvError, requireColumn } from '../../csv/csvTable';
import type { Json } from '../../base/json';
import { fold, listWords, plural } from '../../base/text';
import { EVENT_TYPES, QUIT_REASONS } from '../events';
import { SCALE } from '../../level/questions';
import { Cells, type EventTable } from './csvCells';
import { levelFinder, type LevelContext } from './csvLevels';
import { timesIn } from './csvTimes';
import { assertNotRounded, isId, plainId, withoutZeros } from './ids';
import { isStartOrEnd, type Fields, type LivePart, type LiveRow } from './liveRows';
import { withoutRepeats } from './repeats';
import { Direction, withTiesInOrder } from './rowOrder';
import type { Calendar, Clock } from './times';

const WON = ['won', 'win', 'success', 'complete', 'completed', 'true', 'yes', 'y', '1'];
const LOST = ['lost', 'lose', 'loss', 'fail', 'failed', 'false', 'no', 'n', '0'];
const QUIT = ['quit', 'gave_up', 'abandoned'];
const WITHOUT_LEVEL = ['session_start', 'config_applied', 'playtest_end', 'questionnaire'];
const AMOUNTS = ['duration', 'moves', 'amount', 'count', 'price'];

export interface LivePlayer extends Pick<LivePart, 'rows' | 'assigned'> {
  readonly tester: string;
  readonly simulated: boolean;
  /** Rows that the file lists twice, which `rows` has once. */
  readonly repeats: number;
}

export interface LiveFile {
  /** Its rows of playtest events. */
  readonly size: number;
  readonly clock: Clock;
  readonly isTimeDoubtful: boolean;
  readonly ids: ReadonlyMap<string, unknown>;
  /** One at a time, as all of them may not fit in memory. A bad row throws when its player is reached. */
  readonly players: Iterable<LivePlayer>;
  readonly warnings: readonly string[];
}

interface CsvContext extends LevelContext {
  readonly calendar: Calendar;
}

/** A live game's events, one a row, or a sheet with one row for each attempt. Throws a `CsvError`, or `Ambiguous`. */
export function readLiveCsv(source: string | EventTable, context: CsvContext): LiveFile {
  const cells = new Cells(source);
  checkColumns(cells);
  const words = new Map(
    ['type', 'result', 'reason'].flatMap((name) => cells.values(name).map((one) => [one, wordOf(one)])),
  );
  const word = (row: number, name: string): string => words.get(cells.text(row, name)) ?? '';
  const typeOf = (row: number): LiveRow['type'] | undefined => {
    const type = cells.has('type')
      ? word(row, 'type') || cells.refuse(row, 'type', 'the name of an event')
      : 'level_end';
    if (type === 'level_end' && QUIT.includes(word(row, 'result'))) return 'level_quit';
    // An undo needs the moves that it takes back, which a CSV does not give.
    return EVENT_TYPES.find((one) => one === type && one !== 'undo');
  };
  const ids = new Map<string, number[]>();
  const strange = new Map<string, number>();
  const written = new Set<string>();
  let size = 0;
  for (let row = 0; row < cells.length; row++) {
    const type = typeOf(row);
    if (!type) {
      strange.set(word(row, 'type'), (strange.get(word(row, 'type')) ?? 0) + 1);
      continue;
    }
    const id = plainId(cells.text(row, 'tester'));
    if (!ids.has(id) && !isId(id)) cells.refuse(row, 'tester', 'the id of a player');
    if (!ids.get(id)?.push(row)) ids.set(id, [row]);
    if (type === 'questionnaire' && cells.value(row, 'answer') && !scoreIn(cells, row))
      written.add(cells.text(row, 'question'));
    size++;
  }
  if (size === 0)
    throw new CsvError(
      `It has no playtest event. The column "type" must hold names such as level_start and level_end.`,
    );

  const times = timesIn(cells, context.calendar, context.choices);
  const levelOf = levelFinder(cells, context);
  const placed = (row: number, fields: Fields = {}): LiveRow => {
    const type = typeOf(row)!;
    const named = WITHOUT_LEVEL.includes(type) ? undefined : levelOf(row);
    return { type, at: times.at(row), moment: times.momentOf(row), named, fields };
  };
  const isOldestFirst = once(() => {
    const direction = new Direction();
    for (const rows of ids.values()) direction.add(rows.map((row) => placed(row)));
    return direction.isOldestFirst;
  });
  const { order } = context.choices;
  const fieldsOf = fieldReader(cells, word, written);

  function* players(): Generator<LivePlayer> {
    for (const [tester, lines] of ids) {
      const listed = lines.map((row) => placed(row, fieldsOf(typeOf(row)!, row)));
      const isSorted = (): boolean => order !== undefined || isOldestFirst();
      const untimed = listed.findIndex((row) => !row.moment && isStartOrEnd(row));
      if (untimed >= 0 && lines.length > 1 && !isSorted())
        throw new CsvError(
          `${cells.describe(lines[untimed], times.column)}, and the rows do not run from old to new. Fill it in.`,
        );
      const hasTies = new Set(listed.map(({ moment }) => moment?.time)).size < listed.length;
      const rows = hasTies ? withoutRepeats(listed) : listed;
      const armed = lines.find((row) => cells.value(row, 'arm'));
      yield {
        tester,
        simulated: cells.number(lines[0], 'simulated', 0, 1) === 1,
        repeats: listed.length - rows.length,
        assigned:
          armed === undefined
            ? undefined
            : [cells.value(armed, 'experiment') || 'Live experiment', cells.text(armed, 'arm')],
        rows:
          order === 'newest-first'
            ? rows.toReversed()
            : hasTies && !isSorted()
              ? withTiesInOrder(tester, rows)
              : rows,
      };
    }
  }
  const skipped = [...strange].slice(0, 8).map(([type, count]) => `"${type}" (${plural(count, 'row')})`);
  return {
    ...{ size, ids, clock: times.clock, isTimeDoubtful: times.isDoubtful, players: players() },
    warnings: [
      ...(typeof source === 'string' ? [] : source.warnings),
      ...times.warnings,
      ...(skipped.length > 0
        ? [`Left out, as they are not playtest events: ${listWords(skipped, 'and')}.`]
        : []),
    ],
  };
}

function checkColumns(cells: Cells): void {
  for (const name of ['tester', 'level']) if (!cells.has(name)) requireColumn(cells.header, name);
  if (!cells.has('type') && !cells.has('result')) requireColumn(cells.header, 'type');
  if (!cells.has('type') && !cells.has('attempt') && cells.has('attempts'))
    throw new CsvError(
      `The column "${cells.title('attempts')}" suggests that a row sums up several attempts. Give one row for each, or call the column "attempt" if it numbers them.`,
    );
  for (const name of ['tester', 'event_id']) assertNotRounded(cells, name);
}

function wordOf(typed: string): string {
  return fold(typed.replace(/(?<=[a-z])(?=[A-Z])/g, '_')).replace(/[\s-]+/g, '_');
}

function scoreIn(cells: Cells, row: number): number | undefined {
  const score = Number(/^(\d+)(?:[.,]0+)?$/.exec(cells.text(row, 'answer'))?.[1]);
  return score >= SCALE.min && score <= SCALE.max ? score : undefined;
}

/** What a row leaves empty stays unknown. `written` has the questions that some answer in words. */
function fieldReader(
  cells: Cells,
  word: (row: number, name: string) => string,
  written: ReadonlySet<string>,
): (type: string, row: number) => Fields {
  const ids = Object.entries({ eventId: 'event_id', session: 'session' }).filter(([, name]) =>
    cells.has(name),
  );
  const amounts = AMOUNTS.filter((name) => cells.has(name));
  return (type, row) => {
    const fields: Fields = {};
    const set = (name: string, value: Json | undefined): void => {
      if (value !== undefined && value !== '') fields[name] = value;
    };
    const flag = (name: string): boolean | undefined => {
      const value = cells.number(row, name, 0, 1);
      return value === undefined ? undefined : value === 1;
    };
    for (const [field, name] of ids) set(field, withoutZeros(cells.value(row, name)));
    if (type === 'playtest_end') set('early', flag('early') ?? false);
    if (type === 'questionnaire') {
      const question = cells.text(row, 'question') || cells.refuse(row, 'question', 'the name of a question');
      set('question', question);
      set('answer', written.has(question) ? cells.text(row, 'answer') : scoreIn(cells, row));
    }
    if (WITHOUT_LEVEL.includes(type)) return fields;
    const attempt = cells.number(row, 'attempt', 1);
    if (attempt !== undefined && !Number.isInteger(attempt)) cells.refuse(row, 'attempt', 'a whole number');
    set('attempt', attempt);
    const reason = cells.value(row, 'reason');
    if (reason) set('reason', QUIT_REASONS.find((one) => one === word(row, 'reason')) ?? reason);
    set('item', cells.text(row, 'item'));
    set('progress', cells.number(row, 'progress', 0, 1));
    set('nearMiss', flag('near_miss'));
    set('continued', flag('continued'));
    for (const name of amounts) set(name, cells.number(row, name));
    if (fields.duration === undefined && cells.number(row, 'duration_ms') !== undefined)
      set('duration', cells.number(row, 'duration_ms')! / 1000);
    if (type.startsWith('currency_') && fields.amount === undefined) cells.refuse(row, 'amount', 'a number');
    if (type !== 'level_end') return fields;
    const result = word(row, 'result');
    set(
      'result',
      WON.includes(result)
        ? 'won'
        : LOST.includes(result)
          ? 'lost'
          : cells.refuse(row, 'result', 'won or lost'),
    );
    return fields;
  };
}
