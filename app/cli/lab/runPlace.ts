import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { RUNS_FOLDER } from '../../../shared/api/labProtocol';
import { EXPERIMENTS_FOLDER, readExperiment, type Experiment } from '../../../shared/lab/experiment';
import { FRESH, stalenessOf, type Staleness } from '../../../shared/lab/inputs';
import { joinPath } from '../../../shared/lab/load';
import { ownerOf } from '../../../shared/lab/owner';
import type { Run, RunRecord } from '../../../shared/lab/run';
import type { CommandGames } from '../../games/commandGames';
import { isInside, toWorkspacePath } from '../../disk/paths';
import { filesUnder, readTextFile } from './labRun';

/** How a run's folder finds the workspace that it was made from. */

/** The workspace whose `runs` holds this folder, if one does. */
export function workspaceHolding(folder: string): string | undefined {
  const runs = dirname(resolve(folder));
  return basename(runs).toLowerCase() === RUNS_FOLDER ? dirname(runs) : undefined;
}

/** The editor looks for a run's levels by their paths from the workspace that lists the run. */
export function workspaceFor(campaign: string, out: string | undefined): string {
  const holder = out === undefined ? undefined : workspaceHolding(out);
  return holder !== undefined && isInside(holder, campaign) ? holder : dirname(campaign);
}

/** The run as it is to be stored in `out`. */
export function madeFrom(workspace: string, run: Run, out: string): Run {
  if (workspaceHolding(out) === workspace) return run;
  return { ...run, record: { ...run.record, workspace: toWorkspacePath(resolve(out), workspace) } };
}

export async function storedStaleness(
  folder: string,
  record: RunRecord,
  games: CommandGames,
): Promise<Staleness> {
  if (record.players === 0) return FRESH;
  const played = record.campaign ?? joinPath(record.levels.at(0)?.file ?? '', '..');
  const workspace = [
    record.workspace === undefined ? undefined : resolve(folder, record.workspace),
    workspaceHolding(folder),
  ].find((one) => one !== undefined && existsSync(join(one, played)));
  if (workspace === undefined)
    return {
      state: 'unknown',
      reason: 'The levels that it played were not found, so they were not checked.',
    };
  await games.loadAbove([join(workspace, played)]);
  const designed = record.experiment && ownerOf(record, await experimentsIn(workspace, record))?.experiment;
  return stalenessOf(filesUnder(workspace, games.all), record, designed);
}

async function experimentsIn(
  workspace: string,
  { experimentFile }: RunRecord,
): Promise<{ file: string; draft: Experiment; experiment: Experiment }[]> {
  const folder = experimentFile?.includes('/') ? experimentFile.split('/')[0] : EXPERIMENTS_FOLDER;
  const names = await readdir(join(workspace, folder), { recursive: true }).catch(() => []);
  const files = new Set([...names.map((name) => joinPath(folder, name)), experimentFile ?? '']);
  const found = [];
  for (const file of [...files].filter((one) => /\.json$/i.test(one))) {
    const { experiment } = readExperiment(await readTextFile(join(workspace, file)).catch(() => ''));
    if (experiment) found.push({ file, draft: experiment, experiment });
  }
  return found;
}
