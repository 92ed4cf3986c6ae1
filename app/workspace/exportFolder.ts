import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GENERATOR, INDEX_FILE } from '../../shared/analysis/exportLevels';
import { parseObject } from '../../shared/level/parseJson';

export async function holdsExport(folder: string): Promise<boolean> {
  // Not `readSnapshot`: the index of a large campaign may be bigger than any level.
  const index = parseObject(await readFile(join(folder, INDEX_FILE), 'utf8').catch(() => ''));
  return index.problem === undefined && index.value.generator === GENERATOR;
}
