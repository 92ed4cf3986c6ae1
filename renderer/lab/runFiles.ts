import { proxy, transfer, wrap, type Remote } from 'comlink';
import { DATABASE_FILE } from '../../shared/lab/files/runFiles';
import type { Run } from '../../shared/lab/run';
import { call } from '../api/client';
import type { JobControls } from './job';
import type { RunFileService } from './runFiles.worker';
import { requestRunFile } from './runRequest';

const CANCEL_CHECK_MS = 100;

/** Each task has a worker of its own: SQLite never gives memory back, and a long step can be cut short. */
async function inWorker<T>(
  task: (service: Remote<RunFileService>) => Promise<T>,
  cancelled?: () => boolean,
): Promise<T | null> {
  const worker = new Worker(new URL('./runFiles.worker.ts', import.meta.url), {
    type: 'module',
    name: 'run files',
  });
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
      task(wrap<RunFileService>(worker)).then(resolve, reject);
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
export async function storeRun(run: Run, name: string): Promise<string> {
  const { run: folder } = await call('createRun', { name });
  try {
    await inWorker((service) => service.write(run, document.baseURI, folder));
    return folder;
  } catch (error) {
    await call('removeRun', { run: folder }).catch(() => undefined);
    throw error;
  }
}

/** Null if cancelled. */
export function makeWorkbook(run: Run, { onProgress, cancelled }: JobControls): Promise<Uint8Array | null> {
  return inWorker((service) => service.workbook(run, proxy(onProgress)), cancelled);
}
