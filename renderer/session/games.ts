import type { Game } from '../../shared/core/game';
import { gameIn } from '../../shared/core/catalogue';
import { sessionStore, storeHook, type Session } from './session';

/** The built-in games, then the workspace's own. The list is replaced, never changed. */
export const gamesStore = sessionStore((session) => ({ games: session.games }));
export const useGames = storeHook(gamesStore);

export function gamesOf(session: Session): readonly Game[] {
  return gamesStore(session).getState().games;
}

export function gameCalled(session: Session, id: string): Game {
  return gameIn(gamesOf(session), id);
}
