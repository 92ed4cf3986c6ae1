import type { Remote } from 'comlink';
import { once } from 'es-toolkit';
import { SupervisedWorker } from '../../../../shared/base/supervisedWorker';
import { connectTo } from '../../../session/workers/workerPort';
import type { DataService } from './data.worker';

export type DataWorker = SupervisedWorker<Remote<DataService>>;

/**
 * Neither SQLite nor a bootstrap can be interrupted, so work is cancelled by stopping the worker. `open` comes before
 * the first call after each start.
 */
export function dataWorker(
  closed: AbortSignal,
  open?: (service: Remote<DataService>) => Promise<void>,
): DataWorker {
  return new SupervisedWorker(({ end }) => {
    const launched = connectTo<DataService>(
      new Worker(new URL('./data.worker.ts', import.meta.url), { type: 'module', name: 'lab data' }),
      () => end(new Error('The work crashed; it may need more memory than there is.')),
    );
    return { ...launched, ready: open && once(() => open(launched.service).catch(end)) };
  }, closed);
}
