// Long work with the brush: frames on the largest grid, and memory over many edits.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { CDPSession, Page } from '@playwright/test';
import type { Editor } from '../e2e/editor';
import { copyStarter, droppedRow, framesDuring, idleFrame, inEditor, openTrusted } from './inEditor';
import type { Row } from './row';

const SIDE = 128;
const EDITS = 2000;
const MOST_GROWTH = 1.05;

function rowsOf(side: number, letterAt: (x: number, y: number) => string) {
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => letterAt(x, y)).join(''),
  );
}

/** A hall of pillars, with one crate near its goal. */
const HALL = {
  game: 'crates',
  name: 'Hall',
  floor: rowsOf(SIDE, (x, y) =>
    x % (SIDE - 1) === 0 || y % (SIDE - 1) === 0 || (x % 4 === 0 && y % 4 === 0)
      ? '#'
      : x === 9 && y === 5
        ? 'G'
        : '.',
  ),
  things: rowsOf(SIDE, (x, y) => (y === 5 && x === 5 ? 'P' : y === 5 && x === 6 ? 'C' : '.')),
};

/** One stroke of 120 moves, each of which waits for the page to take the one before. */
async function scribble({ page, canvas }: Editor, top: number) {
  const { x, y, width, height } = (await canvas.boundingBox())!;
  const at = (across: number, down: number) => [x + across * width, y + down * height] as const;
  await page.mouse.move(...at(0.35, top));
  return framesDuring(page, async () => {
    await page.mouse.down();
    for (const corner of [at(0.65, 0.8), at(0.35, 0.8), at(0.65, top)])
      await page.mouse.move(...corner, { steps: 40 });
    await page.mouse.up();
  });
}

function largeGridRows() {
  return inEditor(async (editor, scratch) => {
    const { page } = editor;
    copyStarter(editor, scratch, 'crates');
    rmSync(join(editor.folder, 'crates'), { recursive: true });
    editor.write('crates/hall.json', HALL);
    await openTrusted(editor);
    const idle = await idleFrame(page);
    const whole = await scribble(editor, 0.3);
    while ((await editor.view()).scale < 12) await editor.button('Zoom in').click();
    const close = await scribble(editor, 0.2);
    return [
      droppedRow(`painting all of a ${SIDE}×${SIDE} grid`, whole, idle),
      droppedRow('painting it zoomed in', close, idle),
    ];
  });
}

/** Paints cell after cell by the keyboard, and waits for each answer. */
async function paintByKeys([from, to, side]: readonly number[]) {
  const press = (key: string, code = key) =>
    document.activeElement!.dispatchEvent(
      new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true }),
    );
  const headline = () => document.querySelector<HTMLElement>('[aria-label="Solver result"]')!;
  for (let edit = from; edit < to; edit++) {
    const [column, row, pass] = [edit % side, Math.floor(edit / side) % side, Math.floor(edit / side ** 2)];
    // Passes take turns at two sets of colours, so each edit changes its cell.
    const brush = String(
      (pass % 2 === 0 ? 4 : 1) + ((edit * (pass + 1) + Math.floor(edit / (pass + 2))) % 3),
    );
    const before = headline().dataset.fingerprint;
    if (column === 0 && row === 0)
      for (let step = 0; step < side; step++) for (const key of ['ArrowUp', 'ArrowLeft']) press(key);
    press(brush, `Digit${brush}`);
    press('Enter');
    press(column === side - 1 ? 'ArrowDown' : row % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');
    for (const start = performance.now(); headline().dataset.fingerprint === before;) {
      if (performance.now() - start > 20_000) throw new Error(`Edit ${edit + 1} had no answer.`);
      await new Promise((resume) => setTimeout(resume));
    }
  }
}

/** Playwright has no session for a worker, so its messages go through the page's. */
async function heapOfWorker(cdp: CDPSession, targetId: string) {
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId });
  const ask = (method: string) =>
    new Promise<{ usedSize: number }>((answer, fail) => {
      cdp.on('Target.receivedMessageFromTarget', function hear({ message }) {
        const { id, result, error } = JSON.parse(message);
        if (id === undefined) return;
        cdp.off('Target.receivedMessageFromTarget', hear);
        if (error) fail(new Error(error.message));
        else answer(result);
      });
      void cdp.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
    });
  await ask('HeapProfiler.collectGarbage');
  const usage = await ask('Runtime.getHeapUsage');
  await cdp.send('Target.detachFromTarget', { sessionId });
  return usage;
}

/** What the page and its workers hold after a collection, with their typed arrays and elements. */
async function megabytesIn(page: Page) {
  await page.waitForTimeout(1000);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('HeapProfiler.collectGarbage');
  const heaps: { usedSize: number; embedderHeapUsedSize?: number; backingStorageSize?: number }[] = [
    await cdp.send('Runtime.getHeapUsage'),
  ];
  const { targetInfos } = await cdp.send('Target.getTargets');
  for (const { type, targetId } of targetInfos)
    if (type === 'worker') heaps.push(await heapOfWorker(cdp, targetId));
  if (heaps.length === 1) throw new Error('No worker was measured.');
  const sizes = heaps.map(
    (heap) => heap.usedSize + (heap.embedderHeapUsedSize ?? 0) + (heap.backingStorageSize ?? 0),
  );
  return sizes.reduce((sum, size) => sum + size) / 2 ** 20;
}

/** Undo keeps 1,000 steps, so the first half of the edits fills it, and is the baseline of the second. */
function memoryRow() {
  return inEditor(async (editor): Promise<Row> => {
    const { page } = editor;
    const side = 12;
    const buttons = [...'RBY'].map((color) => ({ color, count: 9 }));
    const rows = rowsOf(side, () => 'R');
    await editor.open({
      'wall.json': { format: 1, game: 'collapse', name: 'Wall', moves: 3, buttons, rows },
    });
    await editor.headline.waitFor();
    await editor.canvas.focus();
    const sizes = [await megabytesIn(page)];
    for (const from of [0, EDITS / 2]) {
      await page.evaluate(paintByKeys, [from, from + EDITS / 2, side]);
      sizes.push(await megabytesIn(page));
    }
    const growth = sizes[2] / sizes[1];
    return {
      name: 'memory of the page and its workers: 0, 1,000, 2,000 edits',
      result: `${sizes.map((size) => size.toFixed(1)).join(', ')} MB = ${growth.toFixed(2)}× over the last 1,000`,
      goal: { text: `at most ${MOST_GROWTH}×`, met: growth <= MOST_GROWTH },
    };
  });
}

export async function run(): Promise<Row[]> {
  return [...(await largeGridRows()), await memoryRow()];
}
