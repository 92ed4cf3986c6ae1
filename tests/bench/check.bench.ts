// How soon `check` answers: for one small level, on every core, and from stored answers.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, timeCommand } from './command';
import { writeCrateWorkspace } from './crateWorkspace';
import type { Row } from './row';
import { withStoredAnswers } from './storedAnswers';

const PROCESSOR_TIME = `process.on('exit', () => { const { user, system } = process.cpuUsage(); require('node:fs').writeSync(2, String(user + system)); });`;
const STARTS = 15;
const LEVELS = 120;

export async function run(): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'levelwright-check-'));
  try {
    return [...oneLevel(scratch), ...(await manyLevels(scratch))];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function oneLevel(scratch: string): Row[] {
  const [level, probe] = ['garden-gate.json', 'processorTime.cjs'].map((name) => join(scratch, name));
  copyFileSync('levels/collapse/garden-gate.json', level);
  writeFileSync(probe, PROCESSOR_TIME);
  // Reading that file would slow the baseline down.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const time = (...args: string[]) => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, ['--require', probe, ...args], { env });
    if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}.`);
    return { clock: performance.now() - start, processor: Number(stderr) / 1000 };
  };
  const rounds = Array.from({ length: STARTS }, () => [time('-e', '0'), time(CLI, 'check', level)]);
  return (['clock', 'processor'] as const).map((kind) => {
    const [empty, check] = [0, 1].map((i) => Math.min(...rounds.map((round) => round[i][kind])));
    return {
      name: `One small level, and an empty Node process: ${kind} time`,
      result: `${check.toFixed(0)} ms, ${empty.toFixed(0)} ms = ${(check / empty).toFixed(1)}×`,
      goal: kind === 'clock' ? { text: 'at most 2×', met: check <= 2 * empty } : undefined,
    };
  });
}

async function manyLevels(scratch: string): Promise<Row[]> {
  const folder = join(scratch, 'levels');
  const levels = writeCrateWorkspace(scratch, folder, LEVELS);
  const check = (...more: string[]) => timeCommand(scratch, ['check', folder, '--trust', '--json', ...more]);
  const alone = check('--jobs', '1');
  const [together, again] = await withStoredAnswers(scratch, () => [check(), check()]);
  if (together.stdout !== alone.stdout || again.stdout !== alone.stdout)
    throw new Error('Threads or stored answers changed what check prints.');
  const against = (ms: number, baseline: number) =>
    `${ms.toFixed(0)} ms, ${baseline.toFixed(0)} ms = ${(baseline / ms).toFixed(1)}× as fast`;
  return [
    {
      name: `${levels} crate levels on ${availableParallelism()} cores, and on one`,
      result: against(together.ms, alone.ms),
    },
    { name: 'The same from stored answers, and without', result: against(again.ms, together.ms) },
  ];
}
