import { Worker, isMainThread, parentPort, workerData, type WorkerOptions } from 'node:worker_threads';
import type { GameFile } from '../../shared/userGames/gameFile';
import { LOOK_EVERY_MS, Lookout, isCall, stuckAt, type Stuck } from '../../shared/userGames/timeLimit';
import { MARK_SPACING, newMarks, prepareThread } from './threadMarks';

/**
 * With --trust, the whole command runs on a thread, and the main thread only watches the time limit. So any command
 * may call a game's rules directly, and none of a workspace's code runs where it could not be stopped.
 */

interface TrustedRun {
  readonly marks: Int32Array;
  /** The games that met the time limit in an earlier try, with the reason. */
  readonly halted: readonly Stuck[];
  readonly terminal: Readonly<{ isTTY: boolean; columns: number }>;
}

type Named = Pick<GameFile, 'id' | 'file'>;
type News = { readonly games: readonly Named[] } | { readonly signal: string; readonly heard: boolean };

const SIGNALS = ['SIGINT', 'SIGTERM'];

/** Set on the command's thread alone. */
export const trustedRun = isMainThread
  ? undefined
  : (workerData as { trustedRun?: TrustedRun } | null)?.trustedRun;

/** These commands read no levels, or in the case of `open`, leave games to the editor. `add` runs no rules. */
export const WITHOUT_GAMES = ['open', 'init', 'new-game', 'add', 'compare'];

export function needsWatching(args: readonly string[]): boolean {
  // It starts a watched thread for each export.
  if (args[0] === 'export' && args.includes('--watch')) return false;
  return trustedRun === undefined && args.includes('--trust') && !WITHOUT_GAMES.includes(args[0]);
}

/** Gives the exit code. After an endless loop the command starts again without that game, so the rest gets done. */
export async function runWatched(script: URL, onStuck: (problem: string) => void): Promise<number> {
  const halted: Stuck[] = [];
  for (;;) {
    const outcome = await tryCommand(script, halted);
    if (typeof outcome === 'number') return outcome;
    onStuck(outcome.problem);
    halted.push(outcome);
  }
}

async function tryCommand(script: URL, halted: readonly Stuck[]): Promise<number | Stuck> {
  const { isTTY, columns } = process.stderr;
  const argv = process.argv.slice(2);
  const { thread, ended } = startWatched(script, { halted, terminal: { isTTY, columns } }, { argv });
  const forward = (signal: string): void => thread.postMessage(signal);
  thread.on('message', (news: News) => {
    if ('signal' in news) process[news.heard ? 'on' : 'off'](news.signal, forward);
  });
  return ended.finally(() => {
    for (const signal of SIGNALS) process.removeAllListeners(signal);
  });
}

/** Starts a thread that may run a workspace's code. It ends with its exit code, or with the game that got stuck. */
export function startWatched(
  script: URL | string,
  run: Omit<TrustedRun, 'marks'>,
  options: WorkerOptions,
): { thread: Worker; ended: Promise<number | Stuck> } {
  const marks = newMarks();
  const data = { ...(options.workerData as object | undefined), trustedRun: { ...run, marks } };
  const thread = new Worker(script, { ...options, workerData: data });
  return { thread, ended: endOf(thread, marks) };
}

async function endOf(thread: Worker, marks: Int32Array): Promise<number | Stuck> {
  const lookouts = Array.from({ length: marks.length / MARK_SPACING }, () => new Lookout());
  let games: readonly Named[] = [];
  let timer: NodeJS.Timeout | undefined;
  thread.on('message', (news: News) => {
    if ('games' in news) games = news.games;
  });
  try {
    return await new Promise((resolve, reject) => {
      thread.on('exit', resolve).on('error', (error: NodeJS.ErrnoException) => {
        // A thread that runs out of memory leaves its mark, which names the function.
        const mark = error.code === 'ERR_WORKER_OUT_OF_MEMORY' && marks.find(isCall);
        if (mark) resolve(stuckAt(mark, games, outOfMemory));
        else reject(error);
      });
      timer = setInterval(() => {
        for (const [i, lookout] of lookouts.entries()) {
          const stuck = lookout.look(Atomics.load(marks, i * MARK_SPACING), games);
          if (stuck) resolve(stuck);
        }
      }, LOOK_EVERY_MS);
    });
  } finally {
    clearInterval(timer);
    await thread.terminate();
  }
}

function outOfMemory(file: string, what: string): string {
  return `${file}: ${what} used up the memory, and was stopped. Look for an endless loop.`;
}

function tell(news: News): void {
  parentPort!.postMessage(news);
}

export function announceGames(games: readonly Named[]): void {
  tell({ games: games.map(({ id, file }) => ({ id, file })) });
}

/** Gives the command's thread what only the main one has: the terminal's size, and Ctrl+C when it asks for it. */
export function actAsMainThread({ terminal, marks }: TrustedRun): void {
  prepareThread(marks);
  Object.assign(process.stderr, terminal);
  for (const [event, heard] of [
    ['newListener', true],
    ['removeListener', false],
  ] as const) {
    (process as NodeJS.EventEmitter).on(
      event,
      (signal: string) => SIGNALS.includes(signal) && tell({ signal, heard }),
    );
  }
  parentPort!.on('message', (signal: NodeJS.Signals) => process.emit(signal, signal)).unref();
}
