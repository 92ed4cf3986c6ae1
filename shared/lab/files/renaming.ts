import { toCsv, type CsvCell } from '../../csv/writeCsv';
import { utf8Of } from '../../base/decode';
import type { PlayedFile, RunRecord } from '../run';
import { filesPlayedIn, isSameFile, levelAfter, recordAfter, respelt, type Renaming } from '../references';
import { openDatabase } from './sqlite';

/**
 * A run's database and its `levels.csv` after a level's file has been renamed. There is no `database` if it does not
 * name the level. Only those cells change, so tables and columns that the designer added stay.
 */
export async function renameInDatabase(
  bytes: Uint8Array,
  renaming: Renaming,
): Promise<{ database?: Uint8Array; levelsCsv: Uint8Array }> {
  const isIt = (file: string): boolean => isSameFile(file, renaming.from);
  const database = await openDatabase(bytes);
  const rows = (sql: string): unknown[][] => database.exec(sql).at(0)?.values ?? [];
  try {
    const record = JSON.parse(String(rows('SELECT record FROM run')[0][0])) as RunRecord;
    const levelsCsv = (): Uint8Array => {
      const [{ columns, values }] = database.exec('SELECT * FROM levels ORDER BY rowid');
      return utf8Of(toCsv([columns, ...(values as CsvCell[][])]));
    };
    if (!filesPlayedIn(record).some(isIt)) return { levelsCsv: levelsCsv() };
    database.run('UPDATE run SET record = ?', [JSON.stringify(recordAfter(record, renaming))]);
    const levels = record.imported?.levels ?? record.levels;
    for (const [level, listed] of rows('SELECT level, file FROM levels') as [number, string][]) {
      if (isIt(levels[level - 1].file))
        database.run('UPDATE levels SET file = ?, name = ifnull(?, name) WHERE level = ?', [
          respelt(listed, renaming.to),
          renaming.title ?? null,
          level,
        ]);
    }
    const versions = record.imported ? rows('SELECT rowid, level FROM versions') : [];
    for (const [row, text] of versions as [number, string][]) {
      const version = JSON.parse(text) as PlayedFile;
      if (isIt(version.file))
        database.run('UPDATE versions SET level = ? WHERE rowid = ?', [
          JSON.stringify(levelAfter(version, renaming)),
          row,
        ]);
    }
    return { levelsCsv: levelsCsv(), database: database.export() };
  } finally {
    database.close();
  }
}
