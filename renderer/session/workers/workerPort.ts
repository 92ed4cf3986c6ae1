import { wrap, type Endpoint, type Remote } from 'comlink';
import type { Launched } from '../../../shared/base/supervisedWorker';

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
