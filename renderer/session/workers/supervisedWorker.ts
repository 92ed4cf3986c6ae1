import { wrap, type Remote } from 'comlink';
import { PendingCalls } from '../../../shared/base/pendingCalls';
import type { GameService } from './gameService';
import type { Service } from './service';
import { gameFilesStore, gameModules, watchTimeLimit } from './workerGames';
import type { Session } from '../session';

/** A worker that ignores a ping for this long has died or hung, neither of which raises an event. */
const SILENCE_MS = 8000;

class WorkerLost extends Error {}
/** A game file has changed. That is no fault of the call, so it does not count as a try. */
class WorkerReplaced extends Error {}

interface Running {
  readonly worker: Worker;
  readonly remote: Remote<Service & GameService>;
  readonly calls: PendingCalls;
  watchdog?: ReturnType<typeof setInterval>;
  /** Set once it has been sent the workspace's own games. */
  games?: { readonly loaded: Promise<void>; readonly stopWatching: () => void };
}

/** A worker that is replaced when it crashes. A call that it took down with it is tried once more. */
export class SupervisedWorker {
  private running?: Running;

  constructor(
    private readonly session: Session,
    private readonly name: string,
  ) {
    gameFilesStore(this.session).subscribe(({ files }, before) => {
      if (files !== before.files && this.running?.games) this.discard(this.running, new WorkerReplaced());
    });
  }

  async call<T>(request: (service: Remote<Service>) => Promise<T>): Promise<T> {
    try {
      return await this.attempt(request);
    } catch (error) {
      if (error instanceof WorkerLost) return this.attempt(request);
      throw error;
    }
  }

  /** Loads the worker ahead of its first call. */
  start(): Running {
    if (this.running) return this.running;
    const worker = this.session.workers(this.name);
    const running: Running = {
      worker,
      remote: wrap<Service & GameService>(worker),
      calls: new PendingCalls(),
    };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.discard(running, new WorkerLost('The checker crashed.'));
    });
    let answered = true;
    running.watchdog = setInterval(() => {
      if (!answered) return this.discard(running, new WorkerLost('The checker stopped answering.'));
      if (running.calls.count === 0) return;
      answered = false;
      void running.remote.ping().then(() => (answered = true));
    }, SILENCE_MS);
    return (this.running = running);
  }

  private attempt<T>(request: (service: Remote<Service>) => Promise<T>): Promise<T> {
    const running = this.start();
    const { remote, calls } = running;
    const games = (running.games ??= sendGames(this.session, remote));
    return calls
      .track(() => (games ? games.loaded.then(() => request(remote)) : request(remote)))
      .catch((error: unknown) => {
        if (error instanceof WorkerReplaced) return this.attempt(request);
        throw error;
      });
  }

  private discard(running: Running, reason: Error): void {
    running.games?.stopWatching();
    clearInterval(running.watchdog);
    running.worker.terminate();
    if (this.running === running) this.running = undefined;
    running.calls.end(reason);
  }
}

function sendGames(session: Session, remote: Running['remote']): Running['games'] {
  const modules = gameModules(gameFilesStore(session).getState().files);
  if (modules.length === 0) return undefined;
  const { mark, stop } = watchTimeLimit(session, modules);
  return { loaded: remote.loadGames(modules, mark), stopWatching: stop };
}
