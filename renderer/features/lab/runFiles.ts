import { proxy, transfer, type Remote } from 'comlink';
import type { ApiFailure } from '../../../shared/api/protocol';
import { WorkerStopped } from '../../../shared/base/supervisedWorker';
import { DATABASE_FILE } from '../../../shared/lab/files/runFiles';
import type { Run } from '../../../shared/lab/run';
import type { JobControls } from './job';
import type { RunFileService } from './runFiles.worker';
import type { Session } from '../../session/session';
import { inOwnWorker } from '../../session/workers/workerPort';

/** Each task has a worker of its own: SQLite never gives memory back, and a long step can be cut short. */
function inWorker<T>(signal: AbortSignal, task: (service: Remote<RunFileService>) => Promise<T>): Promise<T> {
  return inOwnWorker(
    () => new Worker(new URL('./runFiles.worker.ts', import.meta.url), { type: 'module', name: 'run files' }),
    'The worker that handles run files crashed; the run may be too large for the memory.',
    task,
    signal,
  );
}

async function requestRunFile(
  session: Session,
  run: string,
  file: string,
  init?: RequestInit,
): Promise<Response> {
  const path = `api/runs/${encodeURIComponent(run)}/${encodeURIComponent(file)}`;
  const response = await session.api.fetch(path, init).catch(() => undefined);
  if (!response) throw new Error(`runs/${run}/${file} could not be reached: Levelwright did not answer.`);
  if (!response.ok) throw new Error(((await response.json()) as ApiFailure).message);
  return response;
}

export async function readRunFile(
  session: Session,
  run: string,
  file: string,
): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await requestRunFile(session, run, file)).arrayBuffer());
}

export async function readStoredRun(session: Session, run: string): Promise<Run> {
  const bytes = await readRunFile(session, run, DATABASE_FILE);
  return inWorker(session.closed, (service) => service.read(transfer(bytes, [bytes.buffer])));
}

/** Returns the name of the run's new folder. A run that cannot be written whole is taken away again. */
export async function storeRun(session: Session, run: Run, name: string): Promise<string> {
  const { run: folder } = await session.api.call('createRun', { name });
  const send = async (file: string, body: Blob): Promise<void> =>
    void (await requestRunFile(session, folder, file, { method: 'POST', body }));
  try {
    await inWorker(session.closed, (service) => service.write(run, proxy(send)));
    return folder;
  } catch (error) {
    await session.api.call('removeRun', { run: folder }).catch(() => undefined);
    throw error;
  }
}

/** Replaces a file of a run that is still at `revision`, or with none adds it. Gives the run's new revision. */
export async function replaceRunFile(
  session: Session,
  run: string,
  file: string,
  bytes: Uint8Array,
  revision?: string,
): Promise<string | undefined> {
  const response = await requestRunFile(session, run, file, {
    method: 'POST',
    body: bytes as Uint8Array<ArrayBuffer>,
    headers: revision === undefined ? {} : { 'If-Match': revision },
  });
  return ((await response.json()) as { revision: string } | null)?.revision;
}

/** Null if cancelled. */
export function makeWorkbook(run: Run, { onProgress, signal }: JobControls): Promise<Uint8Array | null> {
  return inWorker(signal, (service) => service.workbook(run, proxy(onProgress))).catch((error: unknown) => {
    if (error instanceof WorkerStopped) return null;
    throw error;
  });
}
