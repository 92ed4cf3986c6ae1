import { expose, type Endpoint } from 'comlink';
import type { GameFile } from '../../../shared/userGames/gameFile';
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
  let service = createService(builtIn);
  const loadGames: Served['loadGames'] = async (modules, mark) => {
    // Most workspaces have no game of their own.
    const { runnableGame } = await import('../../../shared/userGames/runnableGame');
    const loading = modules.map((module, game) =>
      runnableGame(module, () => import(/* @vite-ignore */ module.url), mark && { mark, game }),
    );
    service = createService([...builtIn, ...(await Promise.all(loading))]);
  };
  const get = (_: object, name: keyof Served): unknown => (name === 'loadGames' ? loadGames : service[name]);
  expose(new Proxy({}, { get }), endpoint);
}
