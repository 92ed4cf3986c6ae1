import { readFileSync } from 'node:fs';
import type { Run } from '../../../shared/lab/run';
import { rowsOf } from '../../../shared/lab/table';
import { importResults, type ImportOptions } from '../../../shared/studies/people/importResults';
import { knownLevels } from '../../../shared/studies/people/knownLevels';
import { filesIn } from './simulatedResults';

export const known = [
  ...(await knownLevels(filesIn('tests/fixtures/samples'), [], ['mosaic', 'collapse'])),
  ...(await knownLevels(filesIn('tests/fixtures/released/workspace'), ['collapse/birdhouse.json'], [])),
];
export const OPTIONS = { known, date: '2026-01-01' };

export const sample = (name: string) => readFileSync(`tests/fixtures/imports/${name}.csv`, 'utf8');

export function load(
  texts: (string | Uint8Array)[],
  earlier: Run | null = null,
  options: Partial<ImportOptions> = {},
) {
  const files = texts.map((text, i) => ({ file: `${i}.csv`, bytes: Buffer.from(text) }));
  return importResults(earlier, files, { ...OPTIONS, ...options });
}

/** Such as `Sun 1 lost`. */
export function outcomes({ run }: { run: Run | null }) {
  const levels = rowsOf(run!.imported!.levels);
  return rowsOf(run!.imported!.attempts).map(
    (row) => `${levels[Number(row.level) - 1].name} ${row.attempt_no} ${row.ending}`,
  );
}
