import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SHEET_ROWS } from '../../../shared/lab/files/rawSheets';
import { DATABASE_FILE, WORKBOOK_FILE, eachFileOf } from '../../../shared/lab/files/runFiles';
import { workbookOf } from '../../../shared/lab/files/workbook';
import { TABLE_NAMES, type Run } from '../../../shared/lab/run';
import { assertRunReplaceable } from '../../outputs/runOutput';
import { writeAtomically } from '../../disk/atomicWrite';
import { makeFolder } from '../../disk/makeFolder';
import { explained } from '../../disk/errors';
import { warn } from '../output';

/** Writes a run's files into a folder, which is made if need be. Returns their names. */
export async function writeRun(
  folder: string,
  run: Run,
  { xlsx, beforeDatabase }: { readonly xlsx?: boolean; readonly beforeDatabase?: () => Promise<void> } = {},
): Promise<string[]> {
  await assertRunReplaceable(folder, { xlsx, imported: !!run.imported, isUpdate: !!beforeDatabase });
  const written: string[] = [];
  const write = async (name: string, bytes: Uint8Array): Promise<void> => {
    await explained(`${join(folder, name)} cannot be written`, () =>
      writeAtomically(join(folder, name), bytes, name === DATABASE_FILE ? beforeDatabase : undefined),
    );
    written.push(name);
  };
  await explained(`The folder ${folder} cannot be made`, () => makeFolder(folder));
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
