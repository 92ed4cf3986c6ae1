import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { nullIfMissing } from './errors';

/** Names that differ only by case or Unicode form are one file on Windows and macOS, where a clone may go. */
export function foldPath(path: string): string {
  return path.normalize().toLowerCase();
}

export async function pathsIn(root: string, folder: string): Promise<string[]> {
  const names = await readdir(join(root, folder)).catch(nullIfMissing);
  return (names ?? []).map((name) => posix.join(folder, name));
}

/** The first of `stem.json`, `stem-2.json`… in `folder` that clashes with none of `taken`. */
export function freePath(folder: string, stem: string, taken: readonly string[]): string {
  const folded = new Set(taken.map(foldPath));
  for (let count = 1; ; count++) {
    const path = posix.join(folder, count === 1 ? `${stem}.json` : `${stem}-${count}.json`);
    if (!folded.has(foldPath(path))) return path;
  }
}
