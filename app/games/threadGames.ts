import { Console } from 'node:console';
import { threadId } from 'node:worker_threads';
import type { GameSource } from '../../shared/userGames/gameFile';
import { runnableGame } from '../../shared/userGames/runnableGame';
import type { LoadedCatalogue } from '../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { moduleUrl } from './stripTypes';

/** What a thread hands down to the threads that it starts. */
export interface Inheritance {
  readonly sources: readonly GameSource[];
  /** For the time limit: each thread has one entry. There are none unless the run is trusted. */
  readonly marks?: Int32Array;
}

const MOST_THREADS = 1024;
/** Threads that wrote to one cache line would slow each other down. */
export const MARK_SPACING = 32;

export function newMarks(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * MARK_SPACING * MOST_THREADS));
}

function markOfThread(marks: Int32Array, id: number): Int32Array {
  const at = (id % MOST_THREADS) * MARK_SPACING;
  return marks.subarray(at, at + 1);
}

/** Called once on each thread of a trusted run, before any game is loaded. */
export function prepareThread(marks: Int32Array): void {
  // What a game prints must not land in the output of --json.
  globalThis.console = new Console(process.stderr);
  process.on('worker', (child) => {
    const mark = markOfThread(marks, child.threadId);
    // A thread that is stopped in mid-call leaves its mark behind.
    child.on('exit', () => mark.fill(0));
  });
}

/** The built-in games and these. `earlier` is the catalogue of the first of `sources`, which are not loaded again. */
export async function loadGames(
  { sources, marks }: Inheritance,
  earlier: LoadedCatalogue = PLAYABLE_GAMES,
): Promise<LoadedCatalogue> {
  const games = [...earlier];
  for (const [game, source] of [...sources.entries()].slice(earlier.length - PLAYABLE_GAMES.length)) {
    const watch = marks && { mark: markOfThread(marks, threadId), game };
    games.push(await runnableGame(source, () => import(/* @vite-ignore */ moduleUrl(source.code!)), watch));
  }
  return games;
}
