import { EventEmitter, once } from 'node:events';
import { dirname, join, resolve } from 'node:path';
import { watch } from 'chokidar';
import { debounce, difference } from 'es-toolkit';
import { plural } from '../../../shared/base/text';
import { GAMES_FOLDER } from '../../../shared/userGames/gameFile';
import { UserError } from '../../disk/errors';
import { isInside, realLocation } from '../../disk/paths';
import type { ExportJob, ExportOutcome } from '../../exports/exportJob';
import { exportOnThread } from '../../exports/exportThread';
import { workspaceAbove } from '../../games/gameFiles';
import { watchWorkspace } from '../../workspace/watcher';
import { complain, note, print, warn } from '../output';
import { folderToSearch } from '../sources';
import { outcomeJson } from './exportRun';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const QUIET_MS = 80;
const NAMES_SHOWN = 3;

/** Exports, and again after each change, until Ctrl+C. Only a failure of the first export ends it sooner. */
export async function watchAndExport(
  job: ExportJob,
  { trust = false, json = false },
  script: string,
): Promise<void> {
  const life = new AbortController();
  const end = (): void => life.abort();
  const changes = new EventEmitter();
  let saves = 0;
  const stopWatching = await watchSources(job, () => changes.emit('saved', ++saves));
  for (const signal of SIGNALS) process.on(signal, end);
  try {
    let warned: readonly string[] = [];
    for (let isFirst = true; !life.signal.aborted; isFirst = false) {
      const seen = saves;
      const outcome = await exportOnThread(script, job, trust, life.signal).catch((error: unknown) => {
        if (isFirst || !(error instanceof UserError)) throw error;
        complain(error.message);
      });
      if (outcome && json) process.stdout.write(`${JSON.stringify(outcomeJson(job, outcome))}\n`);
      else if (outcome) tell(outcome, isFirst, warned);
      if (outcome?.refusals.length === 0) warned = outcome.warnings;
      if (outcome && isFirst) note('Watching for changes. Press Ctrl+C to stop.');
      if (seen === saves) await once(changes, 'saved', { signal: life.signal }).catch(end);
    }
  } finally {
    await stopWatching();
    for (const signal of SIGNALS) process.off(signal, end);
  }
}

function tell(outcome: ExportOutcome, isFirst: boolean, warned: readonly string[]): void {
  const { refusals, lines, warnings, changed, removed } = outcome;
  if (refusals.length > 0) return complain(lines.join('\n'));
  warnings.filter((warning) => !warned.includes(warning)).forEach(warn);
  const news = Object.entries({ Updated: difference(changed, removed), Removed: removed })
    .filter(([, files]) => files.length > 0)
    .map(
      ([verb, files]) =>
        `${verb} ${files.length > NAMES_SHOWN ? plural(files.length, 'file') : files.join(', ')}.`,
    );
  print(isFirst ? lines : news.length > 0 ? news : ['The export is up to date.']);
}

/** Watches the levels, their campaigns and their games' code. Resolves to what stops that. */
async function watchSources(
  { paths, out }: ExportJob,
  onChange: () => void,
): Promise<() => Promise<unknown>> {
  const target = await realLocation(resolve(out));
  const sources: string[] = [];
  const [roots, gameFolders] = [new Set<string>(), new Set<string>()];
  for (const given of paths) {
    const folder = await folderToSearch(given);
    const source = await realLocation(resolve(folder ?? given));
    const workspace = await workspaceAbove(source);
    sources.push(source);
    roots.add(folder === null ? dirname(source) : source);
    if (workspace !== null && workspace !== source) gameFolders.add(join(workspace, GAMES_FOLDER));
  }
  const matters = (path: string): boolean =>
    !isInside(target, path) && sources.some((source) => isInside(source, path));
  const stops = await Promise.all([
    ...[...roots].map((root) =>
      watchWorkspace(root, (files) => {
        if (files.some((file) => matters(join(root, file)))) onChange();
      }),
    ),
    ...[...gameFolders].map(async (folder) => {
      const watcher = watch(folder, {
        ignoreInitial: true,
        followSymlinks: false,
        ignorePermissionErrors: true,
      })
        .on('all', debounce(onChange, QUIET_MS))
        .on('error', () => warn(`Changes in ${folder} may be missed.`));
      await new Promise<void>((ready) => watcher.once('ready', ready));
      return () => watcher.close();
    }),
  ]);
  return () => Promise.all(stops.map((stop) => stop()));
}
