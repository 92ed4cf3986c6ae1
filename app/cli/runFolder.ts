import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SHEET_ROWS } from '../../shared/lab/files/rawSheets';
import {
  DATABASE_FILE,
  RECORD_FILE,
  WORKBOOK_FILE,
  csvTablesOf,
  eachFileOf,
} from '../../shared/lab/files/runFiles';
import { workbookOf } from '../../shared/lab/files/workbook';
import { TABLE_NAMES, type Run, type RunRecord } from '../../shared/lab/run';
import { writeAtomically } from '../workspace/atomicWrite';
import { UserError, explained } from '../workspace/errors';
import { warn } from './output';

/** Bots can play again, but people's results, and a `players.csv` that no run wrote, may exist nowhere else. */
export async function assertReplaceable(folder: string): Promise<void> {
  const holds = (name: string): boolean => existsSync(join(folder, name));
  const other = [...csvTablesOf({}).map((name) => `${name}.csv`), RECORD_FILE].find(holds);
  if (other !== undefined && !holds(DATABASE_FILE))
    throw new UserError(
      `${join(folder, other)} is not part of a run, and would be replaced. Choose another folder.`,
    );
  const imported = await readFile(join(folder, RECORD_FILE), 'utf8')
    .then((text) => (JSON.parse(text) as RunRecord).imported)
    .catch(() => undefined);
  if (imported)
    throw new UserError(
      `${folder} holds imported results, which a new run would replace. Choose another folder.`,
    );
}

/** Writes a run's files into a folder, which is made if need be. Returns their names. */
export async function writeRun(
  folder: string,
  run: Run,
  { xlsx, beforeDatabase }: { readonly xlsx?: boolean; readonly beforeDatabase?: () => Promise<void> } = {},
): Promise<string[]> {
  if (!run.imported) await assertReplaceable(folder);
  const written: string[] = [];
  const write = async (name: string, bytes: Uint8Array): Promise<void> => {
    await explained(`${join(folder, name)} cannot be written`, () =>
      writeAtomically(join(folder, name), bytes, name === DATABASE_FILE ? beforeDatabase : undefined),
    );
    written.push(name);
  };
  await explained(`The folder ${folder} cannot be made`, () => mkdir(folder, { recursive: true }));
  for await (const [name, bytes] of eachFileOf(run)) await write(name, bytes);
  if (xlsx) {
    await write(WORKBOOK_FILE, await workbookOf(run));
    for (const name of TABLE_NAMES.filter((one) => run.tables[one].length > SHEET_ROWS)) {
      warn(
        `The ${name} table has more rows than an Excel sheet holds, so it goes on in the sheet ${name}_2.`,
      );
    }
  } else if (existsSync(join(folder, WORKBOOK_FILE))) {
    // It is left in place, because the designer may have worked in it.
    warn(`${join(folder, WORKBOOK_FILE)} is from an earlier run. Add --xlsx to replace it.`);
  }
  return written;
}
