import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';

const FILE = 'a.json';
const START = collapseLevel('A', ['RBY..']);

/** The first row of every stored version of the level, newest first. */
function backedUp({ page }: Editor) {
  return page.evaluate(async () => {
    const [draft] = await (await fetch('api/drafts', { method: 'POST', body: '{}' })).json();
    return draft ? [draft, ...(draft.others ?? [])].map(({ document }) => document.rows[0]) : [];
  });
}

test('a branch switch keeps unsaved edits, and switching back ends the conflict', async ({ editor }) => {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: editor.folder,
      stdio: 'ignore',
    });
  const commit = (files: Record<string, object>) => {
    for (const [file, level] of Object.entries(files)) editor.write(file, level);
    git('add', '.');
    git('commit', '-m', 'Levels');
  };
  git('init', '-b', 'mine');
  commit({ [FILE]: START, 'b.json': collapseLevel('B', ['RBY..']) });
  git('switch', '-c', 'theirs');
  git('rm', 'b.json');
  commit({ [FILE]: { ...START, moves: 2 }, 'c.json': collapseLevel('C', ['R']) });
  git('switch', 'mine');

  await editor.open();
  await editor.row('B').click();
  await editor.click([4, 0]);
  await editor.row('A').click();
  await editor.click([3, 0]);
  git('switch', 'theirs');
  await editor.button('Decide later').click();
  await expect(editor.row('C')).toBeVisible();
  await expect(editor.row('B')).toBeVisible();
  expect([editor.json(FILE).moves, editor.has('b.json')]).toEqual([2, false]);

  git('switch', 'mine');
  await expect(editor.row('C')).toBeHidden();
  await expect(editor.button('Choose what to keep')).toBeHidden();
  expect(await editor.savedLevel(FILE)).toMatchObject({ rows: ['RBYR.'], moves: 3 });
  await editor.row('B').click();
  expect((await editor.savedLevel('b.json')).rows).toEqual(['RBY.R']);
});

test('a save in one window neither overwrites nor forgets the other window’s edits', async ({ editor }) => {
  await editor.open({ [FILE]: START });
  const other = await editor.another();
  await editor.click([3, 0]);
  await expect.poll(() => backedUp(editor)).toEqual(['RBYR.']);
  await other.click([4, 0]);
  await expect.poll(() => backedUp(editor)).toEqual(['RBY.R', 'RBYR.']);
  await other.save();
  await expect(editor.dialog).toContainText('changed by another program');
  await expect.poll(() => backedUp(editor)).toEqual(['RBYR.']);
  expect(editor.json(FILE).rows).toEqual(['RBY.R']);
});

test('after a crash, the edits of both windows come back', async ({ editor, page }) => {
  await editor.open({ [FILE]: START });
  const other = await editor.another();
  await editor.click([3, 0]);
  await expect.poll(() => backedUp(editor)).toHaveLength(1);
  await other.click([4, 0]);
  await expect.poll(() => backedUp(editor)).toHaveLength(2);
  await editor.kill();
  await other.page.close();
  page.on('dialog', (prompt) => prompt.accept());

  await editor.open();
  await expect(editor.notices).toContainText('edited in more than one window');
  expect((await editor.savedLevel(FILE)).rows).toEqual(['RBY.R']);
  await editor.press('Ctrl+z');
  expect((await editor.savedLevel(FILE)).rows).toEqual(['RBYR.']);
  await expect.poll(() => backedUp(editor)).toEqual([]);
});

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
