// Adding a Sokoban pack to a new workspace: the time for each level must not grow with the pack.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatCount } from '../../shared/base/text';
import { timeCommand } from './command';
import type { Row } from './row';

/** Linear, with room for a noisy clock. */
const MOST_GROWTH = 1.3;

/** They all have one title, which is the most work for naming their files. */
function pack(count: number): string {
  return Array.from({ length: count }, (_, i) => {
    const rows = Array.from(
      { length: 8 },
      (_, y) => `#${(y === i % 8 ? '@$'.padEnd(3 + (i % 7)) + '.' : '').padEnd(10)}#`,
    );
    return ['#'.repeat(12), ...rows, '#'.repeat(12), 'Title: Room', ''].join('\n');
  }).join('\n');
}

export async function run(): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'levelwright-add-'));
  const measure = (count: number): number => {
    const file = join(scratch, 'pack.sok');
    writeFileSync(file, pack(count));
    const times = [1, 2, 3].map((trial) => {
      const { ms, stdout } = timeCommand(scratch, [
        'add',
        file,
        '--to',
        join(scratch, `${count}-${trial}`),
        '--json',
      ]);
      if (JSON.parse(stdout).files.length !== count) throw new Error(stdout);
      return ms;
    });
    return Math.min(...times);
  };
  try {
    const counts = [1, 2500, 10_000];
    const [start, some, many] = counts.map(measure);
    const ratio = (many - start) / 10_000 / ((some - start) / 2500);
    return [
      ...[start, some, many].map((ms, i) => ({
        name: `Add a pack of ${formatCount(counts[i])}`,
        result: `${(ms / 1000).toFixed(2)} s`,
      })),
      {
        name: 'Time a level, 10,000 against 2,500, without the start',
        result: `×${ratio.toFixed(2)}`,
        goal: { text: 'about the same', met: ratio <= MOST_GROWTH },
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
