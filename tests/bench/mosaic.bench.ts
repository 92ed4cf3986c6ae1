import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { BotPool } from '../../app/cli/check/botPool';
import { BotRunner } from '../../shared/check/botRunner';
import { measure } from '../../shared/check/measure';
import { formatCount } from '../../shared/base/text';
import { budgetCurve } from '../../shared/games/mosaic/budgetCurve';
import { mosaic } from '../../shared/games/mosaic/playable';
import { CommandGames } from '../../app/games/commandGames';
import vectors from '../fixtures/mosaic-vectors.json';
import { playGame, PROFILES } from '../reference/mosaicBots';
import { leastTimes } from './processorTime';
import type { Row } from './row';

const SPEED_UP_GOAL = 25;
const THREADS_GOAL = 1.7;
const MOST_GROWTH_KB = 256;
const SEED = 1234;
const WORKER = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/worker.js');

const bands = mosaic.parse(vectors.cases.find(({ name }) => name === 'Bands')!.level).level!;

/** The best clock time of each job in milliseconds. They take turns, so that a busy spell slows them alike. */
async function fastest(rounds: number, ...jobs: (() => unknown)[]): Promise<number[]> {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [i, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      best[i] = Math.min(best[i], performance.now() - start);
    }
  }
  return best;
}

function gamesPerSecond(runs: number, ms: number): string {
  return `${formatCount(Math.round((runs * PROFILES.length * 1000) / ms))} games/s`;
}

function oneCoreRows(): Row[] {
  const [runs, plainRuns] = [1000, 100];
  const [real, plain, curve] = leastTimes(
    20,
    // Fresh runs each round: a processor learns the branches of games that it has seen before.
    (round) => new BotRunner(mosaic, bands, SEED + round).play(0, runs),
    () => {
      for (const profile of PROFILES)
        for (let run = 0; run < plainRuns; run++) playGame(bands, profile, Math.random);
    },
    () => budgetCurve(bands, { seed: SEED }),
  );
  const speedUp = plain / plainRuns / (real / runs);
  return [
    { name: 'Bands: three profiles, one core', result: gamesPerSecond(runs, real) },
    { name: 'Bands: plain reference', result: gamesPerSecond(plainRuns, plain) },
    {
      name: 'Bands: speed-up',
      result: `${speedUp.toFixed(1)}×`,
      goal: { text: `at least ${SPEED_UP_GOAL}×`, met: speedUp >= SPEED_UP_GOAL },
    },
    { name: 'Bands: a report of 3,000 games', result: `${real.toFixed(0)} ms` },
    { name: 'Bands: the move budget curve', result: `${curve.toFixed(0)} ms` },
  ];
}

/** The command line's own threads, started and warm. */
async function threadRows(): Promise<Row[]> {
  const runs = 10_000;
  const pool = new BotPool(2, WORKER, new CommandGames());
  const lanes = pool.lanes(mosaic, bands, SEED);
  const onThreads = (count: number) => () => measure(mosaic, bands, { runs, lanes: lanes.slice(0, count) });
  const [one, two] = await fastest(5, onThreads(1), onThreads(2)).finally(() => pool.stop());
  return [
    { name: 'Bands: one worker thread', result: gamesPerSecond(runs, one) },
    { name: 'Bands: two worker threads', result: gamesPerSecond(runs, two) },
    {
      name: 'Bands: two threads over one',
      result: `${(one / two).toFixed(2)}×`,
      goal: { text: `at least ${THREADS_GOAL}×`, met: one / two >= THREADS_GOAL },
    },
  ];
}

function memoryRow(): Row {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  const runner = new BotRunner(mosaic, bands, SEED);
  const [few, many] = [1000, 30_000].map((runs) => {
    runner.play(0, runs);
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  });
  const growth = Math.round((many - few) / 1024);
  return {
    name: 'Bands: memory gained over 90,000 games',
    result: `${growth} kB`,
    goal: { text: `under ${MOST_GROWTH_KB} kB`, met: growth < MOST_GROWTH_KB },
  };
}

export async function run(): Promise<Row[]> {
  return [...oneCoreRows(), ...(await threadRows()), memoryRow()];
}
