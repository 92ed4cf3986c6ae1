import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { proxy } from 'comlink';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { noop } from 'es-toolkit';
import { WorkerStopped } from '../../../shared/base/supervisedWorker';
import { plural } from '../../../shared/base/text';
import { showCell } from '../../../shared/lab/sql/cells';
import { READY_QUERIES, suits } from '../../../shared/lab/sql/queries';
import type { QueryResult, TableSchema } from '../../../shared/lab/sql/session';
import type { CommandGames, GameOptions } from '../../games/commandGames';
import { writeOutput } from '../../outputs/guard';
import { tableLike } from '../../outputs/kinds';
import { UserError } from '../../disk/errors';
import { wholeNumber } from '../wholeNumber';
import { print, printJson, tableLines, warn } from '../output';
import { threadOf } from '../thread';
import { storedStaleness } from './runPlace';
import type { QueriedRun, SqlAnswer, SqlTask, SqlService } from './sqlTask';

const DEFAULT_SECONDS = 20;

interface SqlOptions extends GameOptions, Pick<SqlTask, 'ready' | 'byProfile'> {
  readonly with?: string;
  readonly seconds: number;
  readonly csv?: string;
  readonly json?: boolean;
}

export function registerSql(program: Command, builtFolder: string): void {
  program
    .command('sql')
    .description('run a read-only query on a run; with no query, list its tables')
    .argument('<file>', 'a run.sqlite, or the folder that holds it')
    .argument('[query]', 'one SQLite query, in quotes')
    .addOption(
      new Option('--ready <name>', 'run a ready-made query').choices(READY_QUERIES.map(({ id }) => id)),
    )
    .option('--by-profile', 'split the ready-made query by profile')
    .option('--with <file>', 'a second run, as other_players, other_attempts and other_levels')
    .option('--seconds <n>', 'stop a query that takes longer', wholeNumber(1, 86_400), DEFAULT_SECONDS)
    .option('--csv <file>', 'write the result to a CSV file instead of printing it', csvName)
    .option('--json', 'print one JSON document')
    .action((file: string, query: string | undefined, options: SqlOptions) =>
      sql(file, query, options, resolve(builtFolder, 'sqlWorker.js')),
    );
}

/** With the name forgotten, `--csv run.sqlite` takes the run for the table. */
function csvName(file: string): string {
  if (/\.(sqlite|json|xlsx)$|^(--|$)/i.test(file)) {
    throw new InvalidArgumentError('It must name the table to write, such as result.csv.');
  }
  return file;
}

async function sql(
  file: string,
  query: string | undefined,
  options: SqlOptions,
  script: string,
): Promise<void> {
  const { ready, byProfile, csv, json } = options;
  if (ready && query !== undefined) throw new UserError('Give a query or --ready, but not both.');
  if (byProfile && !ready)
    throw new UserError('--by-profile splits a ready-made query: name one with --ready.');
  if (csv && !ready && query === undefined) throw new UserError('--csv needs a query, or --ready.');
  const task = { file, other: options.with, query, ready, byProfile, asCsv: csv !== undefined };
  const answer = await onThread(script, task, options.seconds);
  if ('problem' in answer) throw new UserError(answer.problem);
  const doubts = await reportStaleness(answer.runs, options.games);
  if ('schema' in answer)
    return json ? printJson({ tables: answer.schema, ...doubts }) : print(schemaLines(answer.schema));
  if ('result' in answer) {
    const { columns, rows } = answer.result;
    return json ? printJson({ columns, rows, ...doubts }) : print(resultLines(answer.result));
  }
  await writeOutput(csv!, answer.csv.bytes, tableLike(answer.csv.bytes, 'a table from sql --csv'));
  if (json) printJson({ file: csv, count: answer.csv.rows, ...doubts });
  else print([`Wrote ${plural(answer.csv.rows, 'row')} to ${csv}.`]);
}

/** Warns of each run that is not known to be fresh, and lists the stale ones for `--json`. */
async function reportStaleness(
  runs: readonly QueriedRun[],
  games: CommandGames,
): Promise<{ stale?: object[] }> {
  const stale = [];
  for (const { path, folder, record } of runs) {
    const { state, reason } = await storedStaleness(folder, record, games);
    if (state === 'fresh') continue;
    warn(`${path} ${state === 'stale' ? 'is' : 'may be'} stale. ${reason}`);
    if (state === 'stale') stale.push({ run: path, reason });
  }
  return stale.length > 0 ? { stale } : {};
}

async function onThread(script: string, task: SqlTask, seconds: number): Promise<SqlAnswer> {
  const thread = threadOf<SqlService>(script);
  const problem = `The query was stopped after ${plural(seconds, 'second')}. Check that each join has an ON and that each recursion ends, or allow more with --seconds.`;
  const over = new AbortController();
  const onStart = (): void =>
    void setTimeout(seconds * 1000, null, { signal: over.signal }).then(() => thread.stop(), noop);
  try {
    return await thread.call<SqlAnswer>((service) => service.answer(task, proxy(onStart)));
  } catch (error) {
    if (error instanceof WorkerStopped) return { problem };
    throw error;
  } finally {
    over.abort();
    await thread.stop();
  }
}

function resultLines({ columns, rows }: QueryResult): string[] {
  const heads = columns.map((label, i) =>
    rows.some((row) => typeof row[i] === 'number') ? { label, align: 'right' as const } : { label },
  );
  return [
    ...tableLines(
      heads,
      rows.map((row) => row.map(showCell)),
    ),
    '',
    plural(rows.length, 'row'),
  ];
}

function schemaLines(schema: readonly TableSchema[]): string[] {
  const ready = READY_QUERIES.filter((query) => suits(query, schema));
  return [
    ...tableLines(
      [{ label: 'Table' }, { label: 'Columns' }],
      schema.map(({ name, columns }) => [name, columns.join(', ')]),
    ),
    '',
    ...tableLines(
      [{ label: '--ready' }, { label: 'Shows' }],
      ready.map(({ id, title }) => [id, title]),
    ),
  ];
}
