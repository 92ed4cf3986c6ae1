import { watch } from 'chokidar';
import { RECORD_FILE, RUNS_FOLDER } from '../../shared/api/labProtocol';
import { GAMES_FOLDER, gameIdOf } from '../../shared/userGames/gameFile';
import { codeOf, describeFsError } from './errors';
import { holdsDocuments, isSkipped, kindOf, toWorkspacePath } from './paths';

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
  let timer: NodeJS.Timeout | undefined;
  let waitingSince = 0;
  const flush = (): void => {
    const files = [...changed];
    changed.clear();
    report(files);
  };
  const note = (path: string): void => {
    const file = toWorkspacePath(root, path);
    if (!isReported(file)) return;
    if (changed.size > 0 && Date.now() - waitingSince > LONGEST_WAIT_MS) flush();
    if (changed.size === 0) waitingSince = Date.now();
    changed.add(file);
    clearTimeout(timer);
    timer = setTimeout(flush, QUIET_MS);
  };

  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored: (path, stats) => {
      const file = toWorkspacePath(root, path);
      if (file === GAMES_FOLDER || gameIdOf(file) !== null) return false;
      if (isSkipped(file) && !holdsDocuments(file) && !leadsToRecord(file)) return true;
      return stats !== undefined && !stats.isDirectory() && !isReported(file);
    },
  });
  let warned = false;
  watcher.on('error', (error) => {
    // Saves check the disk themselves, so the editor stays safe without a watcher.
    if (!warned)
      console.error(`Changes by other programs may not show at once: ${describeWatchError(error)}.`);
    warned = true;
  });
  watcher.on('add', note).on('change', note).on('unlink', note);
  await new Promise<void>((resolve) => watcher.once('ready', resolve));

  return async () => {
    await watcher.close();
    clearTimeout(timer);
  };
}

function isReported(file: string): boolean {
  return (
    kindOf(file) !== null || gameIdOf(file) !== null || (leadsToRecord(file) && file.split('/').length === 3)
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
