import type { Remote } from 'comlink';
import { once } from 'es-toolkit';
import { SupervisedWorker } from '../../../shared/base/supervisedWorker';
import type { RefereePort } from '../../../shared/studies/recorder';
import { connectTo } from '../../session/workers/workerPort';
import type { RulesService } from './rules.worker';

/** Far longer than a slow phone needs, and short enough that a tester is still there. */
const PATIENCE_MS = 20_000;

/** Runs `script` as the referee. A worker that crashes or hangs is dropped, and the next call starts another. */
export function refereeWorker(script: string, ...opening: Parameters<RulesService['open']>): RefereePort {
  // A page that was opened from disk may start a classic worker from a blob, but no module and no file.
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new SupervisedWorker(({ end }) => {
    const launched = connectTo<RulesService>(new Worker(address), () =>
      end(new Error('This browser could not run the game.')),
    );
    return { ...launched, ready: once(() => launched.service.open(...opening)) };
  });

  const call = async <Answer>(ask: (remote: Remote<RulesService>) => Promise<Answer>): Promise<Answer> => {
    const timer = setTimeout(() => void worker.stop(new Error('The game stopped answering.')), PATIENCE_MS);
    try {
      return await worker.call(ask);
    } catch (error) {
      void worker.stop(error as Error);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };

  return {
    begin: (...args) => call((remote) => remote.begin(...args)),
    rule: (...args) => call((remote) => remote.rule(...args)),
    tick: (...args) => call((remote) => remote.tick(...args)),
    settle: (...args) => call((remote) => remote.settle(...args)),
    query: (...args) => call((remote) => remote.query(...args)),
  };
}
