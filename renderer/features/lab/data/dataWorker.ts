import { wrap, type Remote } from 'comlink';
import { PendingCalls } from '../../../../shared/base/pendingCalls';
import type { DataService } from './data.worker';

export class Stopped extends Error {}

/** Neither SQLite nor a bootstrap can be interrupted, so work is cancelled by ending its worker. */
export class DataWorker {
  private readonly worker = new Worker(new URL('./data.worker.ts', import.meta.url), {
    type: 'module',
    name: 'lab data',
  });
  private readonly service = wrap<DataService>(this.worker);
  private readonly calls = new PendingCalls();

  constructor() {
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop(new Error('The work crashed; it may need more memory than there is.'));
    });
  }

  get ended(): Error | undefined {
    return this.calls.ended;
  }

  call<T>(request: (service: Remote<DataService>) => Promise<T>): Promise<T> {
    return this.calls.track(() => request(this.service));
  }

  stop(reason: Error = new Stopped()): void {
    this.worker.terminate();
    this.calls.end(reason);
  }
}
