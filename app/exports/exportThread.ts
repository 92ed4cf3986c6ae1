import { UserError } from '../disk/errors';
import { startWatched } from '../games/trustedRun';
import type { ExportJob, ExportOutcome } from './exportJob';

/** Where an export on a thread stands. Both threads change it atomically, so that none is stopped while it writes. */
export const STAGE = { checking: 0, writing: 1, stopped: 2 } as const;

export interface ExportOrder {
  readonly job: ExportJob;
  readonly trust: boolean;
  readonly stage: Int32Array;
}

export type ExportAnswer = { readonly outcome: ExportOutcome } | { readonly failure: string };

/**
 * Exports on a new thread, which reads the games afresh and can be stopped. `script` is the built `exportWorker.js`.
 * Null if `signal` stopped it before it began to write.
 */
export async function exportOnThread(
  script: string,
  job: ExportJob,
  trust: boolean,
  signal: AbortSignal,
): Promise<ExportOutcome | null> {
  if (signal.aborted) return null;
  const stage = new Int32Array(new SharedArrayBuffer(4));
  const order: ExportOrder = { job, trust, stage };
  // What it would print would come again with each save, and the outcome has all that matters.
  const { thread, ended } = startWatched(
    script,
    { halted: [], terminal: { isTTY: false, columns: 0 } },
    { workerData: { order }, stderr: true },
  );
  thread.stderr.resume();
  const answers: ExportAnswer[] = [];
  thread.on('message', ({ answer }: { answer?: ExportAnswer }) => answer && answers.push(answer));
  const stop = (): void => {
    if (Atomics.compareExchange(stage, 0, STAGE.checking, STAGE.stopped) === STAGE.checking)
      void thread.terminate();
  };
  signal.addEventListener('abort', stop);
  const ending = await ended.finally(() => signal.removeEventListener('abort', stop));
  if (Atomics.load(stage, 0) === STAGE.stopped) return null;
  const failure = `Nothing was exported. ${typeof ending === 'number' ? 'Its thread stopped.' : ending.problem}`;
  const [answer = { failure }] = answers;
  if ('failure' in answer) throw new UserError(answer.failure);
  return answer.outcome;
}
