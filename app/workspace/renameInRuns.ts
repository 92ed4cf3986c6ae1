import { RECORD_FILE, RUNS_FOLDER } from '../../shared/api/labProtocol';
import { utf8Of } from '../../shared/base/decode';
import { renameInDatabase } from '../../shared/lab/files/renaming';
import { DATABASE_FILE } from '../../shared/lab/files/runFiles';
import { readRecord } from '../../shared/lab/files/storedRun';
import { filesPlayedIn, isSameFile, recordAfter, type Renaming } from '../../shared/lab/references';
import { headerOf } from '../outputs/kinds';
import { explained } from '../disk/errors';
import type { Runs } from './runs';

const LEVELS_FILE = 'levels.csv';

/** Gives a level its new name in every run that played it or holds results of it, or in `only` one. It may be done twice. */
export async function renameInRuns(runs: Runs, renaming: Renaming, only?: string): Promise<void> {
  for (const { run, record: fields, files, ...listed } of await runs.list()) {
    if (only !== undefined && run !== only) continue;
    const read = fields && readRecord(fields);
    if (!read || !('record' in read)) continue;
    const names = (path: string): boolean =>
      filesPlayedIn(read.record).some((file) => isSameFile(file, path));
    const isDue = names(renaming.from);
    // After an interruption, a record that has the new name may stand beside tables that have not.
    if (!isDue && !names(renaming.to)) continue;
    let { revision } = listed;
    const replace = async (file: string, bytes: Uint8Array): Promise<void> => {
      if (files.includes(file)) revision = (await runs.replace(run, file, bytes, revision)) ?? '';
    };
    if (files.includes(DATABASE_FILE)) {
      const tables = await explained(`${RUNS_FOLDER}/${run}/${DATABASE_FILE} cannot be updated`, async () =>
        renameInDatabase(await runs.read(run, DATABASE_FILE), renaming),
      ).catch((error: unknown) => {
        // A damaged database that stopped a rename must not also stop it from being taken back.
        if (isDue) throw error;
      });
      if (tables?.database) await replace(DATABASE_FILE, tables.database);
      if (tables && (isDue || tables.database) && files.includes(LEVELS_FILE)) {
        const old = Buffer.from(await runs.read(run, LEVELS_FILE));
        // A table to which the designer has added a column is theirs.
        const isOurs = headerOf(old) === headerOf(tables.levelsCsv);
        if (isOurs && !old.equals(tables.levelsCsv)) await replace(LEVELS_FILE, tables.levelsCsv);
      }
    }
    if (isDue)
      await replace(RECORD_FILE, utf8Of(`${JSON.stringify(recordAfter(read.record, renaming), null, 2)}\n`));
  }
}
