import { expose, type Endpoint } from 'comlink';
import type { GameFile } from '../../../shared/userGames/gameFile';
import { runnableGame } from '../../../shared/userGames/runnableGame';
import type { LoadedCatalogue } from '../../../shared/core/catalogue';
import { createService, type Service } from './service';

export interface GameModule extends GameFile {
  /** Where the handler serves its code. */
  readonly url: string;
}

export interface Served extends Service {
  /** Starts the service afresh with the workspace's own games too. A worker is replaced when a file changes. */
  loadGames(modules: readonly GameModule[], mark?: Int32Array): Promise<void>;
}

/** Answers the calls that come to `endpoint`, which in a worker is its own scope. */
export function serve(builtIn: LoadedCatalogue, endpoint?: Endpoint): void {
  const served: Served = {
    ...createService(builtIn),
    async loadGames(modules, mark) {
      const loading = modules.map((module, game) =>
        runnableGame(module, () => import(/* @vite-ignore */ module.url), mark && { mark, game }),
      );
      Object.assign(served, createService([...builtIn, ...(await Promise.all(loading))]));
    },
  };
  expose(served, endpoint);
}
