import { posix } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { RECORD_FILE, RUNS_FOLDER } from '../../shared/api/labProtocol';
import { sameJson } from '../../shared/base/json';
import { GAMES_FOLDER, isGameCode, isScriptFile } from '../../shared/userGames/gameFile';
import { isPuzzlerFile } from '../../shared/userGames/puzzler/traits';
import { codeOf, describeFsError } from '../disk/errors';
import { IGNORE_FILE } from './ignoreRules';
import { holdsDocuments, isHidden, isSkipped, kindOf, toWorkspacePath } from '../disk/paths';
import { findFiles, type FoundFiles } from './scan';

/** Longer than the 50 ms in which chokidar drops a file's further changes, so readers see the last of them. */
const QUIET_MS = 80;
/** A program that writes without a pause is still reported this often. */
const LONGEST_WAIT_MS = 1000;

/** Reports changed files in batches. Resolves, once it is watching, to a function that stops. */
export async function watchWorkspace(
  root: string,
  report: (files: string[]) => void,
): Promise<() => Promise<void>> {
  const changed = new Set<string>();
  let isScopeInDoubt = false;
  let scope = await scopeOf(root);
  let timer: NodeJS.Timeout | undefined;
  let waitingSince = 0;
  const flush = (): void => {
    const files = [...changed];
    changed.clear();
    report(files);
    if (isScopeInDoubt) void rescan();
    isScopeInDoubt = false;
  };
  const note = (file: string): void => {
    if (!isReported(file) || (!isIgnoreFile(file) && scope.ignored.some((path) => isAtOrIn(path, file))))
      return;
    if (changed.size > 0 && Date.now() - waitingSince > LONGEST_WAIT_MS) flush();
    if (changed.size === 0) waitingSince = Date.now();
    changed.add(file);
    // A link itself stays as it is when its file changes.
    for (const [link, target] of scope.links) if (target === file) changed.add(link);
    clearTimeout(timer);
    timer = setTimeout(flush, QUIET_MS);
  };

  let warned = false;
  const start = async (): Promise<FSWatcher> => {
    const ignored = new Set(scope.ignored);
    const started = watch(root, {
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      ignored: (path, stats) => {
        const file = toWorkspacePath(root, path);
        if (file === GAMES_FOLDER || isIgnoreFile(file)) return false;
        if (file.startsWith(`${GAMES_FOLDER}/`))
          return (
            file.split('/').some(isHidden) ||
            (stats !== undefined && !stats.isDirectory() && !isReported(file))
          );
        if (ignored.has(file) || (isSkipped(file) && !holdsDocuments(file) && !leadsToRecord(file)))
          return true;
        return stats !== undefined && !stats.isDirectory() && !isReported(file);
      },
    });
    started.on('error', (error) => {
      // Saves check the disk themselves, so the editor stays safe without a watcher.
      if (!warned)
        console.error(`Changes by other programs may not show at once: ${describeWatchError(error)}.`);
      warned = true;
    });
    started.on('all', (event, path) => {
      if (event.endsWith('Dir')) return;
      const file = toWorkspacePath(root, path);
      // A new file may be a link, and a campaign may list what is ignored.
      isScopeInDoubt ||=
        event === 'add' ||
        isIgnoreFile(file) ||
        kindOf(file) === 'campaign' ||
        scope.links.some(([link]) => link === file);
      note(file);
    });
    await new Promise<void>((resolve) => started.once('ready', resolve));
    return started;
  };

  let watcher = await start();
  let turn = Promise.resolve();
  let isStopped = false;
  const rescan = (): Promise<void> =>
    (turn = turn.then(async () => {
      if (isStopped) return;
      const before = scope;
      scope = await scopeOf(root);
      const newLinks = scope.links.filter((link) => !before.links.some((old) => sameJson(old, link)));
      // They may have changed while nothing watched them.
      for (const [link] of newLinks) note(link);
      const freed = before.ignored.filter((path) => !scope.ignored.includes(path));
      if (freed.length === 0) return;
      // The old one goes last, so that no change falls between the two.
      const old = watcher;
      watcher = await start();
      await old.close();
      scope.levels.filter((file) => freed.some((path) => isAtOrIn(path, file))).forEach(note);
    }));

  return async () => {
    isStopped = true;
    await turn;
    await watcher.close();
    clearTimeout(timer);
  };
}

/** A folder that cannot be scanned is watched whole. */
function scopeOf(root: string): Promise<Pick<FoundFiles, 'levels' | 'ignored' | 'links'>> {
  return findFiles(root).catch(() => ({ levels: [], ignored: [], links: [] }));
}

function isAtOrIn(path: string, file: string): boolean {
  return file === path || file.startsWith(`${path}/`);
}

function isIgnoreFile(file: string): boolean {
  return posix.basename(file) === IGNORE_FILE;
}

function isReported(file: string): boolean {
  return (
    kindOf(file) !== null ||
    isIgnoreFile(file) ||
    isGameCode(file) ||
    isScriptFile(file) ||
    isPuzzlerFile(file) ||
    (leadsToRecord(file) && file.split('/').length === 3)
  );
}

/** Of a run, only the record is watched: it is written last. */
function leadsToRecord(path: string): boolean {
  const [top, , file = RECORD_FILE, ...deeper] = path.split('/');
  return top === RUNS_FOLDER && file === RECORD_FILE && deeper.length === 0;
}

function describeWatchError(error: unknown): string {
  return codeOf(error) === 'ENOSPC'
    ? "the system's limit on watched files is reached"
    : describeFsError(error);
}
