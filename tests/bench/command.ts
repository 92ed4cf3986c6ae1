import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const CLI = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');
/** Loaded before the command line, to report the peak memory of its whole process. */
const PEAK_MEMORY = `if (require('node:worker_threads').isMainThread) process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs the built command line, from starting Node to its last line. */
export function timeCommand(scratch: string, args: readonly string[]) {
  const probe = join(scratch, 'peakMemory.cjs');
  writeFileSync(probe, PEAK_MEMORY);
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ['--require', probe, CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`${args[0]} exited with ${status}. ${stderr}`);
  return { ms, megabytes: Number(output[3]) / 1024, stdout };
}
