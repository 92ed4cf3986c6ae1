import type { Dirent } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { BESIDE_LEVELS, INDEX_FILE } from '../../shared/analysis/exportLevels';
import { DATABASE_FILE, RECORD_FILE } from '../../shared/lab/files/runFiles';
import { naturalCompare } from '../../shared/level/order';
import { explained } from './errors';
import { holdsExport } from './exportFolder';
import { isSkipped, kindOf, locate } from './paths';

/** Paths are relative to the folder, use `/`, and are in natural order. */
export interface FoundFiles {
  readonly levels: string[];
  readonly campaigns: string[];
}

export function findFiles(folder: string): Promise<FoundFiles> {
  return explained(`${folder} cannot be opened`, async () => {
    const root = await realpath(folder);
    const files = (await filesUnder(root, '')).sort(naturalCompare);
    return {
      levels: files.filter((file) => kindOf(file) === 'level'),
      campaigns: files.filter((file) => kindOf(file) === 'campaign'),
    };
  });
}

async function filesUnder(root: string, folder: string): Promise<string[]> {
  let entries = await readdir(join(root, folder), { withFileTypes: true });
  if (
    entries.some((entry) => entry.name === INDEX_FILE && entry.isFile()) &&
    (await holdsExport(join(root, folder)))
  ) {
    // An export holds copies. Its levels are found only when it is the very folder that was asked for.
    entries = folder === '' ? entries.filter(({ name }) => !BESIDE_LEVELS.includes(name)) : [];
  }
  // A run may be written anywhere, and its record is not a level.
  if (entries.some(({ name }) => name === DATABASE_FILE))
    entries = entries.filter(({ name }) => name !== RECORD_FILE);
  const found = await Promise.all(
    // A folder that cannot be listed, or a link that leads out, must not keep the rest from opening.
    entries.map((entry) => filesAt(root, posix.join(folder, entry.name), entry).catch(() => [])),
  );
  return found.flat();
}

/** Links to folders are never followed: one that stays inside leads to files that are found anyway. */
async function filesAt(root: string, path: string, entry: Dirent): Promise<string[]> {
  if (entry.isDirectory()) return isSkipped(path) ? [] : filesUnder(root, path);
  if (kindOf(path) === null) return [];
  if (entry.isSymbolicLink()) await realpath(await locate(root, path));
  return [path];
}
