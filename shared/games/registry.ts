import type { Game } from '../core/game';
import { balance } from './balance/game';
import { collapse } from './collapse/game';
import { mosaic } from './mosaic/game';

export const BUILT_IN_GAMES: readonly Game[] = [collapse, mosaic, balance];

const games = [...BUILT_IN_GAMES];

/** The built-in games, then the workspace's own. It changes in place, so read it when needed and keep no copy. */
export const GAMES: readonly Game[] = games;

export function setUserGames(own: readonly Game[]): void {
  games.splice(BUILT_IN_GAMES.length, Infinity, ...own);
}

export function gameCalled(id: string): Game {
  const game = games.find((one) => one.id === id);
  if (!game) throw new Error(`There is no game called "${id}".`);
  return game;
}
