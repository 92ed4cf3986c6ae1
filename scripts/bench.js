// Runs the benchmarks from a bundle, so that the figures are those of the code as it ships.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { ROOT } from './run.js';
import { prepare } from './setup.js';

const outDir = resolve(ROOT, 'dist-bench');

prepare();
// Imported late: on a fresh clone `prepare` has only just installed it.
const { build } = await import('vite');
await build({
  root: ROOT,
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    outDir,
    emptyOutDir: true,
    target: 'node20',
    rolldownOptions: {
      input: ['tests/bench/run.ts', 'tests/bench/collapseOnce.ts'],
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs', topLevelVar: false },
    },
  },
});

const { status } = spawnSync(process.execPath, [resolve(outDir, 'run.mjs'), ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
