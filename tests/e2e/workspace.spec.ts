import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';

const FILE = 'a.json';
const mine = collapseLevel('A', ['RBY..']);
const theirs = collapseLevel('A', ['RBY.B'], { moves: 2 });

function storedOutside({ home }: Editor, text: string) {
  const files = readdirSync(home, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.json'),
  );
  return files.some((file) => readFileSync(join(home, file), 'utf8').includes(text));
}

test('the conflict dialog shows both versions, and each of its buttons does what it says', async ({
  editor,
}) => {
  const conflict = async (cell: number, moves: number) => {
    await editor.click([cell, 0]);
    editor.write(FILE, { ...theirs, moves });
    await expect(editor.dialog).toContainText('changed by another program');
  };
  await editor.open({ [FILE]: mine });
  await conflict(3, 2);
  await expect(editor.dialog.getByRole('region', { name: 'Mine' })).toContainText('moves3');
  await expect(editor.dialog.getByRole('region', { name: 'Theirs, on disk' })).toContainText('moves2');
  await editor.button('Decide later').click();
  await editor.press('Ctrl+s');
  await editor.button('Keep mine').click();
  await expect.poll(() => editor.json(FILE).rows).toEqual(['RBYR.']);
  await editor.saved();

  await conflict(4, 4);
  await editor.button('Take theirs').click();
  await expect(editor.field('Moves')).toHaveValue('4');

  await editor.click([3, 0]);
  rmSync(join(editor.folder, FILE));
  await expect(editor.dialog).toContainText('deleted by another program');
  await editor.button('Put it back').click();
  await expect.poll(() => editor.has(FILE)).toBe(true);
  await editor.saved();

  await conflict(4, 5);
  await editor.button('Save mine as a copy').click();
  await expect(editor.field('Name')).toHaveValue('A copy');
});

test('the keys duplicate and rename a level, and a notice takes a delete back', async ({ editor, page }) => {
  await editor.open({ [FILE]: mine });
  await editor.press('Ctrl+d');
  await expect(editor.field('Name')).toHaveValue('A copy');
  await editor.press('F2');
  await page.keyboard.type('Side');
  await editor.press('Enter');
  await expect.poll(() => editor.has('side.json') && editor.json('side.json').name).toBe('Side');
  await editor.button('Delete level').click();
  await expect(editor.row('Side')).toBeHidden();
  await editor.notices.getByRole('button', { name: 'Undo' }).click();
  await expect(editor.field('Name')).toHaveValue('Side');
});

test('half-typed text is backed up, and a page whose server is killed offers a download', async ({
  editor,
  page,
}) => {
  await editor.open({ [FILE]: mine, 'b.json': collapseLevel('B', ['RBY']) });
  await editor.click([3, 0]);
  await editor.press('PageDown');
  await editor.field('Note').pressSequentially('still typing');
  await expect.poll(() => storedOutside(editor, 'RBYR.') && storedOutside(editor, 'still typing')).toBe(true);
  await editor.kill();
  await expect(page.getByRole('alert')).toContainText('no longer running');
  expect(editor.json(FILE)).toEqual(mine);
  expect(readdirSync(editor.folder).sort()).toEqual([FILE, 'b.json']);
  await editor.click([0, 0], { button: 'right' });
  const rescued = unzipSync(
    (await editor.download(() => editor.button('Download unsaved levels').click())).bytes,
  );
  expect(JSON.parse(strFromU8(rescued['b.json']))).toMatchObject({ note: 'still typing', rows: ['.BY'] });
});

test('unreadable, missing and unsorted levels each get a row, and the rest opens', async ({
  editor,
  page,
}) => {
  mkdirSync(join(editor.folder, 'empty'));
  await editor.open({
    'campaign.json': {
      format: 1,
      game: 'collapse',
      name: 'C',
      chapters: [{ name: 'One', levels: [FILE, 'gone.json', 'merge.json'] }],
    },
    [FILE]: mine,
    'merge.json': '{\n<<<<<<< HEAD\n"moves": 1\n=======\n"moves": 2\n>>>>>>> other\n}',
    'extra.json': collapseLevel('<b>Extra</b>', ['RB', 'RXY']),
  });
  await expect(editor.row('gone')).toContainText('missing');
  await expect(editor.library).toContainText('Unsorted1<b>Extra</b>');
  await editor.row('merge').click();
  await expect(page.getByRole('alert')).toContainText(/merge.json cannot be read.*line 2/is);
  editor.write('merge.json', collapseLevel('Mended', ['RBY']));
  await expect(editor.headline).toHaveText('6 of 6 orders win');

  // A ragged grid is still drawn, and the brush mends it.
  await editor.row('<b>Extra</b>').click();
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('Row 2 of "rows" has 3 cells');
  await editor.press('p');
  await expect(editor.notices).toContainText('cannot be played yet');
  await editor.click([1, 1]);
  await expect(editor.headline).toContainText('orders win');

  await editor.command('Export all levels');
  await expect(editor.dialog).toContainText(/Nothing was exported.*gone\.json/s);
});

test('fields that the editor does not know travel with their button', async ({ editor }) => {
  const buttons = [
    { color: 'R', count: 1, sound: 'pop' },
    { color: 'B', count: 1 },
  ];
  await editor.open({ [FILE]: collapseLevel('A', ['RB'], { buttons, studio: { id: 7 } }) });
  await editor.button('Move it later').click();
  expect(await editor.savedLevel(FILE)).toMatchObject({ buttons: buttons.toReversed(), studio: { id: 7 } });
});

test('the library counts other JSON, names a skipped link and follows the ignore file', async ({
  editor,
}) => {
  await editor.open({
    [FILE]: mine,
    'old/b.json': collapseLevel('Retired', ['R']),
    'package.json': { name: 'my-game' },
  });
  await expect(editor.library).toContainText('Passed over 1 JSON file that is not a level.');
  await expect(editor.row('Retired')).toBeVisible();
  editor.write('.levelwrightignore', 'old/');
  await expect(editor.row('Retired')).toBeHidden();
  if (process.platform === 'win32') return;
  symlinkSync(join(editor.home, 'far.json'), join(editor.folder, 'far.json'));
  await expect(editor.library).toContainText('Skipped far.json.');
  await editor.library.getByRole('button', { name: 'Show', exact: true }).click();
  await expect(editor.dialog.getByRole('listitem')).toHaveText([/far\.json was skipped/, /package\.json/]);
  await editor.press('Enter');
  await editor.command('Export all levels as JSON');
  await expect(editor.dialog).toContainText(/Nothing was exported.*far\.json: It was skipped/s);
});
