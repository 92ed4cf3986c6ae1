import { readFileSync } from 'node:fs';
import { readCsv } from '../../shared/csv/csvTable';
import { expect, test } from './fixture';

const sample = (file: string) => {
  const { report, ...design } = JSON.parse(readFileSync(`levels/${file}`, 'utf8'));
  return design;
};

test('the CSV holds the figures on screen, ten runs give no verdict, and cards finish their runs', async ({
  editor,
  page,
}) => {
  await editor.open({ 'a.json': readFileSync('tests/fixtures/short-palace.json', 'utf8') });
  await editor.button('Suggest edits').click();
  const cards = page.getByRole('list', { name: 'Suggested edits' });
  await expect(cards).toContainText(/about \d+%\(estimate: \d+% to \d+%, from \d+ runs\)/);
  await editor.button('Stop').click();
  await expect(editor.status('Edit search')).toContainText('Point at one', { timeout: 60_000 });
  await expect(cards).not.toContainText('estimate');
  const last = cards.getByRole('listitem').last();
  const promised = (await last.locator('.change').first().locator('span').last().textContent())!;
  await last.getByRole('button', { name: /^Apply/ }).click();
  await expect(page.locator('.run-count')).toContainText('Simulated by bots');
  const shown = page.getByRole('row', { name: /Clear rate/ });
  await expect(shown).toContainText(promised);

  const exported = async () => {
    const { bytes } = await editor.download(() => editor.command('Export reports as CSV'));
    const { columns, rows } = readCsv(String(bytes));
    const row = Object.fromEntries(columns.map((name, i) => [name, rows[0][i]]));
    await expect(shown).toContainText(`${Math.round(100 * Number(row.botResult))}%`);
    return row;
  };
  const set = async (settings: Record<string, string>) => {
    await editor.button('Bot settings').click();
    for (const [name, value] of Object.entries(settings)) {
      await editor.field(name).fill(value);
      await editor.press('Enter');
    }
    await editor.press('Escape');
  };
  expect(await exported()).toMatchObject({ runs: '1000', seed: '1234' });
  await set({ 'Runs for each bot': '10', Seed: '5' });
  await editor.field('Bot target').fill(promised.replace('%', ''));
  await editor.press('Enter');
  await expect(page.getByRole('list', { name: 'Ready-to-ship checks' })).toContainText(
    'Too few runs to tell',
  );
  await editor.save();
  await expect.poll(() => editor.json('a.json').report.runs).toBe(10);
  await set({ 'Runs for each bot': '300' });
  expect(await exported()).toMatchObject({ runs: '300', seed: '5' });
  await editor.save();
  await expect.poll(() => editor.json('a.json').report.runs).toBe(300);
});

test('a level that nothing has won is exported only after a question', async ({ editor, page }) => {
  await editor.open({ 'a.json': { ...sample('mosaic/tulip.json'), moves: 1 } });
  await expect(page.getByRole('list', { name: 'Ready-to-ship checks' })).toContainText(
    'Nothing has ever won it',
  );
  await editor.command('Export this level');
  await expect(editor.dialog).toContainText('0 of 3,000 games');
  await expect(editor.button('Cancel')).toBeFocused();
  const { bytes } = await editor.download(() => editor.button('Export anyway').click());
  expect(JSON.parse(String(bytes)).moves).toBe(1);
});
