import type { Job, Progress } from '../../../shared/base/job';

const SLICE_MS = 6;

/** A signal cannot cross to a worker, so `AnalysisWorker.job` names each job, and cancels it by that name. */
export type JobId = number;

/** Runs jobs a slice at a time, so that a message that cancels one is heard within a few milliseconds. */
export class JobRunner {
  private readonly running = new Map<JobId, Progress>();
  private lastInTurn: Promise<unknown> = Promise.resolve();

  run<T>(id: JobId, job: Job<T>): Promise<T | null> {
    this.running.set(id, { tried: 0 });
    return this.work(id, job);
  }

  /** For jobs that share their buffers: it starts when the one before has ended. */
  runInTurn<T>(id: JobId, job: Job<T>): Promise<T | null> {
    this.running.set(id, { tried: 0 });
    const result = this.lastInTurn.then(() => this.work(id, job));
    this.lastInTurn = Promise.allSettled([result]);
    return result;
  }

  progress(id: JobId): Progress | undefined {
    return this.running.get(id);
  }

  cancel(id: JobId): void {
    this.running.delete(id);
  }

  private async work<T>(id: JobId, job: Job<T>): Promise<T | null> {
    try {
      while (this.running.has(id)) {
        const until = performance.now() + SLICE_MS;
        do {
          const step = job.next();
          if (step.done) return step.value;
          this.running.set(id, step.value);
        } while (performance.now() < until);
        await hearMessages();
      }
      return null;
    } finally {
      this.running.delete(id);
    }
  }
}

/** A timer would do, but nested timers are held back by 4 ms each. */
function hearMessages(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
