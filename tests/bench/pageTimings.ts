// Times the editor as the page itself sees it, on a copy of the sample workspace in a real browser.
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.js';
import { Editor } from '../e2e/editor';
import type { Row } from './row';

/** Each wait runs from the pointer event to the first frame after the figure is in the page. */
export interface Timings {
  answers: number[];
  firstEstimates: number[];
  fullRuns: number[];
  longTasks: number[];
  frames: number[];
}

declare const timings: Timings;

function instrument() {
  const timings: Timings = { answers: [], firstEstimates: [], fullRuns: [], longTasks: [], frames: [] };
  Object.assign(window, { timings });
  const summary = () => document.querySelector('[aria-label="Solver result"]');
  const bots = () => document.querySelector<HTMLElement>('.run-count');
  const conditions = {
    answers: () => summary()?.ariaBusy === 'false',
    firstEstimates: () => Number(bots()?.dataset.done) > 0,
    fullRuns: () => Number(bots()?.dataset.done) === 1000,
  };
  let editedAt = 0;
  /** The edit that is waited for. A drag may reset `editedAt` before its answer comes. */
  let waitingSince = 0;
  let editing = false;
  let waiting: (keyof typeof conditions)[] = [];
  addEventListener('bench-editing', (event) => (editing = (event as CustomEvent<boolean>).detail));
  addEventListener('pointerdown', (event) => (editedAt = editing ? event.timeStamp : 0), true);
  new MutationObserver(() => {
    if (summary()?.ariaBusy === 'true') {
      waiting = editedAt ? ['answers', 'firstEstimates', 'fullRuns'] : [];
      waitingSince = editedAt;
    }
    const from = waitingSince;
    for (const name of waiting.filter((one) => conditions[one]())) {
      waiting = waiting.filter((one) => one !== name);
      requestAnimationFrame(() => setTimeout(() => timings[name].push(performance.now() - from)));
    }
  }).observe(document.body, { subtree: true, attributeFilter: ['aria-busy', 'data-done'] });
  // A drag or a key makes edits of its own, which are not timed.
  addEventListener('keydown', () => (editedAt = 0), true);
  addEventListener('pointermove', ({ buttons }) => buttons && (editedAt = 0), true);
  new PerformanceObserver(
    (list) => editing && timings.longTasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: 'longtask' });
  let last = 0;
  requestAnimationFrame(function frame(now) {
    if (editing) timings.frames.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}

/** Opens each sample level of a game in turn, and times what `edit` does to it. */
export async function timeSamples<Level>(
  game: string,
  edit: (editor: Editor, level: Level) => Promise<void>,
) {
  const root = mkdtempSync(join(tmpdir(), 'levelwright-bench-'));
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const editor = new Editor(page, root);
  const editing = (detail: boolean) =>
    page.evaluate((on) => dispatchEvent(new CustomEvent('bench-editing', { detail: on })), detail);
  try {
    cpSync(join('tests/fixtures/samples', game), editor.folder, { recursive: true });
    await editor.open();
    await page.evaluate(instrument);
    for (const file of readdirSync(editor.folder).filter((name) => name !== 'campaign.json')) {
      const level = editor.json(file);
      await editor.row(level.name).click();
      await page.waitForTimeout(500);
      await editing(true);
      await edit(editor, level);
      await editing(false);
    }
    return await page.evaluate(() => timings);
  } finally {
    await browser.close();
    await editor.kill();
    rmSync(root, { recursive: true, force: true });
  }
}

/** Presses at a point of the page, and releases once the figure has arrived. */
export async function pressUntil({ page }: Editor, at: [number, number], figure: keyof Timings) {
  const before = await page.evaluate((name) => timings[name].length, figure);
  await page.mouse.move(...at);
  await page.waitForTimeout(30);
  await page.mouse.down();
  await page.waitForFunction(([name, count]) => timings[name].length > count, [figure, before] as const, {
    polling: 30,
  });
  await page.mouse.up();
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** The baseline is one frame of the same browser in the same run. */
export function waitRow(name: string, waits: readonly number[], limit: number, { frames }: Timings): Row {
  const [median, p95, frame] = [percentile(waits, 0.5), percentile(waits, 0.95), percentile(frames, 0.5)];
  return {
    name: `${name}, ${waits.length} edits`,
    result: `median ${median.toFixed(0)} ms, p95 ${p95.toFixed(0)} ms = ${(p95 / frame).toFixed(1)} frames of ${frame.toFixed(1)} ms`,
    goal: { text: `p95 under ${limit} ms`, met: p95 < limit },
  };
}

export function longTaskRow(name: string, { longTasks }: Timings): Row {
  const long = longTasks.filter((duration) => duration > 50);
  return {
    name: `${name}: main-thread tasks over 50 ms`,
    result: long.length === 0 ? '0' : `${long.length}, longest ${Math.max(...long).toFixed(0)} ms`,
    goal: { text: 'none', met: long.length === 0 },
  };
}
