import type { Remote } from 'comlink';
import { noop } from 'es-toolkit';
import type { Progress } from '../../../shared/base/job';
import {
  SupervisedWorker,
  WorkerLost,
  WorkerReplaced,
  type Launched,
  type Supervisor,
} from '../../../shared/base/supervisedWorker';
import type { Session } from '../session';
import type { JobId } from './jobRunner';
import type { Served } from './serve';
import type { Service } from './service';
import { gameFilesStore, gameModules, watchTimeLimit, type TimeLimitWatch } from './workerGames';
import { connectTo } from './workerPort';

/**
 * A worker that ignores a ping for this long, and makes no new call into a game's file, has died or hung. Neither
 * raises an event.
 */
const SILENCE_MS = 8000;
export const PROGRESS_MS = 250;

interface JobOptions {
  readonly signal?: AbortSignal;
  /** Called a few times a second, so never for a short job. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Runs the games' rules. It is replaced when it crashes or hangs, and when a game's file changes. */
export class AnalysisWorker extends SupervisedWorker<Remote<Service>> {
  private lastJob = 0;

  constructor(session: Session, name: string) {
    super((supervisor) => launch(session, name, supervisor), session.closed);
  }

  /** A call that the worker runs in slices. Null if `signal` is aborted before it is done. */
  async job<T>(
    request: (service: Remote<Service>, job: JobId) => Promise<T | null>,
    { signal, onProgress }: JobOptions = {},
  ): Promise<T | null> {
    const job = ++this.lastJob;
    const cancel = (): void => this.tell((service) => service.cancel(job));
    const report = async (service: Remote<Service>): Promise<void> => {
      const progress = await service.progress(job);
      if (progress && !signal?.aborted) onProgress?.(progress);
    };
    const poll = onProgress && setInterval(() => this.tell(report), PROGRESS_MS);
    signal?.addEventListener('abort', cancel);
    try {
      return await this.call(async (service) => (signal?.aborted ? null : request(service, job)));
    } finally {
      clearInterval(poll);
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** A call beside a job. The job reports a lost worker, so this one does not. */
  tell(request: (service: Remote<Service>) => Promise<unknown>): void {
    this.call(request).catch(noop);
  }
}

function launch(session: Session, name: string, { end, isBusy }: Supervisor): Launched<Remote<Service>> {
  const { service, terminate } = connectTo<Served>(session.workers(name), () =>
    end(new WorkerLost('The checker crashed.')),
  );
  // A worker starts before the workspace's own games are read, so they go with the first call that finds any.
  let games: ReturnType<typeof sendGames>;
  let answered = true;
  let calls = 0;
  const watchdog = setInterval(() => {
    const callsBefore = calls;
    calls = games?.lookout.callsSeen ?? 0;
    if (!answered && calls === callsBefore) return end(new WorkerLost('The checker stopped answering.'));
    if (!answered || !isBusy()) return;
    answered = false;
    void service.ping().then(() => (answered = true));
  }, SILENCE_MS);
  const unsubscribe = gameFilesStore(session).subscribe(({ files }, before) => {
    if (games && files !== before.files) end(new WorkerReplaced());
  });
  return {
    service,
    ready: () => (games ??= sendGames(session, service))?.loaded,
    terminate: () => {
      games?.stop();
      unsubscribe();
      clearInterval(watchdog);
      terminate();
    },
  };
}

function sendGames(
  session: Session,
  service: Remote<Served>,
): (TimeLimitWatch & { readonly loaded: Promise<void> }) | undefined {
  const modules = gameModules(session, gameFilesStore(session).getState().files);
  if (modules.length === 0) return undefined;
  const watch = watchTimeLimit(session, modules);
  return { ...watch, loaded: service.loadGames(modules, watch.mark) };
}
