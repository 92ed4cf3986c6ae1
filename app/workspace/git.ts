import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pickBy } from 'es-toolkit';

/**
 * A repository's own config can name programs: filters, hooks, a file monitor, a way to fetch. So git is asked only
 * for stored objects, never to look at the files, and it may fetch nothing.
 */
const SAFE_FLAGS = [
  ...['--no-pager', '--no-optional-locks'],
  ...['-c', 'core.fsmonitor=', '-c', 'core.hooksPath=/dev/null', '-c', 'safe.bareRepository=explicit'],
];
const SAFE_ENV = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '', GIT_TERMINAL_PROMPT: '0' };
const LIMIT_MS = 20_000;
const MOST_BYTES = 64 * 1024 * 1024;

export interface StoredFile {
  readonly id: string;
  /** Null for what is no ordinary file: a link, or another repository. */
  readonly size: number | null;
}

export interface Commit {
  readonly id: string;
  /** By composed path from the workspace. */
  readonly files: ReadonlyMap<string, StoredFile>;
}

function git(root: string, args: readonly string[], input = ''): Promise<Buffer> {
  // A terminal's GIT_DIR would name another repository.
  const env = { ...pickBy(process.env, (_value, name) => !/^GIT_/i.test(`${name}`)), ...SAFE_ENV };
  // Windows looks for a program in the working folder first, so that is never the workspace.
  const options = { env, cwd: dirname(process.execPath), timeout: LIMIT_MS, maxBuffer: MOST_BYTES };
  return new Promise((resolve, reject) => {
    const { stdin } = execFile(
      'git',
      [...SAFE_FLAGS, '-C', root, ...args],
      { ...options, encoding: 'buffer', windowsHide: true },
      (error: Error | null, output) => (error ? reject(error) : resolve(output)),
    );
    // If git stops reading, its exit code says why.
    stdin?.on('error', () => undefined).end(input);
  });
}

/** Without one, git is not started at all: on a Mac that lacks it, that opens an installer. */
function isInRepository(folder: string): boolean {
  return existsSync(join(folder, '.git')) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}

/** What the last commit holds of the folder `root`. Null if that is nothing. Rejects if git is missing or refuses. */
export async function lastCommit(root: string): Promise<Commit | null> {
  if (!isInRepository(root)) return null;
  const id = (await git(root, ['rev-parse', '--verify', 'HEAD'])).toString().trim();
  const listing = (await git(root, ['ls-tree', '-r', '-z', '-l', id])).toString();
  const files = new Map<string, StoredFile>();
  for (const [, mode, object, size, path] of listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]+)\0/g))
    files.set(path.normalize(), { id: object, size: mode.startsWith('100') ? Number(size) : null });
  return files.size > 0 ? { id, files } : null;
}

/** The stored bytes, through no filter, in the order asked. */
export async function contentsOf(root: string, files: readonly StoredFile[]): Promise<Buffer[]> {
  const output = await git(root, ['cat-file', '--batch'], files.map(({ id }) => `${id}\n`).join(''));
  let end = -1;
  return files.map(({ size }) => {
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + size!;
    return output.subarray(start, end);
  });
}
