import { deepStrictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findTwins, signatureOf, type TwinPair } from '../../shared/twins/twins';
import type { Game } from '../../shared/core/game';
import { finish } from '../../shared/base/job';
import type { JsonObject } from '../../shared/base/json';
import { formatCount } from '../../shared/base/text';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { generatedLevels } from '../reference/generatedLevels';
import type { Row } from './row';

const CLI = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');
const [SMALL, LARGE] = [250, 2500];
const GOAL = { seconds: 30, megabytes: 500, perThousand: 1 };
/** Loaded into the command line's process, which alone knows its peak memory. */
const PEAK_HOOK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

const pairsAmong = (count: number) => (count * (count - 1)) / 2;

function runCli(folder: string, levels: readonly JsonObject[]) {
  mkdirSync(folder);
  levels.forEach((level, i) =>
    writeFileSync(join(folder, `level-${i}.json`), JSON.stringify(level, null, 2)),
  );
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', PEAK_HOOK, CLI, 'twins', folder, '--json'],
    { encoding: 'utf8', maxBuffer: 1 << 28 },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`The twins command failed: ${stderr}`);
  const { pairs } = JSON.parse(stdout) as { pairs: TwinPair[] };
  return { seconds, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024, pairs };
}

/** The comparisons alone, with and without the bound, on signatures that are already made. */
function baselineRow(game: Game, documents: readonly JsonObject[]): Row {
  const signatures = new Map(documents.map((document) => [document, signatureOf(game, document)]));
  const [everyPair, bounded] = [{ ...game, twins: { ...game.twins!, mayBeTwins: undefined } }, game].map(
    (rules) => {
      const levels = documents.map((document, i) => ({ file: `${i}`, game: rules, document }));
      const start = performance.now();
      const pairs = finish(findTwins(levels, (_, document) => signatures.get(document)));
      return { pairs, ms: performance.now() - start };
    },
  );
  deepStrictEqual(bounded.pairs, everyPair.pairs);
  const all = [...signatures.values()];
  const kept = all.flatMap((a, i) => all.slice(0, i).filter((b) => game.twins!.mayBeTwins?.(a, b) ?? true));
  const skipped = (100 * (1 - kept.length / pairsAmong(all.length))).toFixed(2);
  return {
    name: `${game.id}: comparing ${documents.length} levels, all pairs → bounded`,
    result: `${everyPair.ms.toFixed(0)} → ${bounded.ms.toFixed(0)} ms, ${skipped}% skipped`,
  };
}

function gameRows(game: Game, root: string): Row[] {
  const levels = generatedLevels(game.id, LARGE, 1234);
  const runs = [SMALL, LARGE].map((count) => ({
    count,
    ...runCli(join(root, `${game.id}-${count}`), levels.slice(0, count)),
  }));
  const reported = runs[1].pairs.length;
  const perThousand = (1000 * reported) / pairsAmong(LARGE);
  return [
    ...runs.map(({ count, seconds, megabytes }) => ({
      name: `${game.id}: the command on ${formatCount(count)} levels`,
      result: `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
      goal: {
        text: `under ${GOAL.seconds} s and ${GOAL.megabytes} MB`,
        met: seconds < GOAL.seconds && megabytes < GOAL.megabytes,
      },
    })),
    baselineRow(game, levels.slice(0, SMALL)),
    {
      name: `${game.id}: unrelated pairs reported, of ${formatCount(pairsAmong(LARGE))}`,
      result: `${formatCount(reported)}, or ${perThousand.toFixed(3)} in 1,000`,
      goal: { text: `under ${GOAL.perThousand} in 1,000`, met: perThousand < GOAL.perThousand },
    },
  ];
}

export async function run(): Promise<Row[]> {
  const root = mkdtempSync(join(tmpdir(), 'levelwright-twins-'));
  try {
    return PLAYABLE_GAMES.filter(({ twins }) => twins).flatMap((game) => gameRows(game, root));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
