import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { formatCount } from '../../shared/base/text';
import { generatedLevels } from '../reference/generatedLevels';
import type { Row } from './row';

const LEVELS = 100;
const GAMES = 300_000;
const GOAL_SECONDS = 15;
const CLI = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');

interface Printed {
  readonly levels: readonly { readonly profiles: Record<string, { readonly runs: number }> }[];
}

/** The whole command, from starting Node to its last line. */
function verify(folder: string, ...options: string[]) {
  const start = performance.now();
  const printed = execFileSync(
    process.execPath,
    [CLI, 'tune', folder, '--mode', 'verify', '--json', ...options],
    {
      encoding: 'utf8',
      maxBuffer: 1 << 26,
    },
  );
  return { seconds: (performance.now() - start) / 1000, printed };
}

function gamesIn(printed: string) {
  const { levels } = JSON.parse(printed) as Printed;
  return levels.flatMap(({ profiles }) => Object.values(profiles)).reduce((sum, { runs }) => sum + runs, 0);
}

export async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'levelwright-tune-'));
  try {
    generatedLevels('mosaic', LEVELS, 1).forEach((level, i) => {
      writeFileSync(join(folder, `${i}.json`), JSON.stringify(level));
    });
    const [one, all] = [verify(folder, '--jobs', '1'), verify(folder)];
    const games = gamesIn(all.printed);
    if (games !== GAMES) throw new Error(`The bots played ${games} games, not ${GAMES}.`);
    if (one.printed !== all.printed) throw new Error('The results depend on --jobs.');
    const name = `Verify ${LEVELS} mosaic levels, ${formatCount(games)} games`;
    return [
      { name: `${name}: --jobs 1`, result: `${one.seconds.toFixed(1)} s` },
      {
        name: `${name}: ${availableParallelism()} cores`,
        result: `${all.seconds.toFixed(1)} s`,
        goal: { text: `under ${GOAL_SECONDS} s`, met: all.seconds < GOAL_SECONDS },
      },
      { name: 'All cores over one', result: `${(one.seconds / all.seconds).toFixed(2)}×` },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
