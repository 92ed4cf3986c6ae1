import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Loading the electron package starts a download unless this is set.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'none' },
  },
});
