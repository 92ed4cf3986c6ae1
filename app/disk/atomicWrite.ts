import { randomBytes } from 'node:crypto';
import { access, constants, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, nullIfMissing } from './errors';

const TEMPORARY_NAME = /^\.levelwright-[0-9a-f]{12}\.tmp$/;
/** Far longer than any write takes, so that another running copy keeps its file. */
const ABANDONED_MS = 600_000;
const LOCK_PATIENCE_MS = 2000;
const LOCK_PAUSE_MS = 50;
/** Windows reports a file that a sync client or a running game holds open as any of these. */
const LOCK_CODES = new Set(['EBUSY', 'EPERM', 'EACCES']);

export async function retryWhileLocked(attempt: () => Promise<void>): Promise<void> {
  for (let waited = 0; ; waited += LOCK_PAUSE_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!LOCK_CODES.has(codeOf(error)) || waited >= LOCK_PATIENCE_MS) throw error;
    }
    await sleep(LOCK_PAUSE_MS);
  }
}

/**
 * Leaves either the old file or the new one, whole. `beforeRename` runs before each try and may throw to give
 * up: whoever held a lock may have changed the file meanwhile. Failures are the file system's own errors.
 */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array,
  beforeRename?: () => Promise<void>,
): Promise<void> {
  // Renaming onto a link would replace the link and leave its file as it was.
  const target = (await realpath(path).catch(nullIfMissing)) ?? path;
  const mode = await writableMode(target);
  const temporary = join(dirname(target), `.levelwright-${randomBytes(6).toString('hex')}.tmp`);
  try {
    await writeFlushed(temporary, data, mode);
    await retryWhileLocked(async () => {
      await beforeRename?.();
      await rename(temporary, target);
    });
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await flushFolder(dirname(target));
  await sweepOnce(dirname(target)).catch(() => undefined);
}

const swept = new Set<string>();

/** A process that is killed in the middle of a write leaves its temporary file behind. */
async function sweepOnce(folder: string): Promise<void> {
  if (swept.has(folder)) return;
  swept.add(folder);
  for (const name of (await readdir(folder)).filter((one) => TEMPORARY_NAME.test(one))) {
    const path = join(folder, name);
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path);
  }
}

/** A rename needs only the folder's permission, so a read-only file has to be refused here. */
export async function writableMode(path: string): Promise<number | undefined> {
  const stats = await stat(path).catch(nullIfMissing);
  if (!stats) return undefined;
  if (stats.isDirectory()) throw Object.assign(new Error('it is a folder'), { code: 'EISDIR' });
  if (!stats.isFile()) throw new Error('it is not an ordinary file');
  if ((stats.mode & 0o222) === 0) throw Object.assign(new Error('it is read-only'), { code: 'EREADONLY' });
  await access(path, constants.W_OK);
  return stats.mode & 0o777;
}

export async function writeFlushed(path: string, data: string | Uint8Array, mode?: number): Promise<void> {
  const handle = await open(path, 'wx', mode);
  try {
    await handle.writeFile(data);
    // The umask trims the mode given to `open`. Some disks (FAT, network shares) have no modes to set.
    if (mode !== undefined) await handle.chmod(mode).catch(() => undefined);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Makes the rename itself survive a power cut, where the system allows it. */
async function flushFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, 'r');
    await handle.sync().finally(() => handle.close());
  } catch {
    // Windows cannot flush a folder, and the file is already in place.
  }
}
