import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { formatCount, messageOf, plural } from '../../../shared/base/text';
import type { LabFiles } from '../../../shared/lab/load';
import type { RunRecord } from '../../../shared/lab/run';
import { LabRefused, MAX_PLAYERS, MAX_SEED } from '../../../shared/lab/limits';
import type { LaneOptions } from '../../../shared/lab/simulate';
import type { Catalogue } from '../../../shared/core/catalogue';
import type { GameOptions } from '../../games/commandGames';
import { assertRunReplaceable } from '../../outputs/runOutput';
import { placeOnDisk } from '../../disk/documentFolders';
import { makeFolder } from '../../disk/makeFolder';
import { UserError, explained } from '../../disk/errors';
import { readSnapshot } from '../../disk/snapshot';
import { BotPool } from '../check/botPool';
import { wholeNumber } from '../wholeNumber';
import { EXIT } from '../exitCode';
import { warn } from '../output';
import { ProgressBar } from '../progress';

export interface LabOptions extends GameOptions {
  readonly players?: number;
  readonly seed?: number;
  readonly jobs?: number;
  readonly out?: string;
  readonly xlsx?: boolean;
  readonly json?: boolean;
}

/** The options that `simulate` and `experiment` share. `usual` says what stands in for players and seed. */
export function withLabOptions(
  command: Command,
  usual: Record<'players' | 'seed', string>,
  needsOut: boolean,
): Command {
  return command
    .option('--players <n>', `bots that start (default: ${usual.players})`, wholeNumber(1, MAX_PLAYERS))
    .option(
      '--seed <n>',
      `the same seed gives the same tables (default: ${usual.seed})`,
      wholeNumber(0, MAX_SEED),
    )
    .option('--jobs <n>', 'threads to use (default: one for each core)', wholeNumber(1, 1024))
    .addOption(new Option('--out <dir>', "the folder for the run's tables").makeOptionMandatory(needsOut))
    .option('--xlsx', 'also write an Excel workbook there')
    .option('--json', 'print one JSON document');
}

export function filesUnder(workspace: string, games: Catalogue): LabFiles {
  return { games, read: async (path) => readTextFile(await placeOnDisk(workspace, path)) };
}

export async function readTextFile(path: string): Promise<string> {
  const snapshot = await readSnapshot(path);
  if (!snapshot) throw new Error('there is no such file.');
  if ('problem' in snapshot) throw new Error(snapshot.problem);
  return snapshot.text;
}

/** Turns the lab's refusals into the command line's. */
export async function refusing<T>(opening: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof LabRefused ? new UserError(opening + error.message) : error;
  }
}

/** Runs bots on the threads, with a progress bar. A folder that cannot be made is found out first. */
export async function onThreads<T>(
  { jobs = availableParallelism(), out, xlsx, games }: LabOptions,
  workerScript: string,
  work: (options: LaneOptions) => Promise<T | null>,
): Promise<T> {
  if (out !== undefined) {
    await assertRunReplaceable(out, { xlsx });
    await explained(`The folder ${out} cannot be made`, () => tryMaking(resolve(out)));
  }
  const pool = new BotPool(jobs, workerScript, games);
  const progress = new ProgressBar(1);
  try {
    // Nothing here cancels, so there is always a result.
    return (await work({ lanes: pool.labLanes(), onProgress: (share) => progress.show(share) })) as T;
  } catch (error) {
    throw error instanceof LabRefused ? error : new UserError(`The bots could not play: ${messageOf(error)}`);
  } finally {
    progress.clear();
    await pool.stop();
  }
}

export function headingOf({ name, players, levels, seed }: RunRecord, attempts: number): string {
  return `${name}: ${plural(players, 'bot')}, ${plural(levels.length, 'level')}, ${formatCount(attempts)} attempts, seed ${seed}`;
}

/** Prints the run's notes, and gives the exit code that they call for. */
export function reportNotes({ notes }: Pick<RunRecord, 'notes'>): number {
  for (const { file, message } of notes) warn(`${file}: ${message}`);
  if (notes.some(({ code }) => code === 'unreadable')) return EXIT.unusable;
  return notes.some(({ code }) => code === 'error') ? EXIT.findings : EXIT.done;
}

/**
 * Fails before the run rather than after it. The trial is made inside a hidden folder: an open editor can lose track
 * of a folder that comes, goes and comes again.
 */
async function tryMaking(folder: string): Promise<void> {
  let above = folder;
  while (!existsSync(above) && dirname(above) !== above) above = dirname(above);
  const trial = await mkdtemp(join(above, '.levelwright-'));
  try {
    await makeFolder(join(trial, relative(above, folder)));
  } finally {
    await rm(trial, { recursive: true, force: true });
  }
}
