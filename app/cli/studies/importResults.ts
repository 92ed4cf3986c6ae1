import { existsSync } from 'node:fs';
import { readFile, readdir, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { RUNS_FOLDER } from '../../../shared/api/labProtocol';
import { listWords, plural } from '../../../shared/base/text';
import { readRunSources } from '../../../shared/lab/files/database';
import { DATABASE_FILE, fileNamesOf } from '../../../shared/lab/files/runFiles';
import { countImported, type Run } from '../../../shared/lab/run';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import { ANSWERS, type Choices } from '../../../shared/studies/people/choices';
import { resultsAmong } from '../../../shared/studies/people/folders';
import { filesOfBatch, historyOf } from '../../../shared/studies/people/history';
import {
  importResults,
  takeBack,
  type FileReport,
  type Incoming,
} from '../../../shared/studies/people/importResults';
import { knownLevels, type KnownLevel } from '../../../shared/studies/people/knownLevels';
import { MAX_RESULTS_BYTES, TOO_LARGE } from '../../../shared/studies/people/readReturned';
import { listedLevels } from '../../../shared/studies/people/runLevels';
import type { CommandGames, GameOptions } from '../../games/commandGames';
import { UserError, describeFsError, explained, nullIfMissing } from '../../disk/errors';
import { toWorkspacePath } from '../../disk/paths';
import { EXIT } from '../exitCode';
import { filesUnder, refusing } from '../lab/labRun';
import { complain, print, printJson, warn } from '../output';
import { writeRun } from '../lab/runFolder';
import { findSources } from '../sources';

interface ImportOptions extends GameOptions, Choices {
  readonly into: string;
  readonly workspace?: string;
  readonly undo?: string | true;
  readonly xlsx?: boolean;
  readonly json?: boolean;
}

const QUESTIONS: Readonly<Record<keyof typeof ANSWERS, string>> = {
  dates: 'how to read a date such as 3/4/2026',
  order: 'which of two rows with the same time, or none, came first',
  time: 'what a column called "time" holds',
  overlap: 'what rows are that look like earlier ones, with no time or id to tell',
  levels: 'which level a number or name means, if that has changed since an earlier import',
};

export function registerImport(program: Command): void {
  const command = program
    .command('import')
    .description("add people's results to a run's tables, or take an import back")
    .argument(
      '[file...]',
      "testers' results files, a live game's events as CSV or from Firebase's BigQuery export, or folders of them",
    )
    .requiredOption('--into <run>', 'a run folder, existing or new')
    .option('--workspace <dir>', "where the levels are now (default: the run's workspace, or this folder)")
    .option('--game <id>', "the game of a CSV file's rows that name none (default: the run's, if it has one)")
    .option('--campaign <dir>', "the campaign whose levels a CSV file's numbers count, from the workspace");
  for (const [name, about] of Object.entries(QUESTIONS))
    command.addOption(
      new Option(`--${name} <answer>`, about).choices(Object.keys(ANSWERS[name as keyof typeof ANSWERS])),
    );
  command
    .option('--mix', "let a CSV file's players and a playtest's testers share the run")
    .option('--undo [number]', 'take an import back (default: the latest)')
    .option('--xlsx', 'also write an Excel workbook there')
    .option('--json', 'print one JSON document')
    .action(async (files: string[], options: ImportOptions) => {
      if (files.length > 0 === (options.undo !== undefined))
        throw new UserError('Name the files to import, or else take an import back with --undo.');
      const folder = basename(options.into) === DATABASE_FILE ? dirname(options.into) : options.into;
      process.exitCode = await (files.length > 0
        ? importInto(folder, files, options)
        : undo(folder, options));
    });
}

async function importInto(folder: string, paths: readonly string[], options: ImportOptions): Promise<number> {
  const { earlier, replace } = await openRun(folder, options);
  const known = await levelsNow(options.workspace, folder, options.games);
  const games = new Set(earlier ? listedLevels(earlier.record).map(({ game }) => game) : []);
  const game = options.game ?? (games.size === 1 ? [...games][0] || undefined : undefined);
  const date = new Date().toISOString();
  const { run, reports } = importResults(earlier, await incomingAt(paths), { ...options, known, game, date });
  // A duplicate is written too: that mends an import that was cut off, and brings the version marks up to date.
  if (run && reports.some(({ status }) => status !== 'refused')) await replace(run);
  report(folder, run, reports.map(withWayOut), options);
  return reports.some(({ status }) => status === 'refused') ? EXIT.unusable : EXIT.done;
}

async function undo(folder: string, options: ImportOptions): Promise<number> {
  const { earlier, replace } = await openRun(folder, options);
  const history = historyOf(earlier?.record);
  if (!earlier || history.length === 0) throw new UserError(`${folder} holds no imported results.`);
  // Import 0 may be many, so it has to be named.
  const batch = history.findLast(({ number }) =>
    options.undo === true ? number > 0 : String(number) === options.undo,
  );
  if (!batch) {
    const list = history.map((one) => `--undo ${one.number} (${filesOfBatch(one)})`);
    throw new UserError(`Say which import of ${folder} to take back: ${listWords(list, 'or')}.`);
  }
  const known = await levelsNow(options.workspace, folder, options.games);
  const run = takeBack(earlier, batch.number, { known, date: batch.date });
  if (run) await replace(run);
  // The database goes last, so that a command that was cut off can be given again.
  for (const name of fileNamesOf(earlier).reverse())
    if (!run || !fileNamesOf(run).includes(name))
      await explained(`${join(folder, name)} cannot be removed`, () =>
        rm(join(folder, name), { force: true }),
      );
  if (!options.json) print([`Took back import ${batch.number} (${filesOfBatch(batch)}).`]);
  report(folder, run, [], options);
  return EXIT.done;
}

async function openRun(
  folder: string,
  { xlsx }: ImportOptions,
): Promise<{ earlier: Run | null; replace: (run: Run) => Promise<unknown> }> {
  const database = join(folder, DATABASE_FILE);
  const read = <T>(task: (path: string) => Promise<T>): Promise<T | null> =>
    explained(`${database} cannot be read`, () => task(database).catch(nullIfMissing));
  const revision = (): Promise<string | null> =>
    read((path) => stat(path).then(({ ino, size, mtimeMs }) => `${ino} ${size} ${mtimeMs}`));
  const before = await revision();
  const bytes = await read((path) => readFile(path));
  const beforeDatabase = async (): Promise<void> => {
    if ((await revision()) !== before) throw new Error('another program changed it meanwhile, so try again');
  };
  return {
    earlier: bytes && (await refusing(`${database}: `, () => readRunSources(bytes))),
    replace: (run) => writeRun(folder, run, { xlsx, beforeDatabase }),
  };
}

function withWayOut(one: FileReport): FileReport {
  if (!one.ask) return one;
  const { choice, answers } = one.ask;
  const flags = answers.map(({ value, label }) =>
    value === true
      ? `--${choice}, or import it into another run`
      : `--${choice} ${value}${label === value ? '' : ` (${label.toLowerCase()})`}`,
  );
  return { ...one, message: `${one.message} Add ${listWords(flags, 'or')}.` };
}

function report(
  folder: string,
  run: Run | null,
  files: readonly FileReport[],
  { json }: ImportOptions,
): void {
  const { source = null, players = 0, attempts = 0, olderAttempts = 0 } = run?.record.imported ?? {};
  const imports = historyOf(run?.record);
  if (json) return printJson({ run: folder, source, players, attempts, olderAttempts, files, imports });
  for (const { file, status, message, warnings } of files) {
    if (status === 'refused') complain(`${file}: ${message}`);
    else print([`${file}: ${message}`]);
    for (const warning of warnings) warn(`${file}: ${warning}`);
  }
  if (source)
    print([
      `${folder} holds ${plural(attempts, 'attempt')} by ${countImported({ source, players })}, with source = ${source}.`,
    ]);
  if (files.some(({ status }) => status === 'imported'))
    print([`To take this import back: --undo ${imports.at(-1)!.number}`]);
}

async function incomingAt(paths: readonly string[]): Promise<Incoming[]> {
  const files: Incoming[] = [];
  for (const path of paths) {
    try {
      const stats = await stat(path);
      if (stats.isDirectory()) {
        const inside = await resultsUnder(path);
        if (inside.length === 0)
          files.push({ file: path, problem: 'The folder holds no results files or CSV files.' });
        for (const one of await incomingAt(inside)) files.push(one);
      } else if (!stats.isFile()) files.push({ file: path, problem: 'It is not a file.' });
      else if (stats.size > MAX_RESULTS_BYTES) files.push({ file: path, problem: TOO_LARGE });
      else files.push({ file: path, bytes: await readFile(path) });
    } catch (error) {
      files.push({ file: path, problem: `It cannot be read: ${describeFsError(error)}.` });
    }
  }
  return files;
}

async function resultsUnder(folder: string): Promise<string[]> {
  const entries = resultsAmong(await readdir(folder, { withFileTypes: true }), (entry) =>
    entry.isDirectory(),
  );
  const found: string[][] = [];
  for (const entry of entries)
    found.push(
      entry.isDirectory() ? await resultsUnder(join(folder, entry.name)) : [join(folder, entry.name)],
    );
  return found.flat();
}

async function levelsNow(named: string | undefined, run: string, games: CommandGames): Promise<KnownLevel[]> {
  const found = named ?? (await usualWorkspace(run));
  if (found === undefined) return [];
  const { levels, campaigns } = await findSources([found], games);
  const fromRoot = (path: string): string => toWorkspacePath(resolve(found), resolve(path));
  return knownLevels(
    filesUnder(found, games.all),
    levels.map(({ file }) => fromRoot(file)),
    campaigns.map(({ folder }) => fromRoot(folder)),
  );
}

export async function usualWorkspace(run: string): Promise<string | undefined> {
  const above = dirname(resolve(run));
  if (basename(above) === RUNS_FOLDER && (await isWorkspace(dirname(above)))) return dirname(above);
  for (const folder of [above, '.', 'levels']) if (await isWorkspace(folder)) return folder;
  return undefined;
}

async function isWorkspace(folder: string): Promise<boolean> {
  const names = await readdir(folder).catch(() => []);
  return names.some((name) => existsSync(join(folder, name, CAMPAIGN_FILE)));
}
