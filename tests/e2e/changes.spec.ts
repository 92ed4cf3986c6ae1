import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { audit } from './audit';
import { collapseLevel, expect, test } from './fixture';

test('a changed level is marked and compared with its commit, and the table keeps its sort', async ({
  editor,
  page,
}) => {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
      cwd: editor.folder,
    });
  cpSync('tests/fixtures/samples/collapse', `${editor.folder}/collapse`, { recursive: true });
  editor.write('collapse/tower.json', collapseLevel('Little tower', ['....', '....', 'RR..', 'RRBB']));
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'First');
  await editor.open();
  await editor.command('Little tower');
  const marks = editor.library.getByRole('img', { name: /since the last commit/ });
  await editor.drag(
    [
      [0, 3],
      [3, 3],
    ],
    { button: 'right' },
  );
  await editor.save();
  await expect(marks).toHaveCount(1);
  await editor.button('Compare with last commit').click();
  const solver = editor.dialog.getByRole('row', { name: /^Solver/ }).getByRole('cell');
  await expect(solver).toHaveCount(2);
  const [before, now] = await solver.allTextContents();
  expect(before).not.toBe(now);
  await audit(page, 'last commit', '[role=dialog]');
  await editor.press('Escape');
  await expect(editor.headline).toContainText(now);
  git('commit', '-qam', 'Second');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(marks).toHaveCount(0);

  await page.setViewportSize({ width: 1100, height: 680 });
  await expect(page.locator('.finder kbd')).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.finder').evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);

  await editor.press('Shift+C');
  const table = page.getByRole('table', { name: 'Levels' });
  const heading = table.getByRole('columnheader', { name: 'Off by' });
  await expect(editor.status('Campaign summary')).not.toContainText('checking');
  await heading.getByRole('button').dblclick();
  await expect(heading).toHaveAttribute('aria-sort', 'descending');
  const shown = await table.getByRole('rowgroup').locator('[role=cell]:nth-last-child(2)').allTextContents();
  const distances = shown.filter((text) => text !== '–').map((text) => Number(text.replace(/[+−]/, '')));
  expect(new Set(distances).size).toBeGreaterThan(1);
  expect(distances).toEqual(distances.toSorted((a, b) => b - a));
  await page.reload();
  await expect(editor.canvas).toBeVisible();
  await editor.press('Shift+C');
  await expect(heading).toHaveAttribute('aria-sort', 'descending');
});
