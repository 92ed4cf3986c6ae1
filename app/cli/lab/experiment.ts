import { basename, dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { messageOf } from '../../../shared/base/text';
import { detectable } from '../../../shared/lab/detectable';
import { EXPERIMENTS_FOLDER, readExperiment, type Experiment } from '../../../shared/lab/experiment';
import { prepareExperiment } from '../../../shared/lab/prepare';
import { analyse } from '../../../shared/lab/results';
import { simulate } from '../../../shared/lab/simulate';
import { checkSweepSize, sweep } from '../../../shared/lab/sweep';
import { gameIn } from '../../../shared/core/catalogue';
import { UserError } from '../../disk/errors';
import { toWorkspacePath } from '../../disk/paths';
import { experimentJson, experimentLines } from './experimentOutput';
import {
  filesUnder,
  onThreads,
  readTextFile,
  refusing,
  reportNotes,
  withLabOptions,
  type LabOptions,
} from './labRun';
import { print, printJson, warn } from '../output';
import { writeRun } from './runFolder';
import { madeFrom } from './runPlace';

interface ExperimentOptions extends LabOptions {
  readonly aa?: boolean;
  readonly sensitivity?: boolean;
}

export function registerExperiment(program: Command, workerScript: string): void {
  const command = program
    .command('experiment')
    .description('run an A/B experiment with bots')
    .argument('<file>', "the experiment's file");
  withLabOptions(command, { players: "the file's", seed: "the file's" }, false)
    .option('--aa', 'let every arm play the control, to check the method')
    .option('--sensitivity', 'run it again with each bot parameter varied')
    .action(async (file: string, options: ExperimentOptions) => {
      if (options.xlsx && options.out === undefined)
        throw new UserError('--xlsx needs --out, the folder to write to.');
      process.exitCode = await refusing(`${file}: `, () => runExperiment(file, options, workerScript));
    });
}

async function runExperiment(
  file: string,
  options: ExperimentOptions,
  workerScript: string,
): Promise<number> {
  const { players, seed, aa, out } = options;
  const experiment = await loadExperiment(file);
  const workspace = workspaceOf(file);
  const prepared = await prepareExperiment(experiment, {
    ...filesUnder(workspace, options.games.all),
    file: toWorkspacePath(workspace, resolve(file)),
    players,
    seed,
    aa,
  });
  const game = gameIn(options.games.all, prepared.plan.game);
  const run = await onThreads(options, workerScript, async (lanes) => {
    if (options.sensitivity) await checkSweepSize(game, prepared.plan, lanes);
    return simulate(prepared, { ...lanes, date: new Date().toISOString() });
  });
  if (out !== undefined) await writeRun(out, madeFrom(workspace, run, out), options);
  const outcome = {
    run,
    results: analyse(game, run),
    detectable: detectable(game, { ...run.record.experiment!, players: run.record.players }, run),
    sweep: options.sensitivity
      ? await onThreads(options, workerScript, (lanes) => sweep(game, prepared, run, lanes))
      : undefined,
  };
  if (options.json) printJson(experimentJson(outcome));
  else print(experimentLines(game, outcome));
  return reportNotes(run.record);
}

export async function loadExperiment(file: string): Promise<Experiment> {
  const read = await readTextFile(file).then(readExperiment, (error: unknown) => {
    throw new UserError(`${file} cannot be read: ${messageOf(error)}`);
  });
  if (read.problem !== undefined) throw new UserError(`${file}: ${read.problem}`);
  for (const warning of read.warnings) warn(`${file}: ${warning}`);
  return read.experiment;
}

/** The folder that holds the `experiments` folder that the file is in. Outside one, the file's own folder. */
export function workspaceOf(file: string): string {
  const home = dirname(resolve(file));
  for (let folder = home; folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder).toLowerCase() === EXPERIMENTS_FOLDER) return dirname(folder);
  }
  return home;
}
