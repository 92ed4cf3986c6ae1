import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.js';
import { Editor } from '../e2e/editor';
import { percentile } from './pageTimings';
import type { Row } from './row';

const LONGEST_PAUSE_MS = 200;
const PATIENCE = { timeout: 600_000 };

declare const gaps: number[];

function timeFrames() {
  const gaps: number[] = [];
  Object.assign(window, { gaps });
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}

/** The default simulation of the shipped mosaic campaign. The baseline is a frame of the idle page. */
export async function run(): Promise<Row[]> {
  const root = mkdtempSync(join(tmpdir(), 'levelwright-bench-'));
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const editor = new Editor(page, root);
  try {
    cpSync('levels/mosaic', editor.folder, { recursive: true });
    await editor.open();
    await page.locator('[data-waiting="0"]').waitFor({ state: 'attached', ...PATIENCE });
    await editor.button('Lab').click();
    await page.evaluate(timeFrames);
    await page.waitForTimeout(1000);
    const idle = percentile(await page.evaluate(() => gaps.splice(0)), 0.5);
    const start = performance.now();
    await editor.button('Simulate').click();
    await page.locator('.bars').first().waitFor(PATIENCE);
    const seconds = (performance.now() - start) / 1000;
    await editor.frames();
    const busy = await page.evaluate(() => gaps);
    const [p99, longest] = [percentile(busy, 0.99), percentile(busy, 1)];
    return [
      {
        name: 'mosaic, 4,000 players: Simulate to charts, with the run saved',
        result: `${seconds.toFixed(1)} s`,
      },
      {
        name: 'Time between frames meanwhile',
        result: `p99 ${p99.toFixed(0)} ms, longest ${longest.toFixed(0)} ms = ${(longest / idle).toFixed(1)} idle frames`,
        goal: { text: `never over ${LONGEST_PAUSE_MS} ms`, met: longest <= LONGEST_PAUSE_MS },
      },
    ];
  } finally {
    await browser.close();
    await editor.kill();
    rmSync(root, { recursive: true, force: true });
  }
}
