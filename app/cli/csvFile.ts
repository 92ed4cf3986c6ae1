import { InvalidArgumentError, Option } from 'commander';
import type { levelsTable } from '../outputs/kinds';

export function csvOption(): Option {
  return new Option('--csv <file>', 'also write a row for each level to a CSV file').argParser((file) => {
    // With the name forgotten, `--csv levels/*.json` takes the first level for the table.
    if (/\.json$/i.test(file) || /^(--|$)/.test(file)) {
      throw new InvalidArgumentError('It must name the table to write, such as levels.csv.');
    }
    return file;
  });
}

/** Refuses the file before the long work starts, and gives the function that writes the table after it. */
export async function reserveCsv(
  file: string | undefined,
  command: Parameters<typeof levelsTable>[0],
): Promise<(table: () => string) => Promise<void>> {
  if (file === undefined) return () => Promise.resolve();
  // Telling one kind of output from another takes the readers of them all.
  const [{ assertReplaceable, writeOutput }, kinds] = await Promise.all([
    import('../outputs/guard'),
    import('../outputs/kinds'),
  ]);
  const output = kinds.levelsTable(command);
  await assertReplaceable(file, output);
  return (table) => writeOutput(file, table(), output);
}
