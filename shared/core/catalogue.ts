import type { Game } from './game';
import { hasRules, type LoadedGame, type PlayableGame } from './playable';

/** The built-in games, then a workspace's own. When a game file changes, its owner makes a new one. */
export type Catalogue = readonly Game[];
export type LoadedCatalogue = readonly LoadedGame[];

export function gameIn<One extends Game>(games: readonly One[], id: string): One {
  const game = games.find((one) => one.id === id);
  if (!game) throw new Error(`There is no game called "${id}".`);
  return game;
}

/** For an id that came in a message: the game's file may have broken since the level was found playable. */
export function playableIn(games: LoadedCatalogue, id: string): PlayableGame {
  const game = gameIn(games, id);
  if (hasRules(game)) return game;
  throw new Error(game.fault.message);
}
