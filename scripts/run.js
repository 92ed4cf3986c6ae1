import { spawnSync } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(dirname(fileURLToPath(import.meta.url)), '..');

/** Runs a program in the project folder, on this terminal. True if it succeeded. */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** Runs a package's script with this Node, which needs no shell on any system. */
export function runTool(script, args, root = ROOT) {
  return run(process.execPath, [resolve(root, 'node_modules', script), ...args], { cwd: root });
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
