import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These replace modules or globals, so each needs a process of its own. */
const MOCKING = [
  'tests/app/cli/usage.test.ts',
  'tests/app/diskTrouble.test.ts',
  'tests/electron/*.test.ts',
  'tests/renderer/*.test.ts',
  'tests/scripts/setup.test.ts',
];

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Loading the electron package starts a download unless this is set.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'none' },
    projects: [
      { extends: true, test: { name: 'isolated', include: MOCKING } },
      {
        extends: true,
        test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
    ],
  },
});
