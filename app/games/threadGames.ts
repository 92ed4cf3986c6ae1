import { threadId } from 'node:worker_threads';
import type { GameSource } from '../../shared/userGames/gameFile';
import type { LoadedCatalogue } from '../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { moduleUrl } from './stripTypes';
import { markOfThread } from './threadMarks';

/** What a thread hands down to the threads that it starts. */
export interface Inheritance {
  readonly sources: readonly GameSource[];
  /** For the time limit: each thread has one entry. There are none unless the run is trusted. */
  readonly marks?: Int32Array;
}

/** The built-in games and these. `earlier` is the catalogue of the first of `sources`, which are not loaded again. */
export async function loadGames(
  { sources, marks }: Inheritance,
  earlier: LoadedCatalogue = PLAYABLE_GAMES,
): Promise<LoadedCatalogue> {
  const games = [...earlier];
  for (const [game, source] of [...sources.entries()].slice(earlier.length - PLAYABLE_GAMES.length)) {
    // Most workspaces have no game of their own.
    const { runnableGame } = await import('../../shared/userGames/runnableGame');
    const watch = marks && { mark: markOfThread(marks, threadId), game };
    games.push(await runnableGame(source, () => import(/* @vite-ignore */ moduleUrl(source.code!)), watch));
  }
  return games;
}
