import { wrap, type Remote } from 'comlink';
import type { DataService } from './data.worker';

export class Stopped extends Error {}

/** Neither SQLite nor a bootstrap can be interrupted, so work is cancelled by ending its worker. */
export class DataWorker {
  private readonly worker = new Worker(new URL('./data.worker.ts', import.meta.url), {
    type: 'module',
    name: 'lab data',
  });
  private readonly service = wrap<DataService>(this.worker);
  /** comlink never settles a call on a worker that is gone. */
  private readonly waiting = new Set<(error: Error) => void>();
  ended?: Error;

  constructor() {
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop(new Error('The work crashed; it may need more memory than there is.'));
    });
  }

  call<T>(request: (service: Remote<DataService>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      this.waiting.add(reject);
      request(this.service)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  stop(reason: Error = new Stopped()): void {
    this.ended ??= reason;
    this.worker.terminate();
    for (const reject of this.waiting) reject(reason);
  }
}
