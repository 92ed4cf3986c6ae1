import { expose, transfer } from 'comlink';
import { readRun } from '../../../shared/lab/files/database';
import { eachFileOf } from '../../../shared/lab/files/runFiles';
import { workbookOf } from '../../../shared/lab/files/workbook';
import type { Run } from '../../../shared/lab/run';

const service = {
  async read(bytes: Uint8Array): Promise<Run> {
    const run = await readRun(bytes);
    const columns = Object.values(run.tables).flatMap((table) => table.columns);
    return transfer(run, [...new Set(columns.map(({ values }) => values.buffer))]);
  },

  /** The page sends a blob on without copying it. Tens of megabytes of plain bytes would hold up its thread. */
  async write(run: Run, send: (file: string, body: Blob) => Promise<void>): Promise<void> {
    for await (const [name, bytes] of eachFileOf(run))
      await send(name, new Blob([bytes as Uint8Array<ArrayBuffer>]));
  },

  workbook: (run: Run, onProgress: (share: number) => void): Promise<Uint8Array> =>
    workbookOf(run, (share) => onProgress(share)),
};

export type RunFileService = typeof service;
expose(service);
