import { expose, transfer } from 'comlink';
import { readRun } from '../../../shared/lab/files/database';
import { eachFileOf } from '../../../shared/lab/files/runFiles';
import { numbersOf } from '../../../shared/lab/table';
import { fitMix } from '../../../shared/playtests/people/fit';
import {
  importResults,
  type FileReport,
  type ImportOptions,
  type Incoming,
} from '../../../shared/playtests/people/importResults';
import { studyOf, type Study } from '../../../shared/playtests/people/study';
import { testersOf } from '../../../shared/playtests/people/tester';

const service = {
  /** `store` is given the run's name, and each of its files in turn. */
  async import(
    database: Uint8Array | null,
    files: readonly Incoming[],
    options: ImportOptions,
    store: (run: string, file: string, bytes: Uint8Array) => Promise<void>,
  ): Promise<readonly FileReport[]> {
    const { run, reports } = importResults(database && (await readRun(database)), files, options);
    if (run && reports.some(({ status }) => status !== 'refused'))
      for await (const [file, bytes] of eachFileOf(run))
        await store(run.record.name, file, transfer(bytes, [bytes.buffer]));
    return reports;
  },

  async study(database: Uint8Array): Promise<Study> {
    const run = await readRun(database);
    if (!run.imported) throw new Error('Its database holds no imported results.');
    return studyOf(
      testersOf(run),
      numbersOf(run.imported.players, 'player_id')[0],
      run.record.imported!.levels,
    );
  },

  fit: fitMix,
};

export type PeopleService = typeof service;
expose(service);
