// Opens the editor on a small and a ten times larger workspace, in a real browser.
import { expect } from '@playwright/test';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { writeBigWorkspace } from './bigWorkspace';
import { droppedRow, framesDuring, idleFrame, inEditor, percentile } from './inEditor';
import type { Row } from './row';

const PATIENCE = { timeout: 240_000 };

/** Scrolls the library by a row each frame. */
async function scroll(rows: number) {
  const list = document.querySelector('.library-list')!;
  for (let row = 0; row < rows; row++) {
    await new Promise(requestAnimationFrame);
    list.scrollTop += 46;
  }
}

function openWith(count: number) {
  return inEditor(async (editor) => {
    const { page } = editor;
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
    const idle = await idleFrame(page);
    const frames = await framesDuring(page, () => page.evaluate(scroll, Math.min(count / 4, 240)));
    await editor.press('Shift+C');
    await expect(editor.status('Campaign summary')).toContainText(
      String(Math.ceil(count / PLAYABLE_GAMES.length)),
      PATIENCE,
    );
    return { editable, checked, frame: percentile(frames, 0.5), frames, idle };
  });
}

export async function run(): Promise<Row[]> {
  const [small, large] = [await openWith(250), await openWith(2500)];
  const row = (name: string, key: 'editable' | 'checked' | 'frame', limit: number): Row => ({
    name: `${name}: 250, 2,500 levels`,
    result: `${small[key].toFixed(0)} ms, ${large[key].toFixed(0)} ms = ${(large[key] / small[key]).toFixed(1)}×`,
    goal: { text: `at most ${limit}×`, met: large[key] <= limit * small[key] },
  });
  return [
    row('launch to the first level solved and editable', 'editable', 2),
    row('launch to every level read and checked', 'checked', 10),
    row('median frame while the library scrolls', 'frame', 2),
    droppedRow('scrolling 2,500 levels', large.frames, large.idle),
  ];
}
