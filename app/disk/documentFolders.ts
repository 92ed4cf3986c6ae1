import { readdir } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { documentFolderOf, type DocumentFolder } from '../../shared/level/documentFolder';
import { nullIfMissing } from './errors';

/** How the workspace spells this folder. Where letter case counts there may be several; new files go in the first. */
export async function spellingsOf(root: string, folder: DocumentFolder): Promise<string[]> {
  const names = (await readdir(root).catch(nullIfMissing)) ?? [];
  const spellings = names.filter((name) => documentFolderOf(name) === folder);
  return spellings.length > 0 ? spellings.sort().reverse() : [folder];
}

/** Where a workspace path is on disk, if `directors/a.json` may stand for `Directors/a.json`. */
export async function placeOnDisk(root: string, file: string): Promise<string> {
  const folder = documentFolderOf(file);
  const others = folder ? await spellingsOf(root, folder) : [];
  const places = [file, ...others.map((name) => name + file.slice(name.length))].map((one) =>
    join(root, one),
  );
  return places.find((place) => existsSync(place)) ?? places[0];
}
