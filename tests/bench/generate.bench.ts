import { deepStrictEqual } from 'node:assert';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatCount } from '../../shared/base/text';
import { timeCommand } from './command';
import type { Row } from './row';

const GOAL_SECONDS = 30;
const [COUNT, LEAST, MOST] = [10, 12, 20];

export function run(): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'levelwright-bench-'));
  try {
    cpSync('starters', scratch, { recursive: true });
    const [start, out] = [join(scratch, 'cars/excuse-me.json'), join(scratch, 'new')];
    const command = (...args: string[]) => timeCommand(scratch, [...args, '--trust', '--json']);
    const made = command(
      'generate',
      start,
      '--count',
      `${COUNT}`,
      '--shortest',
      `${LEAST}..${MOST}`,
      '--out',
      out,
      '--seconds',
      '300',
    );
    const checked = command('check', out);
    const lengths: number[] = JSON.parse(checked.stdout).levels.map(
      ({ metrics }: { metrics: { shortest: number } }) => metrics.shortest,
    );
    deepStrictEqual(lengths.filter((moves) => moves >= LEAST && moves <= MOST).length, COUNT);
    deepStrictEqual(JSON.parse(command('twins', out, join(scratch, 'cars')).stdout).pairs, []);
    const seconds = made.ms / 1000;
    return Promise.resolve([
      {
        name: `Ten cars levels of ${LEAST} to ${MOST} moves, no twins, on ${availableParallelism()} cores`,
        result: `${seconds.toFixed(1)} s`,
        goal: { text: `at most ${GOAL_SECONDS} s`, met: seconds <= GOAL_SECONDS },
      },
      { name: 'Drafts tried', result: formatCount(JSON.parse(made.stdout).tried) },
      { name: 'Generating them, over checking them', result: `${(made.ms / checked.ms).toFixed(1)}×` },
    ]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
