import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './scripts/browser.js';

// For the commands that tests run. Each editor has a data folder of its own.
process.env.LEVELWRIGHT_HOME = join(tmpdir(), 'levelwright-test-home');

/** Every core is busy, so work that is shared out among threads and processes only costs more. Benchmarks do without. */
const THRIFTY = [
  '--in-process-gpu',
  '--js-flags=--min-semi-space-size=32 --single-threaded-gc --no-flush-bytecode --no-maglev',
];

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  workers: 2,
  // No worker sits idle at the end while the other finishes a long file.
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    // A test that is about motion turns it on.
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: [...BROWSER_FLAGS, ...THRIFTY] },
  },
});
