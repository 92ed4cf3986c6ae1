import { gameModulePath } from '../../../shared/api/gameProtocol';
import type { GameFile } from '../../../shared/userGames/gameFile';
import { LOOK_EVERY_MS, Lookout } from '../../../shared/userGames/timeLimit';
import type { GameModule } from './serve';
import { sessionStore, storeHook, type Session } from '../session';

interface GameFiles {
  readonly files: readonly GameFile[];
  /** The games that met the time limit. Their files have that as their `problem` until they are read again. */
  readonly halted: readonly string[];
  /** By game, a message for each picture that cannot be shown. */
  readonly artProblems: ReadonlyMap<string, readonly string[]>;
}

/** The workspace's own games. The registry and the workers both follow it. */
export const gameFilesStore = sessionStore<GameFiles>(() => ({
  files: [],
  halted: [],
  artProblems: new Map(),
}));
export const useGameFiles = storeHook(gameFilesStore);

/** A game that has never been read has no level for a worker to see. */
export function gameModules({ api }: Session, files: readonly GameFile[]): GameModule[] {
  return files
    .filter(({ description }) => description)
    .map(({ art, ...file }) => ({ ...file, url: api.url(gameModulePath(file)) }));
}

export interface TimeLimitWatch {
  readonly mark?: Int32Array;
  readonly lookout: Lookout;
  readonly stop: () => void;
}

/** Watches one worker's calls into game files. Without shared memory there is no mark, and only pings tell. */
export function watchTimeLimit(session: Session, games: readonly GameModule[]): TimeLimitWatch {
  const lookout = new Lookout();
  if (typeof SharedArrayBuffer === 'undefined') return { lookout, stop: () => undefined };
  const mark = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const timer = setInterval(() => {
    const stuck = lookout.look(Atomics.load(mark, 0), games);
    if (!stuck) return;
    // Every level of the game might hang a worker in turn, so the whole game stops.
    gameFilesStore(session).setState(({ files, halted }) => ({
      files: files.map((file) => (file.id === stuck.id ? { ...file, problem: stuck.problem } : file)),
      halted: [...halted, stuck.id],
    }));
  }, LOOK_EVERY_MS);
  return { mark, lookout, stop: () => clearInterval(timer) };
}
