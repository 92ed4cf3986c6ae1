import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { naturalCompare } from '../../shared/level/order';
import {
  GAMES_FOLDER,
  gameIdOf,
  isGameCode,
  isScriptFile,
  type GameSource,
} from '../../shared/userGames/gameFile';
import { findHelpers } from './modules';

/** The nearest folder at or above `path` that has a `games` folder. */
export async function workspaceAbove(path: string): Promise<string | null> {
  const stats = await stat(join(path, GAMES_FOLDER)).catch(() => null);
  if (stats?.isDirectory()) return path;
  return dirname(path) === path ? null : workspaceAbove(dirname(path));
}

export function isBuiltIn(id: string): boolean {
  return BUILT_IN_GAMES.some((game) => game.id === id);
}

/** By game id. A file that is named after a built-in game is among them, for the caller to refuse. */
export async function findGameFiles(root: string): Promise<Map<string, string[]>> {
  const names = await readdir(join(root, GAMES_FOLDER)).catch(() => []);
  const found = new Map<string, string[]>();
  for (const file of names.sort(naturalCompare).map((name) => `${GAMES_FOLDER}/${name}`)) {
    const id = gameIdOf(file);
    if (id !== null) found.set(id, [...(found.get(id) ?? []), file]);
  }
  return found;
}

/**
 * A workspace's games. Unless `trusted`, none of their code is run. One whose text is as it was in
 * `earlier` is not run again. `root` must be a real path.
 */
export async function readGames(
  root: string,
  trusted: boolean,
  earlier: readonly GameSource[] = [],
): Promise<GameSource[]> {
  const games: GameSource[] = [];
  const found = await findGameFiles(root);
  const helpers = await findHelpers(root, [...found.values()].flat().filter(isGameCode));
  for (const [id, named] of found) {
    const files = named.filter((file) => !helpers.includes(file));
    if (files.length === 0) continue;
    const known = { id, file: files[0], version: 0, trusted: trusted || files.some(isScriptFile) };
    if (isBuiltIn(id))
      games.push({ ...known, problem: `${files[0]} is not used, as "${id}" is a built-in game. Rename it.` });
    else if (!known.trusted) games.push(known);
    else if (files.length > 1)
      games.push({ ...known, problem: `${files.join(' and ')} are both the game "${id}". Remove one.` });
    else {
      // A workspace with only built-in games needs none of its schemas.
      const { readGame } = await import('./readGame');
      const before = earlier.find(({ file }) => file === known.file);
      games.push(await readGame(root, known, before));
    }
  }
  return games;
}
