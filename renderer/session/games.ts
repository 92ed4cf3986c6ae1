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

/**
 * What `work` gives, unless the rules are no longer those of `game`. When a game's file is saved, its workers go on
 * with the new rules, and one result must not mix the two.
 */
export function underRulesOf<T>(session: Session, game: Game, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    // A slice of a hard game may take a minute, so its end is not waited for.
    const look = (): void => {
      if (gamesOf(session).find(({ id }) => id === game.id)?.version !== game.version)
        reject(new Error('The game’s rules were changed meanwhile. Start again to use the new ones.'));
    };
    const unsubscribe = gamesStore(session).subscribe(look);
    look();
    void work.then(resolve, reject).finally(unsubscribe);
  });
}
