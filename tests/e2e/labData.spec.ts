import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Editor } from './editor';
import { expect, test } from './fixture';

const CLI = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node', 'cli.js');
const ENDLESS = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

async function showSection(editor: Editor, name: string) {
  await editor.button('Lab').click();
  await editor.page.getByRole('navigation', { name: 'Lab' }).getByRole('button', { name }).click();
}

test('the SQL console answers, refuses, stops and exports, and loses no query', async ({ editor, page }) => {
  cpSync('tests/fixtures/samples/collapse', `${editor.folder}/collapse`, { recursive: true });
  const words = 'simulate collapse --players 120 --jobs 1 --out runs/first'.split(' ');
  expect(spawnSync(process.execPath, [CLI, ...words], { cwd: editor.folder }).status).toBe(0);
  await editor.open();
  await showSection(editor, 'SQL');
  const [text, rows] = [editor.field('Query'), page.getByRole('table', { name: 'Result' }).getByRole('row')];
  const ask = async (sql: string) => {
    await text.fill(sql);
    await text.press('ControlOrMeta+Enter');
  };
  await expect(rows.nth(1).getByRole('cell').nth(2)).toHaveText('120');

  await ask('SELECT count(*) FROM player');
  await expect(page.getByRole('alert')).toContainText('no such table: player. The tables are players,');
  await ask('DELETE FROM players');
  await expect(page.getByRole('alert')).toContainText('read-only');
  await ask(`${ENDLESS} SELECT count(*) FROM n`);
  await expect(editor.status('Query result')).toHaveText('Running…');
  await editor.button('Stop').click();
  await expect(page.getByRole('alert')).toContainText('The query was stopped.');
  await expect(text).toHaveValue(`${ENDLESS} SELECT count(*) FROM n`);

  await text.fill("SELECT '=1+1' AS name FROM players a, ");
  await page.getByRole('group', { name: 'Columns of players' }).getByRole('button').first().click();
  await editor.button('Run query').click();
  await expect(editor.status('Query result')).toContainText('The first 5,000 rows.');
  expect(await rows.count()).toBeLessThan(300);
  const { bytes } = await editor.download(() => editor.button('Export CSV').click());
  expect(bytes.toString()).toBe(`\uFEFFname\r\n${"'=1+1\r\n".repeat(120 * 120)}`);

  await text.fill('SELECT half a thought');
  await editor.button('Attempts for each clear').click();
  await page.getByRole('checkbox', { name: 'By profile' }).check();
  await expect(rows.first()).toHaveText(/^profilelevel.*attempts_per_clear$/);
  await page.reload();
  await showSection(editor, 'SQL');
  await editor.button('SELECT half a thought').click();
  await expect(text).toHaveValue('SELECT half a thought');
});

test('Compare tests a saved table, blocks unplanned sizes, and survives a bad file', async ({
  samples,
  page,
}) => {
  const rowsOf = (group: string, hits: number, of: number) =>
    Array.from(
      { length: of },
      (_, i) => `${group};${i < hits ? 'yes' : 'no'};${i % 5},5;${i === 3 ? 'lots' : 2}`,
    );
  const tableOf = (...rows: string[][]) =>
    ['Test 7', 'Group;Finished;Spent;Tries', ...rows.flat()].join('\r\n');
  const choose = (name: string, text: string) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  const tick = (name: string) => page.getByRole('checkbox', { name, exact: true });
  const card = page.getByRole('region', { name: 'Finished' });
  await showSection(samples, 'Compare');

  await choose('test.csv', tableOf(rowsOf('new', 25, 44), rowsOf('control', 12, 40)));
  await tick('Finished').check();
  await expect(card).toContainText(
    'In new, Finished is 26.8 points higher than in control (95% interval +6.4 to +47.2',
  );
  await expect(card.getByRole('img').locator('circle')).toHaveCount(1);
  await samples.button('Add this ratio').click();
  await expect(page.getByRole('region', { name: 'Finished/Spent' })).toContainText('Ratio of totals');
  await tick('Finished/Spent').click();

  await choose('empty.csv', '');
  await expect(page.getByRole('alert')).toHaveText('empty.csv: The file is empty.');
  await tick('Tries').check();
  await expect(page.getByRole('alert')).toContainText(
    'test.csv: Line 6, column "Tries": "lots" is not a number.',
  );
  await tick('Tries').uncheck();

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'uneven.csv'));
      return transfer;
    },
    tableOf(rowsOf('new', 50, 100), rowsOf('control', 30, 300)),
  );
  await card.dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('No verdict: 300 in control and 100 in new');
  await tick('Planned as equal groups').uncheck();
  await samples.field('Share of control').fill('75');
  await samples.field('Share of new').fill('25');
  await page.keyboard.press('Enter');
  await expect(card).toContainText('40.0 points higher');
});
