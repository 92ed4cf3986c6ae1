import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

const PATIENCE_MS = 300_000;

export default defineConfig({
  testMatch: '*.shots.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 4 * PATIENCE_MS,
  expect: { timeout: PATIENCE_MS },
  reporter: 'list',
  use: { ...tests.use, viewport: { width: 1240, height: 720 }, colorScheme: 'light', actionTimeout: 60_000 },
});
