import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { timeCommand } from './command';

/** The crates starter with copies of its levels, or with those of the Sokoban pack that follows the section's name. */
export function writeCrateWorkspace(scratch: string, folder: string, count: number): number {
  const pack = process.argv[3];
  const crates = join(folder, 'crates');
  const levels = () => readdirSync(crates).filter((name) => /(?<!campaign)\.json$/.test(name));
  if (pack) timeCommand(scratch, ['add', pack, '--to', folder, '--trust']);
  else timeCommand(scratch, ['new-game', 'crates', folder, '--from', 'crates']);
  const samples = levels().map((name) => JSON.parse(readFileSync(join(crates, name), 'utf8')));
  // An answer is stored for a whole design, so each name makes a level to solve.
  for (let i = samples.length; !pack && i < count; i++) {
    const copy = { ...samples[i % samples.length], name: `Copy ${i}` };
    writeFileSync(join(crates, `copy-${i}.json`), JSON.stringify(copy));
  }
  return levels().length;
}
