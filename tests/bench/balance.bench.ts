import { deepStrictEqual } from 'node:assert';
import { BotRunner } from '../../shared/check/botRunner';
import { finish } from '../../shared/base/job';
import type { JsonObject } from '../../shared/base/json';
import { formatCount } from '../../shared/base/text';
import type { BalanceResults } from '../../shared/games/balance/bots';
import { balance } from '../../shared/games/balance/playable';
import { HOOKS } from '../../shared/games/balance/level';
import type { BalanceLevel } from '../../shared/games/balance/types';
import { solve } from '../reference/balance';
import { runPlainBots } from '../reference/balanceBots';
import type { Row } from './row';

const SOLVER_SPEED_UP_GOAL = 100;
const LARGEST_LEVEL_GOAL_MS = 1000;
const BOT_SPEED_UP_GOAL = 15;
const SEED = 1234;

const parsed = (document: JsonObject) => balance.parse(document).level!;
const COLORS = ['red', 'cobalt', 'yellow'];
const tray = (...weights: number[]) => weights.map((weight, i) => ({ weight, color: COLORS[i % 3] }));
const check = (level: BalanceLevel) => finish(balance.check(level, { role: 'regular' })).metrics;

const TWO_ARMS = parsed({
  slipThreshold: 12,
  arm: { hooks: HOOKS, arms: [{ hook: 1, hooks: HOOKS }] },
  tray: tray(1, 2, 3, 4, 5, 6, 7, 8),
});
const EVERY_MECHANIC = parsed({
  slipThreshold: 9,
  arm: {
    hooks: HOOKS,
    wind: 2,
    locked: [3],
    arms: [{ hook: -1, hooks: [-2, -1, 1, 2, 3], fixed: [{ hook: -1, weight: 1 }] }],
  },
  tray: [...tray(1, 2, 2, 3, 4, 5), { weight: 3, hidden: true }],
  decoys: 1,
  looseArms: [{ hooks: [-2, 1, 2] }],
  cards: [
    { kind: 'apart', color: 'red' },
    { kind: 'side', color: 'cobalt', side: 'left' },
  ],
});
// Ten pieces on few arms have the most arrangements, each with 1,024 subsets to count orders over.
const TEN_PIECES = parsed({
  slipThreshold: 12,
  arm: { hooks: HOOKS, arms: [{ hook: 1, hooks: HOOKS }] },
  tray: tray(1, 2, 3, 4, 5, 6, 7, 8, 9, 1),
});
const NEAR_THE_LIMIT = parsed({
  slipThreshold: 12,
  arm: {
    hooks: HOOKS,
    arms: [
      { hook: -1, hooks: [-2, -1, 1, 2, 3] },
      { hook: 1, hooks: [-3, -2, -1, 1, 2] },
    ],
  },
  tray: tray(1, 2, 3, 4, 5, 6, 7, 8, 9),
});

/** The least processor time of several runs, in milliseconds, since a busy machine only ever adds time. */
function fastest<T>(runs: number, work: () => T) {
  const timed = Array.from({ length: runs }, () => {
    const start = process.cpuUsage();
    const value = work();
    const { user, system } = process.cpuUsage(start);
    return { value, ms: (user + system) / 1000 };
  });
  return timed.reduce((best, one) => (one.ms < best.ms ? one : best));
}

function speedUpRow(name: string, speedUp: number, goal: number): Row {
  return {
    name: `${name}: speed-up`,
    result: `${speedUp.toFixed(0)}×`,
    goal: { text: `at least ${goal}×`, met: speedUp >= goal },
  };
}

function solverRows(name: string, level: BalanceLevel): Row[] {
  const real = fastest(20, () => check(level));
  const plain = fastest(2, () => solve(level));
  for (const key of ['placements', 'solutions', 'arrangements', 'safeOrderRatio'] as const) {
    deepStrictEqual(real.value[key], plain.value[key]);
  }
  return [
    {
      name: `${name}: solver, ${formatCount(real.value.placements)} placements`,
      result: `${real.ms.toFixed(1)} ms`,
    },
    { name: `${name}: plain reference`, result: `${plain.ms.toFixed(0)} ms` },
    speedUpRow(name, plain.ms / real.ms, SOLVER_SPEED_UP_GOAL),
  ];
}

function largeRow(name: string, level: BalanceLevel): Row {
  const { value, ms } = fastest(3, () => check(level));
  return {
    name: `${name}: solver, ${formatCount(value.placements)} placements`,
    result: `${ms.toFixed(0)} ms`,
    goal: { text: 'under 1 s', met: !value.truncated && ms < LARGEST_LEVEL_GOAL_MS },
  };
}

function botRows(name: string, level: BalanceLevel): Row[] {
  const runs = 100;
  const real = fastest(10, () => new BotRunner(balance, level, SEED).play(0, runs));
  const plain = fastest(3, () => runPlainBots(level, runs, SEED));
  const { heatmap } = balance.bots.summarise(level, real.value) as BalanceResults;
  deepStrictEqual({ wins: real.value.map(({ wins }) => wins), heatmap }, plain.value);
  const rate = (ms: number) => `${formatCount(Math.round((3 * runs * 1000) / ms))} attempts/s`;
  return [
    { name: `${name}: bots`, result: rate(real.ms) },
    { name: `${name}: plain bots`, result: rate(plain.ms) },
    speedUpRow(`${name}, bots`, plain.ms / real.ms, BOT_SPEED_UP_GOAL),
  ];
}

export async function run(): Promise<Row[]> {
  return [
    ...solverRows('Two arms', TWO_ARMS),
    ...solverRows('Every mechanic', EVERY_MECHANIC),
    largeRow('Ten pieces', TEN_PIECES),
    largeRow('Three arms', NEAR_THE_LIMIT),
    ...botRows('Every mechanic', EVERY_MECHANIC),
  ];
}
