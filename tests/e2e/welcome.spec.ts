import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';

test('the first run starts a workspace, and the next run reopens it', async ({ editor, page }) => {
  await editor.launch();
  await editor.field('Workspace name').fill('../elsewhere');
  await editor.press('Enter');
  await expect(page.getByRole('alert')).toContainText('A folder cannot have that name');
  await editor.field('Workspace name').fill('Café levels');
  await editor.button('Start a workspace').click();
  await page.getByRole('main').getByRole('button', { name: 'New level' }).last().click();
  await editor.field('Name').fill('First');
  await editor.press('Enter');
  await expect(editor.row('First')).toBeVisible();
  expect(readdirSync(join(editor.home, 'Café levels'), { recursive: true })).toContain(
    join('collapse', 'first.json'),
  );

  await editor.press('n');
  await editor.dialog.getByRole('textbox').fill('Another');
  await editor.press('Enter');
  await expect(editor.library.getByRole('listitem')).toHaveText([/^Chapter 1/, /^First/, /^Another/]);

  await editor.kill();
  await editor.launch();
  await expect(editor.row('First')).toBeVisible();
});

test('the first run opens the samples', async ({ editor }) => {
  await editor.launch();
  await editor.button('Open the samples').click();
  await expect(editor.headline).toContainText('win');
});
