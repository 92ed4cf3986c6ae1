import { CRATES_WORKSPACE, hastyResults } from '../app/cli/hastyPlayers';
import { expect, test } from './fixture';

test('the heatmap shows fatal moves, and the People view fits the puzzler and keeps the values', async ({
  editor,
  page,
}) => {
  await editor.open(CRATES_WORKSPACE);
  await page.getByRole('navigation', { name: 'Game' }).getByRole('button', { name: 'Crates' }).click();
  await editor.button('Trust this workspace').click();
  await expect(editor.headline).toContainText('moves');
  await editor.press('h');
  await expect(page.getByText(/^Where attempts become unwinnable/)).toBeVisible({ timeout: 30_000 });

  await editor.button('Lab').click();
  await page.getByRole('navigation', { name: 'Lab' }).getByRole('button', { name: 'People' }).click();
  await page
    .getByLabel('Results files')
    .setInputFiles({ name: 'live.csv', mimeType: 'text/csv', buffer: Buffer.from(hastyResults(40)) });
  const card = page.getByRole('region', { name: /^How skilled and patient/ });
  await expect(card).toContainText('On levels left out of the fit', { timeout: 60_000 });
  await editor.button('Give the puzzler these values').click();
  await expect(editor.button('The puzzler has these values')).toBeDisabled({ timeout: 60_000 });
  await expect(page.getByText(/older version/i)).toHaveCount(0);
});
