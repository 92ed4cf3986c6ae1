import { setUserGames } from '../../../shared/games/registry';
import type { GameFile } from '../../../shared/userGames/gameFile';
import { runnableGame } from '../../../shared/userGames/userGame';

export interface GameModule extends GameFile {
  /** Where the handler serves its code. */
  readonly url: string;
}

export const gameService = {
  /** A worker's first call. It never loads a game twice: it is replaced when a file changes. */
  async loadGames(modules: readonly GameModule[], mark?: Int32Array): Promise<void> {
    const loading = modules.map((module, game) =>
      runnableGame(module, () => import(/* @vite-ignore */ module.url), mark && { mark, game }),
    );
    setUserGames(await Promise.all(loading));
  },
};

export type GameService = typeof gameService;
