import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GENERATOR, INDEX_FILE } from '../../shared/library/exportLevels';
import { decodeText } from '../../shared/base/decode';
import { isObject, type JsonObject } from '../../shared/base/json';
import { parseObject } from '../../shared/level/parseJson';

/** Hidden, in an export's folder. It holds the files of an export that is under way or was cut off. */
export const STAGING_FOLDER = '.levelwright-export';
/** Written once every file is staged, and before the first is put in place. */
export const PLAN_FILE = `${STAGING_FOLDER}/plan`;

export function fieldsIn(bytes: Uint8Array): JsonObject | null {
  const decoded = decodeText(bytes);
  const parsed = 'problem' in decoded ? decoded : parseObject(decoded.text);
  return 'value' in parsed ? parsed.value : null;
}

/** Not `readSnapshot`: the index of a large campaign may be bigger than any level. */
export function readFields(path: string): Promise<JsonObject | null> {
  return readFile(path).then(fieldsIn, () => null);
}

export async function holdsExport(folder: string): Promise<boolean> {
  if (existsSync(join(folder, PLAN_FILE))) return true;
  return (await readFields(join(folder, INDEX_FILE)))?.generator === GENERATOR;
}

/** The folder in which an export would hold this level. Undefined if it has anything that only a source has. */
export function exportedFolderOf({ format, game, report, lesson, note }: JsonObject): string | undefined {
  const isSource =
    lesson !== undefined || note !== undefined || (isObject(report) && 'fingerprint' in report);
  return typeof game === 'string' && format !== undefined && !isSource ? game : undefined;
}
