import { join } from 'node:path';
import { attemptsOf } from '../../shared/studies/attempts';
import { audit } from './audit';
import { expect, test } from './fixture';
import { openAsTester } from './tester';

const RATINGS = {
  'How hard were the first rounds?': '8',
  'How well did you play in the first rounds?': '3',
  'How hard were the last rounds?': '6',
  'How well did you play in the last rounds?': '7',
};

test('the dungeon’s study goes out as one file, and a tester’s answers draw skill against challenge', async ({
  editor,
  page,
  browser,
}) => {
  test.slow();
  await editor.open();
  await editor.button('New game').click();
  await editor.dialog.getByRole('radio', { name: 'Dungeon' }).check();
  await editor.dialog.getByRole('textbox', { name: 'Name' }).fill('Crypt');
  await editor.button('Create').click();
  await expect(editor.row('The Cellar')).toBeVisible({ timeout: 20_000 });
  await expect(editor.canvas).toBeVisible();

  // The dialog needs no choice: it opens on the campaign, its study and the study's questions.
  await editor.command('Playtest file for testers');
  await expect(editor.field('Experiment')).toHaveValue('experiments/crypt-study.json');
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/study-dialog.png` });
  const download = page.waitForEvent('download');
  await editor.button('Export 5 levels').click();
  const [file, returned] = ['study.html', 'results.json'].map((name) => join(editor.folder, '..', name));
  await (await download).saveAs(file);

  const tester = await openAsTester(browser, file);
  for (const button of ['Start', 'Play', 'Start', 'Dash']) await tester.press(button);
  await expect(tester.page.getByRole('img', { name: /^Torch: 9[0-8]%/ })).toBeVisible({ timeout: 20_000 });
  if (process.env.SHOTS)
    await tester.page.screenshot({ path: `${process.env.SHOTS}/dungeon-phone.png`, scale: 'css' });
  await expect(tester.page.locator('#root')).not.toContainText(/fixed|adaptive|random|study/i);
  for (const button of ['Menu', 'End the playtest', 'End it now']) await tester.press(button);
  for (const [name, mark] of Object.entries(RATINGS))
    await tester.page.getByRole('group', { name }).getByRole('radio', { name: mark }).check();
  await tester.page.getByRole('textbox', { name: /What changes did you notice/ }).fill('Faster slimes');
  await tester.press('Done');
  const { arm, arms, events } = await tester.save(returned);
  expect(arms!.map(({ name }) => name)).toEqual(['fixed', 'adaptive', 'random']);
  expect(attemptsOf(events)[0].moves.length).toBeGreaterThan(1);
  expect(tester.faults).toEqual([]);
  await tester.context.close();

  await editor.button('Lab').click();
  await page.getByRole('navigation', { name: 'Lab' }).getByRole('button', { name: 'People' }).click();
  await page.getByLabel('Results files').setInputFiles(returned);
  const card = page.getByRole('region', { name: 'Skill against challenge' });
  await expect(card.getByRole('img', { name: `Skill against challenge: ${arm}` })).toBeVisible();
  await expect(card.locator('tbody').getByRole('cell')).toHaveText([
    ...[arm!, 'Early', '1', '3.0', '8.0', '0'],
    ...[arm!, 'Late', '1', '7.0', '6.0', '1'],
  ]);
  await expect(page.getByRole('cell', { name: 'Faster slimes' })).toBeVisible();
  await audit(page, 'skill against challenge', '.people');
});
