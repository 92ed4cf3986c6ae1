import { mkdirSync, rmSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { collapseLevel, expect, test } from './fixture';

const FILE = 'a.json';
const START = collapseLevel('A', ['RBY..']);

test('with the workspace removed, the draft can be downloaded, and saved once it is back', async ({
  editor,
  page,
}) => {
  await editor.open({ [FILE]: START });
  await editor.click([3, 0]);
  rmSync(editor.folder, { recursive: true });
  await expect(page.getByRole('alert')).toContainText('cannot be opened');
  const { bytes } = await editor.download(() => editor.button('Download unsaved levels').click());
  expect(JSON.parse(strFromU8(unzipSync(bytes)[FILE])).rows).toEqual(['RBYR.']);

  mkdirSync(editor.folder);
  editor.write(FILE, START);
  expect((await editor.savedLevel(FILE)).rows).toEqual(['RBYR.']);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('2,000 edits leave the last one on disk, and memory stops growing with the history', async ({
  editor,
  page,
}) => {
  test.slow();
  await editor.open({ [FILE]: collapseLevel('A', ['RRRRRRR']) });
  await editor.canvas.focus();
  const browser = await page.context().newCDPSession(page);
  // Sent from inside the page: a round trip for each key would take minutes.
  const heapAfter = async (from: number, to: number) => {
    await page.evaluate(
      async ([first, last]) => {
        const press = (key: string, code: string) => {
          for (const type of ['keydown', 'keyup'])
            document.activeElement!.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
        };
        for (let edit = first; edit < last; edit++) {
          press(`${1 + ((edit + 1) % 3)}`, `Digit${1 + ((edit + 1) % 3)}`);
          press('Enter', 'Enter');
          if (edit % 100 === 0) await new Promise(requestAnimationFrame);
        }
      },
      [from, to],
    );
    await browser.send('HeapProfiler.collectGarbage');
    return (await browser.send('Runtime.getHeapUsage')).usedSize;
  };
  await editor.press('ArrowRight');
  const withFullHistory = await heapAfter(0, 1000);
  expect((await heapAfter(1000, 2000)) / withFullHistory).toBeLessThan(1.15);
  expect((await editor.savedLevel(FILE)).rows[0].replaceAll('R', '')).toBe('Y');
  await editor.press('Ctrl+z');
  expect((await editor.savedLevel(FILE)).rows[0].replaceAll('R', '')).toBe('B');
});
