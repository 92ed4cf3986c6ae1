import { InvalidArgumentError, Option } from 'commander';
import { levelsCsv, type LevelRow } from '../../shared/analysis/table';
import { writeOutput } from './writeOutput';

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
  await writeOutput(file, levelsCsv(rows));
}
