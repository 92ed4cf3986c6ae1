import { Console } from 'node:console';
import { getEnvironmentData, setEnvironmentData, threadId } from 'node:worker_threads';
import type { Game } from '../../shared/core/game';
import { setUserGames } from '../../shared/games/registry';
import type { GameSource } from '../../shared/userGames/gameFile';
import { runnableGame } from '../../shared/userGames/userGame';
import { moduleUrl } from './stripTypes';

/** What a thread hands down to every thread that it starts, whoever starts it. */
export interface Inheritance {
  readonly sources: readonly GameSource[];
  /** For the time limit: each thread has one entry. There are none unless the run is trusted. */
  readonly marks?: Int32Array;
}

const KEY = 'levelwright games';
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

const loaded: Game[] = [];

/** Puts these games in the registry of this thread, and of those that it starts from now on. `sources` only grows. */
export async function loadGames(inheritance: Inheritance): Promise<void> {
  const { sources, marks } = inheritance;
  setEnvironmentData(KEY, inheritance);
  if (marks && loaded.length === 0) {
    // What a game prints must not land in the output of --json.
    globalThis.console = new Console(process.stderr);
    process.on('worker', (child) => {
      const mark = markOfThread(marks, child.threadId);
      // A thread that is stopped in mid-call leaves its mark behind.
      child.on('exit', () => mark.fill(0));
    });
  }
  for (const source of sources.slice(loaded.length)) {
    const watch = marks && { mark: markOfThread(marks, threadId), game: loaded.length };
    loaded.push(await runnableGame(source, () => import(/* @vite-ignore */ moduleUrl(source.code!)), watch));
  }
  setUserGames(loaded);
}

export async function inheritGames(): Promise<void> {
  const inheritance = getEnvironmentData(KEY) as Inheritance | undefined;
  if (inheritance) await loadGames(inheritance);
}
