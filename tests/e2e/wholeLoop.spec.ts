import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from './fixture';

test('a designer builds, checks, plays, saves and exports a level', async ({ editor, page }) => {
  await editor.open();
  await expect(page.getByText('No level is open')).toBeVisible();
  await editor.button('Add levels…').click();
  await expect(editor.dialog).toContainText('a PuzzleScript game');
  await editor.press('Escape');
  await expect(editor.dialog).toBeHidden();
  await editor.press('n');
  await page.keyboard.type('Café Post');
  await editor.press('Enter');
  await expect(editor.row('Café Post')).toBeVisible();
  const file = 'collapse/café-post.json';

  for (const [field, value] of [
    ['Width', '3'],
    ['Height', '3'],
    ['Moves', '1'],
  ]) {
    await editor.field(field).fill(value);
    await editor.press('Enter');
  }
  await editor.field('Role').selectOption('tutorial');

  // A red post under a blue and yellow beam.
  await editor.drag([
    [0, 2],
    [0, 1],
  ]);
  await editor.press('2');
  await editor.click([0, 0]);
  await editor.press('3');
  await editor.click([2, 0]);
  const findings = page.getByRole('list', { name: 'Findings' });
  await expect(findings).toContainText('Loose blocks');
  await editor.click([1, 0]);
  await expect(findings).not.toContainText('Loose blocks');

  // The queue becomes Blue 1, Yellow 1, Red 2.
  const queue = page.getByRole('region', { name: 'Button queue' }).getByRole('listitem');
  while ((await queue.count()) > 0) await editor.button('Remove this button').click();
  for (const [color, count] of [
    ['red', '2'],
    ['blue', '1'],
    ['yellow', '1'],
  ]) {
    await editor.button('Add a button').click();
    await editor.button(`Make it ${color}`).click();
    await editor.field('Count').fill(count);
  }
  await queue.first().getByRole('button').dragTo(queue.last().getByRole('button'));
  await expect(editor.button('Button 3: Red 2, on screen')).toBeVisible();
  await expect(editor.headline).toHaveText('1 of 3 orders wins');
  await expect(findings).toBeHidden();
  await expect(editor.status('Status')).toHaveText('No report saved');

  await editor.press('Ctrl+Enter');
  const playtest = page.getByRole('region', { name: 'Playtest' });
  await playtest.getByRole('button', { name: 'Red 2' }).click();
  await playtest.getByRole('button', { name: 'Red 2' }).click();
  await expect(playtest.getByRole('button', { name: 'Play again' })).toBeVisible();
  await expect(playtest).toContainText(/cleared/i);
  await editor.press('Escape');
  await expect(editor.savedState).toHaveText('Unsaved changes');
  expect(editor.json(file).moves).toBe(3);

  await editor.save();
  const design = {
    format: 1,
    game: 'collapse',
    name: 'Café Post',
    role: 'tutorial',
    moves: 1,
    buttons: [
      { color: 'B', count: 1 },
      { color: 'Y', count: 1 },
      { color: 'R', count: 2 },
    ],
    rows: ['BYY', 'R..', 'R..'],
  };
  const { report, ...saved } = editor.json(file);
  expect(saved).toEqual(design);
  expect(report).toMatchObject({ runs: 1000, seed: 1234, profiles: { lookahead1: { wins: 1000 } } });
  await expect(editor.status('Status')).toHaveText('Ready to ship');

  const exported = (item: RegExp) =>
    editor.download(async () => {
      await editor.button('Export').click();
      await page.getByRole('menuitem', { name: item }).click();
    });
  expect(JSON.parse((await exported(/this level/)).bytes.toString())).toEqual(design);

  const zip = unzipSync((await exported(/all levels/)).bytes);
  expect(JSON.parse(strFromU8(zip['index.json'])).levels).toMatchObject([{ file, name: 'Café Post' }]);
  expect(JSON.parse(strFromU8(zip[file]))).toEqual(design);

  const csv = (await exported(/CSV/)).bytes;
  expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(Papa.parse(csv.toString(), { header: true, skipEmptyLines: true }).data).toMatchObject([
    { name: 'Café Post', status: 'passed', orders: '3', winningOrders: '1', 'lookahead1.rate': '1' },
  ]);
});
