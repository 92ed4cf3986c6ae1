import { proxy, transfer, wrap, type Remote } from 'comlink';
import { DATABASE_FILE } from '../../../shared/lab/files/runFiles';
import type { Run } from '../../../shared/lab/run';
import type { JobControls } from './job';
import type { RunFileService } from './runFiles.worker';
import { requestRunFile } from './runRequest';
import type { Session } from '../../session/session';

const CANCEL_CHECK_MS = 100;

/** Each task has a worker of its own: SQLite never gives memory back, and a long step can be cut short. */
function inWorker<T>(
  task: (service: Remote<RunFileService>) => Promise<T>,
  cancelled?: () => boolean,
): Promise<T | null> {
  const worker = new Worker(new URL('./runFiles.worker.ts', import.meta.url), {
    type: 'module',
    name: 'run files',
  });
  return inOwnWorker(worker, task, cancelled);
}

/** The worker is ended with its task. Null if cancelled. */
export async function inOwnWorker<Service, T>(
  worker: Worker,
  task: (service: Remote<Service>) => Promise<T>,
  cancelled?: () => boolean,
): Promise<T | null> {
  let watch: ReturnType<typeof setInterval> | undefined;
  try {
    return await new Promise<T | null>((resolve, reject) => {
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(
          new Error('The worker that handles run files crashed; the run may be too large for the memory.'),
        );
      });
      if (cancelled) watch = setInterval(() => cancelled() && resolve(null), CANCEL_CHECK_MS);
      task(wrap<Service>(worker)).then(resolve, reject);
    });
  } finally {
    clearInterval(watch);
    worker.terminate();
  }
}

export async function readRunFile(run: string, file: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await requestRunFile(document.baseURI, run, file)).arrayBuffer());
}

export async function readStoredRun(run: string): Promise<Run> {
  const bytes = await readRunFile(run, DATABASE_FILE);
  return (await inWorker((service) => service.read(transfer(bytes, [bytes.buffer]))))!;
}

/** Returns the name of the run's new folder. A run that cannot be written whole is taken away again. */
export async function storeRun(session: Session, run: Run, name: string): Promise<string> {
  const { run: folder } = await session.api.call('createRun', { name });
  try {
    await inWorker((service) => service.write(run, document.baseURI, folder));
    return folder;
  } catch (error) {
    await session.api.call('removeRun', { run: folder }).catch(() => undefined);
    throw error;
  }
}

/** Replaces a file of a run that is still at `revision`, or with none adds it. Gives the run's new revision. */
export async function replaceRunFile(
  run: string,
  file: string,
  bytes: Uint8Array,
  revision?: string,
): Promise<string | undefined> {
  const response = await requestRunFile(document.baseURI, run, file, {
    method: 'POST',
    body: bytes as Uint8Array<ArrayBuffer>,
    headers: revision === undefined ? {} : { 'If-Match': revision },
  });
  return ((await response.json()) as { revision: string } | null)?.revision;
}

/** Null if cancelled. */
export function makeWorkbook(run: Run, { onProgress, cancelled }: JobControls): Promise<Uint8Array | null> {
  return inWorker((service) => service.workbook(run, proxy(onProgress)), cancelled);
}
