import { wrap, type Remote } from 'comlink';
import type { RefereePort } from '../../../shared/studies/recorder';
import type { RulesService } from './rules.worker';

/** Far longer than a slow phone needs, and short enough that a tester is still there. */
const PATIENCE_MS = 20_000;

interface Running {
  readonly worker: Worker;
  readonly remote: Remote<RulesService>;
  readonly opened: Promise<void>;
  readonly crashed: Promise<never>;
}

/** Runs `script` as the referee. A worker that crashes or hangs is dropped, and the next call starts another. */
export function refereeWorker(script: string, ...opening: Parameters<RulesService['open']>): RefereePort {
  // A page that was opened from disk may start a classic worker from a blob, but no module and no file.
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  let running: Running | undefined;

  const start = (): Running => {
    const worker = new Worker(address);
    const remote = wrap<RulesService>(worker);
    const crashed = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => reject(new Error('This browser could not run the game.'))),
    );
    return { worker, remote, opened: remote.open(...opening), crashed };
  };

  const call = async <Answer>(ask: (remote: Remote<RulesService>) => Promise<Answer>): Promise<Answer> => {
    const mine = (running ??= start());
    let timer = 0;
    const late = new Promise<never>((_, reject) => {
      timer = window.setTimeout(() => reject(new Error('The game stopped answering.')), PATIENCE_MS);
    });
    try {
      return await Promise.race([mine.opened.then(() => ask(mine.remote)), mine.crashed, late]);
    } catch (error) {
      mine.worker.terminate();
      if (running === mine) running = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };

  return {
    begin: (...args) => call((remote) => remote.begin(...args)),
    rule: (...args) => call((remote) => remote.rule(...args)),
    settle: (...args) => call((remote) => remote.settle(...args)),
    query: (...args) => call((remote) => remote.query(...args)),
  };
}
