// How soon every level has its status when a workspace is opened again.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Browser } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.js';
import { Editor } from '../e2e/editor';
import { writeCrateWorkspace } from './crateWorkspace';
import type { Row } from './row';
import { withStoredAnswers } from './storedAnswers';

const LEVELS = 155;
const PATIENCE = { timeout: 600_000 };

export async function run(): Promise<Row[]> {
  const root = mkdtempSync(join(tmpdir(), 'levelwright-reopen-'));
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    const levels = writeCrateWorkspace(root, join(root, 'workspace'), LEVELS);
    const [first, again] = await withStoredAnswers(root, async () => [
      await open(browser, root, levels, true),
      await open(browser, root, levels, false),
    ]);
    return [
      {
        name: `Launch to the status of all ${levels} crate levels: again, and the first time`,
        result: `${again.all.toFixed(0)} ms, ${first.all.toFixed(0)} ms = ${(first.all / again.all).toFixed(1)}× as fast`,
        goal: { text: 'within 2 s', met: again.all <= 2000 },
      },
      { name: 'Of that, until the library is on show', result: `${again.shown.toFixed(0)} ms` },
    ];
  } finally {
    await browser.close();
    rmSync(root, { recursive: true, force: true });
  }
}

/** Each time with a new server, and a page that has compiled nothing. */
async function open(browser: Browser, root: string, levels: number, isFirst: boolean) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const editor = new Editor(page, root);
  try {
    const start = performance.now();
    await editor.open();
    const shown = performance.now() - start;
    if (isFirst) await editor.button('Trust this workspace').click();
    await editor.headline.waitFor(PATIENCE);
    await page.waitForFunction(() => document.querySelector('[data-waiting="0"]'), null, PATIENCE);
    const all = performance.now() - start;
    const stored = () =>
      readdirSync(join(editor.home, 'answers'), { recursive: true }).filter(({ length }) => length > 1);
    await expect(() => expect(stored().length).toBeGreaterThanOrEqual(levels)).toPass({ timeout: 30_000 });
    return { shown, all };
  } finally {
    await page.close();
    await editor.kill();
  }
}
