import { wrap, type Remote } from 'comlink';
import type { Service } from './service';

/** A worker that ignores a ping for this long has died or hung, neither of which raises an event. */
const SILENCE_MS = 8000;

class WorkerLost extends Error {}

interface Running {
  readonly worker: Worker;
  readonly remote: Remote<Service>;
  /** Rejects each unanswered call; comlink never settles calls on a worker that is gone. */
  readonly waiting: Set<(error: Error) => void>;
  watchdog?: ReturnType<typeof setInterval>;
}

/** A worker that is replaced when it crashes. A call that it took down with it is tried once more. */
export class SupervisedWorker {
  private running?: Running;

  constructor(private readonly name: string) {}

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
    const worker = new Worker(new URL('./analysis.worker.ts', import.meta.url), {
      type: 'module',
      name: this.name,
    });
    const running: Running = { worker, remote: wrap<Service>(worker), waiting: new Set() };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.discard(running, 'The checker crashed.');
    });
    let answered = true;
    running.watchdog = setInterval(() => {
      if (!answered) return this.discard(running, 'The checker stopped answering.');
      if (running.waiting.size === 0) return;
      answered = false;
      void running.remote.ping().then(() => (answered = true));
    }, SILENCE_MS);
    return (this.running = running);
  }

  private attempt<T>(request: (service: Remote<Service>) => Promise<T>): Promise<T> {
    const { remote, waiting } = this.start();
    return new Promise<T>((resolve, reject) => {
      waiting.add(reject);
      request(remote)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  }

  private discard(running: Running, reason: string): void {
    clearInterval(running.watchdog);
    running.worker.terminate();
    if (this.running === running) this.running = undefined;
    for (const reject of running.waiting) reject(new WorkerLost(reason));
  }
}
