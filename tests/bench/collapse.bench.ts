import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BotRunner } from '../../shared/check/botRunner';
import { finish } from '../../shared/base/job';
import { formatCount } from '../../shared/base/text';
import { collapse } from '../../shared/games/collapse/playable';
import type { CollapseLevel } from '../../shared/games/collapse/types';
import { buildTree, solve, writeGrid, type Position } from '../reference/collapse';
import { DENSE_LEVELS } from './denseLevels';
import { leastTimes } from './processorTime';
import type { Row } from './row';

const [WARM_GOAL, COLD_GOAL] = [100, 40];
const ROUNDS = 4;
const SOLVES_PER_ROUND = 10;

/** How much the solver can share: it works on each distinct board once, however many orders reach it. */
function sharing(level: CollapseLevel): string {
  const boards = (position: Position): string[] => [
    JSON.stringify(writeGrid(position.grid)),
    ...position.options.flatMap(({ next }) => (next.open ? boards(next) : [])),
  ];
  const all = boards(buildTree(level));
  return `${formatCount(new Set(all).size)} of ${formatCount(all.length)}`;
}

function speedUpRow(name: string, real: number, plain: number, goal?: number): Row {
  return {
    name,
    result: `${real.toFixed(1)} ms, plain ${plain.toFixed(0)} ms: ${(plain / real).toFixed(0)}×`,
    goal: goal === undefined ? undefined : { text: `at least ${goal}×`, met: plain / real >= goal },
  };
}

function warmRows(name: string, level: CollapseLevel): Row[] {
  const check = () => finish(collapse.check(level, { role: 'regular' }));
  const { metrics, findings } = check();
  deepStrictEqual({ metrics, findings: findings.map(({ code }) => code).sort() }, solve(level));
  const [real, plain] = leastTimes(
    ROUNDS,
    () => Array.from({ length: SOLVES_PER_ROUND }, check),
    () => solve(level),
  );
  return [
    { name: `${name}: distinct boards in open positions`, result: sharing(level) },
    speedUpRow(
      `${name}: warm, ${formatCount(metrics.orders)} orders`,
      real / SOLVES_PER_ROUND,
      plain,
      WARM_GOAL,
    ),
  ];
}

/** The goal is for the wait. Processor time adds V8's compiler, which runs beside the solver if a core is free. */
function coldRows(name: string): Row[] {
  const once = (solver: string): Record<'clock' | 'processor', number> =>
    JSON.parse(
      execFileSync(process.execPath, [join(import.meta.dirname, 'collapseOnce.mjs'), solver, name], {
        encoding: 'utf8',
      }),
    );
  const rounds = Array.from({ length: ROUNDS }, () => ({ real: once('real'), plain: once('plain') }));
  const least = (time: 'clock' | 'processor') =>
    [
      Math.min(...rounds.map(({ real }) => real[time])),
      Math.min(...rounds.map(({ plain }) => plain[time])),
    ] as const;
  return [
    speedUpRow(`${name}: fresh process`, ...least('clock'), COLD_GOAL),
    speedUpRow(`${name}: fresh process, processor time`, ...least('processor')),
  ];
}

function botRow(name: string, level: CollapseLevel): Row {
  const [ms] = leastTimes(5, () => new BotRunner(collapse, level, 1234).play(0, 1000));
  return { name: `${name}: 3,000 bot runs`, result: `${ms.toFixed(1)} ms` };
}

export async function run(): Promise<Row[]> {
  const castle = collapse.parse(
    JSON.parse(readFileSync('tests/fixtures/samples/collapse/castle.json', 'utf8')),
  ).level!;
  return [
    ...Object.entries(DENSE_LEVELS).flatMap(([name, level]) => [...warmRows(name, level), ...coldRows(name)]),
    botRow('Castle sample', castle),
    botRow('24×24, every kind', DENSE_LEVELS['24×24, every kind']),
  ];
}
