// Opens the editor on a small and a ten times larger workspace, in a real browser.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.js';
import { Editor } from '../e2e/editor';
import { writeBigWorkspace } from './bigWorkspace';
import { percentile } from './pageTimings';
import type { Row } from './row';
import { PLAYABLE_GAMES } from '../../shared/games/playable';

const PATIENCE = { timeout: 240_000 };

/** The time between frames while the library scrolls by a row each frame. */
function scrollFrames() {
  return new Promise<number[]>((done) => {
    const list = document.querySelector('.library-list')!;
    const times: number[] = [];
    requestAnimationFrame(function frame(now) {
      list.scrollTop += 46;
      if (times.push(now) < 70) requestAnimationFrame(frame);
      else done(times.slice(1).map((time, i) => time - times[i]));
    });
  });
}

async function openWith(count: number) {
  const root = mkdtempSync(join(tmpdir(), 'levelwright-bench-'));
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const editor = new Editor(page, root);
  try {
    writeBigWorkspace(
      editor.folder,
      count,
      PLAYABLE_GAMES.map(({ id }) => id),
    );
    const start = performance.now();
    await editor.open();
    await editor.headline.waitFor(PATIENCE);
    const editable = performance.now() - start;
    await page.locator('.status-bar [data-waiting="0"]').waitFor({ ...PATIENCE, state: 'attached' });
    const checked = performance.now() - start;
    const frames = await page.evaluate(scrollFrames);
    await editor.press('Shift+C');
    await expect(editor.status('Campaign summary')).toContainText(
      String(Math.ceil(count / PLAYABLE_GAMES.length)),
      PATIENCE,
    );
    return { editable, checked, frame: percentile(frames, 0.5) };
  } finally {
    await browser.close();
    await editor.kill();
    rmSync(root, { recursive: true, force: true });
  }
}

export async function run(): Promise<Row[]> {
  const [small, large] = [await openWith(250), await openWith(2500)];
  const row = (name: string, key: keyof typeof small, limit: number): Row => ({
    name: `${name}: 250, 2,500 levels`,
    result: `${small[key].toFixed(0)} ms, ${large[key].toFixed(0)} ms = ${(large[key] / small[key]).toFixed(1)}×`,
    goal: { text: `at most ${limit}×`, met: large[key] <= limit * small[key] },
  });
  return [
    row('launch to the first level solved and editable', 'editable', 2),
    row('launch to every level read and checked', 'checked', 10),
    row('median frame while the library scrolls', 'frame', 2),
  ];
}
