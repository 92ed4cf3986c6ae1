import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { SupervisedWorker } from '../../shared/base/supervisedWorker';

export type Thread<Service> = SupervisedWorker<Remote<Service>>;

/** The thread that runs `script`, which exposes `Service`. */
export function threadOf<Service>(
  script: string,
  closed?: AbortSignal,
  workerData?: unknown,
): Thread<Service> {
  return new SupervisedWorker(({ end }) => {
    const worker = new Worker(script, { workerData })
      .on('error', end)
      .on('exit', () => end(new Error('A thread stopped.')));
    return { service: wrap<Service>(nodeEndpoint(worker)), terminate: () => worker.terminate() };
  }, closed);
}
