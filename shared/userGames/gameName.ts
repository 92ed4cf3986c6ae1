import { GAMES_FOLDER, gameIdOf } from './gameFile';

/** The id that a new game of this name gets. Null if no file of a game can be called so. */
export function gameIdFor(name: string): string | null {
  return gameIdOf(`${GAMES_FOLDER}/${name.trim().replace(/\s+/g, '-')}.ts`);
}
