// The built editor in a real browser, and the frames that it draws.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.js';
import { Editor } from '../e2e/editor';
import { timeCommand } from './command';
import type { Row } from './row';

/** The editor is not yet open, and its workspace is empty. */
export async function inEditor<T>(use: (editor: Editor, scratch: string) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), 'levelwright-bench-'));
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  const editor = new Editor(await browser.newPage({ viewport: { width: 1280, height: 720 } }), scratch);
  try {
    return await use(editor, scratch);
  } finally {
    await browser.close();
    await editor.kill();
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function copyStarter({ folder }: Editor, scratch: string, id: string) {
  timeCommand(scratch, ['new-game', id, folder, '--from', id]);
}

export async function openTrusted(editor: Editor) {
  await editor.open();
  await editor.button('Trust this workspace').click();
  await editor.headline.waitFor();
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** The times between frames while `work` is done. */
export async function framesDuring(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const clock = await page.evaluateHandle(() => {
    const clock = { times: [] as number[], isOn: true };
    requestAnimationFrame(function frame(now) {
      clock.times.push(now);
      if (clock.isOn) requestAnimationFrame(frame);
    });
    return clock;
  });
  await work();
  const { times } = await clock.evaluate((running) => Object.assign(running, { isOn: false }));
  return times.slice(1).map((time, i) => time - times[i]);
}

export async function idleFrame(page: Page) {
  const gaps = await framesDuring(page, () => page.waitForTimeout(600));
  // A gap is a whole number of frames, so a page that is still at work does not lengthen the baseline.
  return percentile(gaps, 0.25);
}

export function droppedRow(name: string, gaps: readonly number[], frame: number): Row {
  const dropped = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / frame) - 1), 0);
  return {
    name: `${name}: dropped frames`,
    result: `${dropped} of ${gaps.length + dropped}, longest gap ${percentile(gaps, 1).toFixed(0)} ms against ${frame.toFixed(1)} ms idle`,
    goal: { text: 'none', met: dropped === 0 },
  };
}
