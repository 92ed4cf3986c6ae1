import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { BotRunner } from '../../shared/check/botRunner';
import { finish } from '../../shared/base/job';
import { Rng } from '../../shared/base/rng';
import { formatCount } from '../../shared/base/text';
import { collapse } from '../../shared/games/collapse/playable';
import type { CollapseLevel, Color } from '../../shared/games/collapse/types';
import { buildTree, solve, writeGrid, type Position } from '../reference/collapse';
import type { Row } from './row';

const SPEED_UP_GOAL = 40;

/** A full 24×24 grid of random colours, with 8 moves and ten buttons whose counts lie in a range. */
function denseLevel(lowestCount: number, highestCount: number, mixed = false): CollapseLevel {
  const rng = new Rng(1234);
  const pick = (letters: string) => letters[rng.int(letters.length)];
  const rows = Array.from({ length: 24 }, () =>
    Array.from({ length: 24 }, () => pick(mixed ? 'RBYRBYRBYPOG' : 'RBY')).join(''),
  );
  const kinds = rows.map((row) =>
    row.replace(/./g, (c) => (mixed && 'RBY'.includes(c) ? pick('.......SCA') : '.')),
  );
  const buttons = Array.from({ length: 10 }, (_, i) => ({
    color: 'RBY'[i % 3] as Color,
    count: lowestCount + rng.int(highestCount - lowestCount + 1),
  }));
  return { moves: 8, buttons, rows, kinds };
}

/** The best of several runs, in milliseconds, since a busy machine only ever adds time. */
function fastest<T>(runs: number, work: () => T) {
  const timed = Array.from({ length: runs }, () => {
    const start = performance.now();
    const value = work();
    return { value, ms: performance.now() - start };
  });
  return timed.reduce((best, one) => (one.ms < best.ms ? one : best));
}

/** How much the solver can share: it works on each distinct board once, however many orders reach it. */
function sharing(level: CollapseLevel): string {
  const boards = (position: Position): string[] => [
    JSON.stringify(writeGrid(position.grid)),
    ...position.options.flatMap(({ next }) => (next.open ? boards(next) : [])),
  ];
  const all = boards(buildTree(level));
  return `${formatCount(new Set(all).size)} of ${formatCount(all.length)}`;
}

function solverRows(name: string, level: CollapseLevel): Row[] {
  const real = fastest(20, () => finish(collapse.check(level, { role: 'regular' })));
  const plain = fastest(3, () => solve(level));
  const findings = real.value.findings.map(({ code }) => code).sort();
  deepStrictEqual({ metrics: real.value.metrics, findings }, plain.value);
  const speedUp = plain.ms / real.ms;
  return [
    { name: `${name}: distinct boards in open positions`, result: sharing(level) },
    {
      name: `${name}: solver, ${formatCount(real.value.metrics.orders)} orders`,
      result: `${real.ms.toFixed(1)} ms`,
    },
    { name: `${name}: plain reference`, result: `${plain.ms.toFixed(0)} ms` },
    {
      name: `${name}: speed-up`,
      result: `${speedUp.toFixed(0)}×`,
      goal: { text: `at least ${SPEED_UP_GOAL}×`, met: speedUp >= SPEED_UP_GOAL },
    },
  ];
}

function botRow(name: string, level: CollapseLevel): Row {
  const { ms } = fastest(5, () => new BotRunner(collapse, level, 1234).play(0, 1000));
  return { name: `${name}: 3,000 bot runs`, result: `${ms.toFixed(1)} ms` };
}

export async function run(): Promise<Row[]> {
  const castle = collapse.parse(
    JSON.parse(readFileSync('tests/fixtures/samples/collapse/castle.json', 'utf8')),
  ).level!;
  const mixed = denseLevel(10, 40, true);
  return [
    ...solverRows('24×24, counts 1–12', denseLevel(1, 12)),
    ...solverRows('24×24, counts 10–40', denseLevel(10, 40)),
    // Chameleons and heavy falls make the order of moves matter, so most boards are distinct.
    ...solverRows('24×24, every kind', mixed),
    botRow('Castle sample', castle),
    botRow('24×24, every kind', mixed),
  ];
}
