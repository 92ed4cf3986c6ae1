import { expose, transfer } from 'comlink';
import { readRun, readRunSources } from '../../../../shared/lab/files/database';
import { IMPORTED_TABLES } from '../../../../shared/lab/files/imported';
import { eachFileOf } from '../../../../shared/lab/files/runFiles';
import type { Run } from '../../../../shared/lab/run';
import { fitMix } from '../../../../shared/studies/people/fit';
import {
  importResults,
  takeBack,
  type FileReport,
  type ImportOptions,
  type Incoming,
} from '../../../../shared/studies/people/importResults';
import { studyOfRun, type Study } from '../../../../shared/studies/people/study';

/** Is given the run's name, and each of its files in turn. */
export type Store = (run: string, file: string, bytes: Uint8Array) => Promise<void>;

async function write(run: Run, store: Store): Promise<void> {
  for await (const [file, bytes] of eachFileOf(run))
    await store(run.record.name, file, transfer(bytes, [bytes.buffer]));
}

const service = {
  async import(
    database: Uint8Array | null,
    files: readonly Incoming[],
    options: ImportOptions,
    store: Store,
  ): Promise<readonly FileReport[]> {
    const { run, reports } = importResults(database && (await readRunSources(database)), files, options);
    if (run && reports.some(({ status }) => status !== 'refused')) await write(run, store);
    return reports;
  },

  /** False if nothing would be left of the run, which is then not touched. */
  async takeBack(
    database: Uint8Array,
    number: number,
    options: ImportOptions,
    store: Store,
  ): Promise<boolean> {
    const run = takeBack(await readRunSources(database), number, options);
    if (!run) return false;
    await write(run, store);
    if (!run.imported)
      for (const table of IMPORTED_TABLES) await store(run.record.name, `${table}.csv`, new Uint8Array());
    return true;
  },

  async restore(database: Uint8Array, store: Store): Promise<void> {
    await write(await readRun(database), store);
  },

  async rename(database: Uint8Array, name: string, store: Store): Promise<void> {
    const run = await readRun(database);
    await write({ ...run, record: { ...run.record, name } }, store);
  },

  async study(database: Uint8Array): Promise<Study> {
    const run = await readRunSources(database);
    if (!run.imported) throw new Error('Its database holds no imported results.');
    return studyOfRun(run);
  },

  fit: fitMix,
};

export type PeopleService = typeof service;
expose(service);
