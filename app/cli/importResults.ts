import { existsSync } from 'node:fs';
import { readFile, readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { RUNS_FOLDER } from '../../shared/api/labProtocol';
import { plural } from '../../shared/core/text';
import { readRun } from '../../shared/lab/files/database';
import { DATABASE_FILE, fileNamesOf } from '../../shared/lab/files/runFiles';
import { countImported, type Run } from '../../shared/lab/run';
import { CAMPAIGN_FILE } from '../../shared/level/campaign';
import { importResults, type Incoming } from '../../shared/playtests/people/importResults';
import { knownLevels, type KnownLevel } from '../../shared/playtests/people/knownLevels';
import { MAX_RESULTS_BYTES, TOO_LARGE } from '../../shared/playtests/people/readReturned';
import { UserError, describeFsError, explained, nullIfMissing } from '../workspace/errors';
import { toWorkspacePath } from '../workspace/paths';
import { EXIT } from './exitCode';
import { filesUnder, refusing } from './labRun';
import { complain, print, printJson, warn } from './output';
import { writeRun } from './runFolder';
import { findSources } from './sources';

interface ImportOptions {
  readonly into: string;
  readonly workspace?: string;
  readonly game?: string;
  readonly xlsx?: boolean;
  readonly json?: boolean;
}

export function registerImport(program: Command): void {
  program
    .command('import')
    .description("add people's results to a run's tables")
    .argument('<file...>', "testers' results files, or CSV files of a live game's events")
    .requiredOption('--into <run>', 'a run folder, existing or new')
    .option('--workspace <dir>', "where the levels are now (default: the run's workspace, or this folder)")
    .option('--game <id>', "the game of a CSV file's rows that name none (default: the run's)")
    .option('--xlsx', 'also write an Excel workbook there')
    .option('--json', 'print one JSON document')
    .action(async (files: string[], options: ImportOptions) => {
      process.exitCode = await importInto(files, options);
    });
}

async function importInto(paths: readonly string[], options: ImportOptions): Promise<number> {
  const { game, xlsx, json } = options;
  const folder = basename(options.into) === DATABASE_FILE ? dirname(options.into) : options.into;
  const database = join(folder, DATABASE_FILE);
  const stored = (): Promise<Buffer | null> =>
    explained(`${database} cannot be read`, () => readFile(database).catch(nullIfMissing));
  const before = await stored();
  const earlier = before && (await refusing(`${database}: `, () => readRun(before)));
  const known = await levelsNow(options.workspace, folder);
  const files: Incoming[] = [];
  for (const path of paths) files.push(await incoming(path));
  const { run, reports } = importResults(earlier, files, { known, game, date: new Date().toISOString() });
  // A duplicate is written too: that mends an import that was cut off, and brings the version marks up to date.
  if (run && reports.some(({ status }) => status !== 'refused')) {
    assertNothingElseIsReplaced(folder, earlier, run);
    await writeRun(folder, run, {
      xlsx,
      async beforeDatabase() {
        const now = await stored();
        if (before ? !now?.equals(before) : now)
          throw new Error('another program changed it meanwhile, so import the files again');
      },
    });
  }
  const { source = null, players = 0, attempts = 0, olderAttempts = 0 } = run?.record.imported ?? {};
  if (json) printJson({ run: folder, source, players, attempts, olderAttempts, files: reports });
  else {
    for (const { file, status, message, warnings } of reports) {
      if (status === 'refused') complain(`${file}: ${message}`);
      else print([`${file}: ${message}`]);
      for (const warning of warnings) warn(`${file}: ${warning}`);
    }
    if (source)
      print([
        `${folder} holds ${plural(attempts, 'attempt')} by ${countImported({ source, players })}, with source = ${source}.`,
      ]);
  }
  return reports.some(({ status }) => status === 'refused') ? EXIT.unusable : EXIT.done;
}

async function incoming(file: string): Promise<Incoming> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) return { file, problem: 'It is not a file. For a folder, name the files in it.' };
    return stats.size > MAX_RESULTS_BYTES
      ? { file, problem: TOO_LARGE }
      : { file, bytes: await readFile(file) };
  } catch (error) {
    return { file, problem: `It cannot be read: ${describeFsError(error)}.` };
  }
}

/** The folder may hold the very `events.csv` that is being imported. */
function assertNothingElseIsReplaced(folder: string, earlier: Run | null, run: Run): void {
  const own = earlier ? fileNamesOf(earlier) : [];
  const other = fileNamesOf(run).find((name) => !own.includes(name) && existsSync(join(folder, name)));
  if (other !== undefined)
    throw new UserError(
      `${join(folder, other)} is not part of a run, and would be replaced. Move it, or import into another folder.`,
    );
}

async function levelsNow(named: string | undefined, run: string): Promise<KnownLevel[]> {
  const found = named ?? (await usualWorkspace(run));
  if (found === undefined) return [];
  const { levels, campaigns } = await findSources([found]);
  const fromRoot = (path: string): string => toWorkspacePath(resolve(found), resolve(path));
  return knownLevels(
    filesUnder(found),
    levels.map(({ file }) => fromRoot(file)),
    campaigns.map(({ folder }) => fromRoot(folder)),
  );
}

async function usualWorkspace(run: string): Promise<string | undefined> {
  const above = dirname(resolve(run));
  if (basename(above) === RUNS_FOLDER && (await isWorkspace(dirname(above)))) return dirname(above);
  for (const folder of [above, '.', 'levels']) if (await isWorkspace(folder)) return folder;
  return undefined;
}

async function isWorkspace(folder: string): Promise<boolean> {
  const names = await readdir(folder).catch(() => []);
  return names.some((name) => existsSync(join(folder, name, CAMPAIGN_FILE)));
}
