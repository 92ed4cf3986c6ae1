import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { levelsCsv, type LevelRow } from '../../shared/analysis/table';
import { writeAtomically } from '../workspace/atomicWrite';
import { explained } from '../workspace/errors';

export function csvOption(): Option {
  return new Option('--csv <file>', 'also write a row for each level to a CSV file').argParser((file) => {
    // With the name forgotten, `--csv levels/*.json` would replace the first level with a table.
    if (/\.json$/i.test(file) || /^(--|$)/.test(file)) {
      throw new InvalidArgumentError('It must name the table to write, such as levels.csv.');
    }
    return file;
  });
}

export async function writeCsv(file: string | undefined, rows: readonly LevelRow[]): Promise<void> {
  if (file === undefined) return;
  await explained(`${file} cannot be written`, async () => {
    await mkdir(dirname(file), { recursive: true });
    await writeAtomically(file, levelsCsv(rows));
  });
}
