// Paints on every sample level in a real browser, and times the answers as the page itself sees them.
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.js';
import { Editor } from '../e2e/editor';
import type { Row } from './row';

const CLICKS_PER_LEVEL = 12;

interface Timings {
  /** From the pointer event to the first frame after the solver's answer for that edit is in the page. */
  answers: number[];
  longTasks: number[];
  frames: number[];
}

declare const timings: Timings;

function instrument(page: Page) {
  return page.evaluate(() => {
    const timings: Timings = { answers: [], longTasks: [], frames: [] };
    Object.assign(window, { timings });
    let editedAt = 0;
    addEventListener('pointerdown', (event) => (editedAt = event.timeStamp), true);
    new MutationObserver((changes) => {
      const answered = changes.some(
        ({ target, oldValue }) => (target as Element).ariaLabel === 'Solver result' && oldValue === 'true',
      );
      const from = editedAt;
      if (!answered || !from) return;
      editedAt = 0;
      requestAnimationFrame(() => setTimeout(() => timings.answers.push(performance.now() - from)));
    }).observe(document.body, { subtree: true, attributeFilter: ['aria-busy'], attributeOldValue: true });
    let painting = false;
    addEventListener('bench-painting', (event) => (painting = (event as CustomEvent<boolean>).detail));
    new PerformanceObserver(
      (list) => painting && timings.longTasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' });
    let last = 0;
    requestAnimationFrame(function frame(now) {
      if (painting) timings.frames.push(now - last);
      last = now;
      requestAnimationFrame(frame);
    });
  });
}

function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

async function paintOn(editor: Editor, rows: string[]) {
  const { page } = editor;
  const { x, y, scale } = await editor.view();
  const at = (column: number, row: number): [number, number] => [
    x + (column + 0.5) * scale,
    y + (row + 0.5) * scale,
  ];
  const painting = (detail: boolean) =>
    page.evaluate((on) => dispatchEvent(new CustomEvent('bench-painting', { detail: on })), detail);
  const cells = rows.flatMap((row, r) =>
    [...row].flatMap((letter, c) => (letter === '.' ? [] : [{ c, r, letter }])),
  );
  await painting(true);
  for (let i = 0; i < Math.min(CLICKS_PER_LEVEL, cells.length); i++) {
    const { c, r, letter } = cells[Math.floor((i * cells.length) / Math.min(CLICKS_PER_LEVEL, cells.length))];
    await editor.press(letter === 'R' ? '2' : '1');
    const answered = await page.evaluate(() => timings.answers.length);
    await page.mouse.move(...at(c, r));
    await editor.frames();
    await page.mouse.down();
    await page.waitForFunction((count) => timings.answers.length > count, answered);
    await page.mouse.up();
    // The next click lands while the bots are at work on this one.
  }
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  for (const [c, r] of [
    [rows[0].length - 1, rows.length - 1],
    [0, rows.length - 1],
    [rows[0].length - 1, 0],
  ]) {
    await page.mouse.move(...at(c, r), { steps: 15 });
  }
  await page.mouse.up();
  await page.waitForTimeout(150);
  await painting(false);
}

export async function run(): Promise<Row[]> {
  const root = mkdtempSync(join(tmpdir(), 'levelwright-bench-'));
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  const editor = new Editor(await browser.newPage({ viewport: { width: 1280, height: 720 } }), root);
  try {
    cpSync('levels', editor.folder, { recursive: true });
    await editor.open();
    await instrument(editor.page);
    for (const file of readdirSync('levels/collapse').filter((name) => name !== 'campaign.json')) {
      const { name, rows } = editor.json(`collapse/${file}`);
      await editor.row(name).click();
      await paintOn(editor, rows);
    }
    const { answers, longTasks, frames } = await editor.page.evaluate(() => timings);
    const [p95, frame] = [percentile(answers, 0.95), percentile(frames, 0.5)];
    return [
      { name: 'baseline: one frame of this browser', result: `${frame.toFixed(1)} ms` },
      {
        name: `painted cell to new count, median of ${answers.length}`,
        result: `${percentile(answers, 0.5).toFixed(0)} ms`,
      },
      {
        name: 'painted cell to new count, p95',
        result: `${p95.toFixed(0)} ms = ${(p95 / frame).toFixed(1)} frames`,
        goal: { text: 'under 100 ms', met: p95 < 100 },
      },
      {
        name: 'main-thread tasks over 50 ms while painting',
        result:
          longTasks.length === 0
            ? '0'
            : `${longTasks.length}, longest ${Math.max(...longTasks).toFixed(0)} ms`,
        goal: { text: 'none', met: longTasks.length === 0 },
      },
    ];
  } finally {
    await browser.close();
    await editor.kill();
    rmSync(root, { recursive: true, force: true });
  }
}
