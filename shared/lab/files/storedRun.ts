import { isObject } from '../../base/json';
import { formatCount } from '../../base/text';
import { describeIssues, z } from '../../base/validation';
import { FORMAT, newerFormatProblem } from '../../level/format';
import { experimentProblem, experimentSchema } from '../experiment';
import {
  ATTEMPT_COLUMNS,
  LEVEL_COLUMNS,
  PLAYER_COLUMNS,
  TABLE_NAMES,
  type RunRecord,
  type Tables,
} from '../run';
import { LabRefused } from '../limits';
import { findColumn, type Column } from '../table';

/** A stored run may have been edited with any SQLite tool. The views trust only what these checks let through. */

const text = z.string({ error: 'text in quotes' });
const number = z.number({ error: 'a number' });
const count = z.int({ error: 'a whole number from 0' }).min(0);
const GROUP = { error: 'a group of fields in { }' };
const numbers = z.record(z.string(), number, GROUP);
const playedFiles = z.array(z.object({ file: text, fingerprint: text }, GROUP), { error: 'a list of files' });

const recordSchema = z.object(
  {
    name: text,
    game: text,
    date: text,
    seed: number,
    players: number,
    campaign: text.nullable(),
    settings: z.object(
      {
        population: z.object(
          { shares: numbers, patience: z.object({ min: number, max: number }, GROUP).nullish() },
          GROUP,
        ),
        economy: numbers,
      },
      GROUP,
    ),
    levels: playedFiles,
    variants: playedFiles,
    directors: playedFiles.optional(),
    experimentFile: text.optional(),
    comparison: z
      .object(
        {
          file: text,
          band: z.object({ low: number, high: number, window: count.min(1) }, GROUP),
          params: numbers.optional(),
        },
        GROUP,
      )
      .optional(),
    workspace: text.optional(),
    notes: z.array(z.object({ file: text, message: text }, GROUP), { error: 'a list of notes' }),
    experiment: z.object(experimentSchema.shape, GROUP).optional(),
    imported: z
      .object(
        {
          source: text,
          players: count,
          attempts: count,
          olderAttempts: count,
          levels: z.array(z.object({ game: text, file: text }, GROUP), { error: 'a list of levels' }),
          history: z
            .array(
              z.object(
                { number: count, date: text, files: z.array(text, { error: 'a list of names' }) },
                GROUP,
              ),
              { error: 'a list of imports' },
            )
            .optional(),
        },
        GROUP,
      )
      .optional(),
  },
  GROUP,
);

/** Fields that this version does not know are kept. */
export function readRecord(value: unknown): { record: RunRecord; problem?: undefined } | { problem: string } {
  const newer = isObject(value) ? newerFormatProblem(value) : undefined;
  if (newer !== undefined) return { problem: newer };
  const { data, error } = recordSchema.safeParse(value);
  if (error)
    return { problem: `The run's record is damaged. ${describeIssues(value, error.issues)[0].message}` };
  const { experiment } = data;
  const record: RunRecord = { ...(value as RunRecord), format: FORMAT };
  if (!experiment) return { record };
  const problem = experimentProblem(experiment);
  if (problem !== undefined) return { problem: `The run's experiment is damaged. ${problem}` };
  return { record: { ...record, experiment: { ...record.experiment, ...experiment } } };
}

const COLUMNS = { players: PLAYER_COLUMNS, attempts: ATTEMPT_COLUMNS, levels: LEVEL_COLUMNS };

type Rule = readonly [allowed: string, allows: (value: number, row: number) => boolean];

const orEmpty = ([allowed, allows]: Rule): Rule => [
  `${allowed}, or empty`,
  (value, row) => Number.isNaN(value) || allows(value, row),
];
const FILLED: Rule = ['filled in', Number.isFinite];
const NUMBER = orEmpty(['a number', Number.isFinite]);
const FLAG = orEmpty(['1, 0', (value) => value === 0 || value === 1]);

function rulesOf({ levels }: Tables): ReadonlyMap<string, Rule> {
  const level: Rule = [
    `a level from 1 to ${levels.length}`,
    (value) => Number.isInteger(value) && value >= 1 && value <= levels.length,
  ];
  return new Map([
    ['players.player_id', FILLED],
    ['players.finished', FLAG],
    ['players.stopped_at_level', orEmpty(level)],
    ['attempts.player_id', FILLED],
    ['attempts.level', level],
    ['attempts.won', FLAG],
    ['attempts.near_miss', FLAG],
    ['attempts.continued', FLAG],
    ['levels.level', ["its row's number", (value, row) => value === row + 1]],
  ]);
}

/** Throws `LabRefused`. */
export function checkTables(record: RunRecord, tables: Tables): void {
  const { levels, imported } = record;
  const isShort = (table: 'players' | 'attempts'): boolean => tables[table].length < (imported?.[table] ?? 0);
  if (
    tables.levels.length !== (imported?.levels ?? levels).length ||
    isShort('players') ||
    isShort('attempts')
  )
    throw missingRows();
  const rules = rulesOf(tables);
  for (const table of TABLE_NAMES) {
    for (const { name, type } of COLUMNS[table]) {
      const column = findColumn(tables[table], name);
      if (column && (column.type === 'text') === (type === 'text')) continue;
      throw new LabRefused(
        `The table "${table}" has no ${type.toUpperCase()} column "${name}", which a run needs.`,
      );
    }
    for (const column of tables[table].columns) {
      if (column.type !== 'text') checkColumn(table, column, rules.get(`${table}.${column.name}`) ?? NUMBER);
    }
  }
}

function checkColumn(table: string, { name, values }: Column, [allowed, allows]: Rule): void {
  for (let row = 0; row < values.length; row++) {
    if (!allows(values[row], row))
      throw badCell(table, name, row, Number.isNaN(values[row]) ? 'empty' : String(values[row]), allowed);
  }
}

export function missingRows(): LabRefused {
  return new LabRefused("The run's tables do not have the rows that its record counts.");
}

export function badCell(
  table: string,
  column: string,
  row: number,
  found: string,
  allowed: string,
): LabRefused {
  return new LabRefused(
    `In row ${formatCount(row + 1)} of the table "${table}", "${column}" is ${found}; it must be ${allowed}.`,
  );
}
