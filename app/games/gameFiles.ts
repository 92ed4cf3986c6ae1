import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sameJson } from '../../shared/base/json';
import { messageOf } from '../../shared/base/text';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { naturalCompare } from '../../shared/level/order';
import { describeGame } from '../../shared/userGames/description';
import { GAMES_FOLDER, GameFault, gameIdOf, type GameSource } from '../../shared/userGames/gameFile';
import { exportAsData } from './exportAsData';
import { bundle, findHelpers, readModules } from './modules';
import { readTraits } from './puzzlerFile';
import { versionsOf, withPuzzlerVersion } from './versions';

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
  const helpers = await findHelpers(root, [...found.values()].flat());
  for (const [id, named] of found) {
    const files = named.filter((file) => !helpers.includes(file));
    if (files.length === 0) continue;
    const known = { id, file: files[0], version: 0, trusted };
    if (isBuiltIn(id))
      games.push({ ...known, problem: `${files[0]} is not used, as "${id}" is a built-in game. Rename it.` });
    else if (!trusted) games.push(known);
    else if (files.length > 1)
      games.push({ ...known, problem: `${files.join(' and ')} are both the game "${id}". Remove one.` });
    else
      games.push(
        await readGame(
          root,
          known,
          earlier.find(({ file }) => file === known.file),
        ),
      );
  }
  return games;
}

/** It runs that game's code, and no other's. */
export async function readGame(root: string, known: GameSource, earlier?: GameSource): Promise<GameSource> {
  const { file } = known;
  let read = known;
  try {
    const modules = await readModules(root, file);
    read = { ...known, ...versionsOf(modules), puzzler: await readTraits(root, file) };
    if (earlier && earlier.revision === read.revision && sameJson(earlier.puzzler, read.puzzler))
      return earlier;
    const { code, parts } = await bundle(modules);
    const described = describeGame(await exportAsData(file, code, parts));
    if ('problem' in described) throw new GameFault(`${file}: ${described.problem}`);
    return withPuzzlerVersion({ ...read, code, parts, description: described.description });
  } catch (error) {
    return { ...read, problem: messageOf(error) };
  }
}
