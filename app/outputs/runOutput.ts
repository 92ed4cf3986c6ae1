import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { csvCell } from '../../shared/csv/writeCsv';
import { DATABASE_FILE, RECORD_FILE, WORKBOOK_FILE, csvTablesOf } from '../../shared/lab/files/runFiles';
import { openDatabase } from '../../shared/lab/files/sqlite';
import { readRecord } from '../../shared/lab/files/storedRun';
import { newerFormatProblem } from '../../shared/level/format';
import { parseObject } from '../../shared/level/parseJson';
import { UserError } from '../disk/errors';
import { assertReplaceable } from './guard';
import { WORKBOOK, headerOf } from './kinds';

interface Outline {
  readonly imported: boolean;
  /** By the name of each table's CSV file. */
  readonly columns: ReadonlyMap<string, readonly string[]>;
}

interface RunWrite {
  readonly imported?: boolean;
  readonly xlsx?: boolean;
  /** It was made from the run that is there, whose people it therefore keeps. */
  readonly isUpdate?: boolean;
}

/** Checks every file of a run before any is written. The database decides, as the others are made from it. */
export async function assertRunReplaceable(folder: string, write: RunWrite): Promise<void> {
  const earlier = await readFile(join(folder, DATABASE_FILE))
    .then(outlineOf)
    .catch(() => null);
  // Bots can play again, but people's results may exist nowhere else.
  if (earlier?.imported && !write.isUpdate)
    throw new UserError(
      `${folder} holds imported results, which a new run would replace. Choose another folder.`,
    );
  const check = (name: string, recognises: (bytes: Buffer) => boolean): Promise<void> =>
    assertReplaceable(join(folder, name), {
      what: 'part of a run',
      byContentAlone: true,
      recognises: (bytes) => earlier !== null && recognises(bytes),
    });
  await check(DATABASE_FILE, () => true);
  for (const name of csvTablesOf(write).map((table) => `${table}.csv`)) {
    const columns = earlier?.columns.get(name) ?? [];
    await check(name, (bytes) => (headerOf(bytes) ?? '').split(',').every((one) => columns.includes(one)));
  }
  await check(RECORD_FILE, (bytes) => {
    const parsed = parseObject(bytes.toString());
    return parsed.problem === undefined && readRecord(parsed.value).problem === undefined;
  });
  if (write.xlsx) await assertReplaceable(join(folder, WORKBOOK_FILE), { ...WORKBOOK, byContentAlone: true });
}

async function outlineOf(bytes: Uint8Array): Promise<Outline | null> {
  const database = await openDatabase(bytes);
  try {
    const column = (sql: string): string[] =>
      database.exec(sql)[0]?.values.map(([cell]) => String(cell)) ?? [];
    const record = parseObject(column('SELECT record FROM run')[0]);
    if (record.problem !== undefined || newerFormatProblem(record.value) !== undefined) return null;
    const tables = csvTablesOf(record.value).map((table): [string, string[]] => [
      `${table}.csv`,
      column(`SELECT name FROM pragma_table_info('${table}')`).flatMap((name) => csvCell(name).split(',')),
    ]);
    return { imported: record.value.imported !== undefined, columns: new Map(tables) };
  } finally {
    database.close();
  }
}
