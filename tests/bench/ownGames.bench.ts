import { deepStrictEqual } from 'node:assert';
import { realpathSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { readGames } from '../../app/games/gameFiles';
import { bundle, readModules } from '../../app/games/modules';
import { moduleUrl } from '../../app/games/stripTypes';
import { BotRunner } from '../../shared/check/botRunner';
import { finish } from '../../shared/base/job';
import { formatCount } from '../../shared/base/text';
import { search } from '../../shared/userGames/solver';
import { runnableGame, type PlayableUserGame } from '../../shared/userGames/runnableGame';
import { solveCrates } from '../reference/crates';
import { crateLevel, gameFrom } from '../shared/userGames/helpers';
import { hasRules } from '../../shared/core/playable';
import { leastTimes, processorTime } from './processorTime';
import type { Row } from './row';

const STATES = 1_000_000;
const SLOWDOWN_GOAL = 1;
const REPORT_GOAL_SECONDS = 0.4;
const MEMORY_GOAL_MB = 500;
const TRIES = 3;

const SMALL = crateLevel('########', '#@     #', '# $ $  #', '#  # $ #', '#    #.#', '#   .. #', '########');
/** Far more than a million positions lie before its first win. */
const LARGE = crateLevel(
  '############',
  '#@    #    #',
  '# $ $   $  #',
  '#   #  $   #',
  '#  $    #  #',
  '#    #     #',
  '#       ...#',
  '#  #     ..#',
  '############',
);

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;

function liveBytes() {
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function seconds(work: () => unknown) {
  collect();
  return processorTime(work) / 1000;
}

/** The most that is live at once, looked at every so many positions. */
function genericBytes(game: PlayableUserGame) {
  const before = liveBytes();
  let [most, next] = [0, STATES / 2];
  for (const { tried } of search(game.createSim(game.parse(LARGE).level!))) {
    if (tried < next) continue;
    most = Math.max(most, liveBytes() - before);
    next = tried === STATES ? Infinity : Math.min(STATES, next + STATES / 10);
  }
  return most;
}

async function blocksRows(): Promise<Row[]> {
  const source = (await readGames(realpathSync('levels'), true))[0];
  const game = await runnableGame(source, () => import(/* @vite-ignore */ moduleUrl(source.code!)));
  if (!hasRules(game)) throw new Error(game.fault.message);
  const level = game.parse(game.blank()).level;
  const [report, random] = leastTimes(
    TRIES + 1,
    () => new BotRunner(game, level, 1234).play(0, 1000),
    () => new BotRunner(game, level, 1234).play(0, 1000, 'random'),
  ).map((ms) => ms / 1000);
  return [
    {
      name: `${game.title}: 1,000 runs of all three bots, one thread`,
      result: `${report.toFixed(2)} s`,
      goal: { text: `at most ${REPORT_GOAL_SECONDS} s`, met: report <= REPORT_GOAL_SECONDS },
    },
    {
      name: `${game.title}: the random bot alone, which plans nothing`,
      result: `${random.toFixed(3)} s, 1/${(report / random).toFixed(0)} of that`,
    },
  ];
}

export async function run(): Promise<Row[]> {
  // Loaded as a user's file is, with every call guarded and timed.
  const { code } = await bundle(
    await readModules(realpathSync('tests/fixtures/released/games'), 'crates.ts'),
  );
  const { default: crates, watchCalls } = await import(/* @vite-ignore */ moduleUrl(code));
  watchCalls(new Int32Array(1));
  const game = gameFrom({ ...crates, solverBudget: STATES });
  const solve = (document: typeof SMALL) => finish(search(game.createSim(game.parse(document).level!)));
  const [{ line, solutions }, plainAnswer] = [solve(SMALL), solveCrates(SMALL)];
  deepStrictEqual([line!.length, solutions], [plainAnswer.shortest, plainAnswer.solutions]);

  const [genericTimes, plainTimes] = [[] as number[], [] as number[]];
  for (let i = 0; i < TRIES; i++) {
    genericTimes.push(seconds(() => deepStrictEqual(solve(LARGE).states, STATES)));
    plainTimes.push(seconds(() => deepStrictEqual(solveCrates(LARGE, STATES).states, STATES)));
  }
  const [generic, plain] = [Math.min(...genericTimes), Math.min(...plainTimes)];
  const bytes = genericBytes(game);
  const before = liveBytes();
  let plainBytes = 0;
  solveCrates(LARGE, STATES, () => (plainBytes = liveBytes() - before));

  const perSecond = (time: number) => `${formatCount(Math.round(STATES / time / 1000) * 1000)} states/s`;
  return [
    { name: 'Generic solver, on the crate game', result: perSecond(generic) },
    { name: 'Plain solver, written for that game', result: perSecond(plain) },
    {
      name: 'Generic time over plain time',
      result: `${(generic / plain).toFixed(2)}×`,
      goal: { text: `at most ${SLOWDOWN_GOAL}×`, met: generic / plain <= SLOWDOWN_GOAL },
    },
    {
      name: 'Generic solver, live memory',
      result: `${Math.round(bytes / STATES)} bytes/state`,
      goal: { text: `a million states in ${MEMORY_GOAL_MB} MB`, met: bytes <= MEMORY_GOAL_MB * 1e6 },
    },
    { name: 'Plain solver, live memory', result: `${Math.round(plainBytes / STATES)} bytes/state` },
    ...(await blocksRows()),
  ];
}
