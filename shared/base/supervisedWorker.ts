import type { Signal } from './signal';

/** The worker was ended on purpose. */
export class WorkerStopped extends Error {}
/** The worker died or hung. A call that it took down with it is tried once more. */
export class WorkerLost extends Error {}
/** The worker is out of date. That is no fault of a call, which is tried again however often it happens. */
export class WorkerReplaced extends Error {}

export interface Launched<Service> {
  readonly service: Service;
  /** Asked before each call, which waits for what it gives. */
  readonly ready?: () => Promise<unknown> | undefined;
  readonly terminate: () => unknown;
}

export interface Supervisor {
  /** Ends this worker, and not one that has replaced it. */
  readonly end: (reason: Error) => void;
  readonly isBusy: () => boolean;
}

interface Running<Service> extends Launched<Service> {
  /** comlink never settles a call on a worker that is gone, so these do. */
  readonly waiting: Set<(reason: Error) => void>;
}

/** A browser's worker or Node's thread. It starts with its first call, and again with the first after it has ended. */
export class SupervisedWorker<Service> {
  private running?: Running<Service>;
  private readonly onClosed = (): void => void this.stop();

  /** Once `closed` is aborted, the worker is ended for good. */
  constructor(
    private readonly launch: (supervisor: Supervisor) => Launched<Service>,
    private readonly closed?: Signal,
  ) {}

  /** Loads the worker ahead of its first call. */
  start(): void {
    if (!this.closed?.aborted) this.current();
  }

  async call<T>(request: (service: Service) => Promise<T>): Promise<T> {
    for (let wasLost = false; ;) {
      try {
        return await this.attempt(request);
      } catch (error) {
        if (error instanceof WorkerLost && !wasLost) wasLost = true;
        else if (!(error instanceof WorkerReplaced)) throw error;
      }
    }
  }

  /** Ends the worker, whatever it is doing. The calls under way fail with `reason`. */
  async stop(reason: Error = new WorkerStopped('The work was stopped.')): Promise<void> {
    const { running } = this;
    this.running = undefined;
    this.closed?.removeEventListener('abort', this.onClosed);
    running?.waiting.forEach((reject) => reject(reason));
    await running?.terminate();
  }

  private current(): Running<Service> {
    if (this.running) return this.running;
    const waiting: Running<Service>['waiting'] = new Set();
    const launched = this.launch({
      end: (reason) => void (this.running?.waiting === waiting && this.stop(reason)),
      isBusy: () => waiting.size > 0,
    });
    this.closed?.addEventListener('abort', this.onClosed);
    return (this.running = { ...launched, waiting });
  }

  private attempt<T>(request: (service: Service) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.closed?.aborted) throw new WorkerStopped('The work was stopped.');
      const { service, ready, waiting } = this.current();
      const answer = ready?.()?.then(() => request(service)) ?? request(service);
      waiting.add(reject);
      void answer.then(resolve, reject).finally(() => waiting.delete(reject));
    });
  }
}
