import { wrap, type Endpoint, type Remote } from 'comlink';
import { SupervisedWorker, type Launched } from '../../../shared/base/supervisedWorker';

/** A `Worker`, or a message port that stands in for one. */
export interface WorkerPort extends Endpoint {
  terminate(): void;
}

export function connectTo<Service>(worker: WorkerPort, onCrash: () => void): Launched<Remote<Service>> {
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onCrash();
  });
  return { service: wrap<Service>(worker), terminate: () => worker.terminate() };
}

/** The worker is ended with its task, or as soon as `signal` is aborted, which fails the task with `WorkerStopped`. */
export async function inOwnWorker<Service, T>(
  start: () => WorkerPort,
  crashed: string,
  task: (service: Remote<Service>) => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  const worker = new SupervisedWorker(
    ({ end }) => connectTo<Service>(start(), () => end(new Error(crashed))),
    signal,
  );
  try {
    return await worker.call(task);
  } finally {
    await worker.stop();
  }
}
