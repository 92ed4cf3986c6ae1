// The whole `simulate` command on the sample mosaic campaign, against the bots' own speed on the same levels.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { formatCount } from '../../shared/base/text';
import { readRun } from '../../shared/lab/files/database';
import { workbookOf } from '../../shared/lab/files/workbook';
import { timeCommand } from './command';
import type { Row } from './row';

const CAMPAIGN = resolve('levels/mosaic');
const PLAYERS = 4000;
const GOAL_SECONDS = 30;
const GOAL_MEGABYTES = 1024;

export async function run(): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'levelwright-lab-'));
  const simulate = (out: string, players: number, ...options: string[]) => {
    const timed = timeCommand(scratch, [
      'simulate',
      CAMPAIGN,
      '--players',
      String(players),
      '--out',
      join(scratch, out),
      '--json',
      ...options,
    ]);
    return { ...timed, ...(JSON.parse(timed.stdout) as { attempts: number; levels: unknown[] }) };
  };
  try {
    const [one, all, large] = [
      simulate('one', PLAYERS, '--jobs', '1'),
      simulate('all', PLAYERS),
      simulate('large', 10 * PLAYERS),
    ];
    const attemptsOf = (out: string) => readFileSync(join(scratch, out, 'attempts.csv'));
    if (!attemptsOf('one').equals(attemptsOf('all'))) throw new Error('The tables depend on --jobs.');
    // Three profiles play, so this is as many games as the run has attempts.
    const runs = Math.round(all.attempts / all.levels.length / 3);
    const bots = timeCommand(scratch, ['bots', CAMPAIGN, '--runs', String(runs), '--json']);
    const stored = await readRun(readFileSync(join(scratch, 'all', 'run.sqlite')));
    const start = performance.now();
    const workbook = await workbookOf(stored);
    const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
    const megabytes = (count: number) => `${formatCount(Math.round(count))} MB`;
    const growth = (figure: 'ms' | 'megabytes') => large[figure] / all[figure];
    return [
      {
        name: `${formatCount(PLAYERS)} players, ${all.levels.length} levels`,
        result: `${formatCount(all.attempts)} attempts`,
      },
      { name: 'Played and written: --jobs 1', result: seconds(one.ms) },
      {
        name: `Played and written: ${availableParallelism()} cores`,
        result: seconds(all.ms),
        goal: { text: `under ${GOAL_SECONDS} s`, met: all.ms < GOAL_SECONDS * 1000 },
      },
      {
        name: 'Against `bots` for as many games, which keeps no rows',
        result: `×${(all.ms / bots.ms).toFixed(2)}`,
      },
      {
        name: 'Peak memory',
        result: megabytes(all.megabytes),
        goal: { text: 'under 1 GB', met: all.megabytes < GOAL_MEGABYTES },
      },
      {
        name: 'The workbook, apart',
        result: `${seconds(performance.now() - start)}, ${megabytes(workbook.length / 2 ** 20)}`,
      },
      {
        name: `Ten times the players, ${formatCount(large.attempts)} attempts`,
        result: `${seconds(large.ms)}, ×${growth('ms').toFixed(1)}`,
        goal: { text: 'at most ten times as long', met: growth('ms') <= 10 },
      },
      {
        name: 'Ten times the players: peak memory',
        result: `${megabytes(large.megabytes)}, ×${growth('megabytes').toFixed(1)}`,
        goal: { text: 'at most ten times as much', met: growth('megabytes') <= 10 },
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
