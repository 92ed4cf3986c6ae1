import type { Job, Progress } from '../../../shared/base/job';

const SLICE_MS = 6;

/** Runs jobs a slice at a time, so that a message that cancels one is heard within a few milliseconds. */
class JobRunner {
  private readonly running = new Map<number, Progress>();

  async run<T>(ticket: number, job: Job<T>): Promise<T | null> {
    this.running.set(ticket, { tried: 0 });
    try {
      while (this.running.has(ticket)) {
        const until = performance.now() + SLICE_MS;
        do {
          const step = job.next();
          if (step.done) return step.value;
          this.running.set(ticket, step.value);
        } while (performance.now() < until);
        await hearMessages();
      }
      return null;
    } finally {
      this.running.delete(ticket);
    }
  }

  progress(ticket: number): Progress | undefined {
    return this.running.get(ticket);
  }

  cancel(ticket: number): void {
    this.running.delete(ticket);
  }
}

export const jobs = new JobRunner();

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
