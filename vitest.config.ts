import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { fastExports } from './tests/fastExports.ts';

/** These replace modules or globals, so each needs a process of its own. */
const MOCKING = [
  'tests/app/diskTrouble.test.ts',
  'tests/electron/{package,preload,shell}.test.ts',
  'tests/renderer/{actions,importing}.test.ts',
  'tests/scripts/setup.test.ts',
  'tests/session/comforts.test.ts',
];

export default defineConfig({
  plugins: [fastExports],
  test: {
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: {
      // Loading the electron package starts a download unless this is set.
      ELECTRON_OVERRIDE_DIST_PATH: 'none',
      // Receipts for the tests' outputs stay out of the developer's own data folder.
      LEVELWRIGHT_HOME: join(tmpdir(), 'levelwright-test-home'),
      // A test must solve its levels, and not be given the answers of another.
      LEVELWRIGHT_ANSWERS: 'off',
    },
    projects: [
      { extends: true, test: { name: 'isolated', include: MOCKING } },
      {
        extends: true,
        test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
    ],
  },
});
