import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';

const FILE = 'a.json';
const mine = collapseLevel('A', ['RBY..']);
const theirs = collapseLevel('A', ['RBY.B'], { moves: 2 });

async function conflict(editor: Editor) {
  await editor.open({ [FILE]: mine });
  await editor.click([3, 0]);
  editor.write(FILE, theirs);
  await expect(editor.dialog).toContainText('changed by another program');
}

function storedOutside({ home }: Editor, text: string) {
  const files = readdirSync(home, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.json'),
  );
  return files.some((file) => readFileSync(join(home, file), 'utf8').includes(text));
}

test('an outside change reloads a level that has no local edits', async ({ editor }) => {
  await editor.open({ [FILE]: mine });
  await expect(editor.field('Moves')).toHaveValue('3');
  editor.write(FILE, theirs);
  editor.write('new.json', collapseLevel('Newcomer', ['R']));
  await expect(editor.field('Moves')).toHaveValue('2');
  await expect(editor.headline).toContainText('No order wins');
  await expect(editor.savedState).toHaveText('Saved');
  await expect(editor.row('Newcomer')).toBeVisible();
  rmSync(join(editor.folder, 'new.json'));
  await expect(editor.row('Newcomer')).toBeHidden();
});

test('an outside change under local edits shows both versions and is never overwritten', async ({
  editor,
}) => {
  await conflict(editor);
  await expect(editor.dialog.getByRole('region', { name: 'Mine' })).toContainText('moves3');
  await expect(editor.dialog.getByRole('region', { name: 'Theirs, on disk' })).toContainText('moves2');
  await editor.button('Decide later').click();
  await editor.press('Ctrl+s');
  await expect(editor.dialog).toContainText('changed by another program');
  expect(editor.json(FILE)).toEqual(theirs);
  await editor.button('Keep mine').click();
  await editor.saved();
  expect(editor.json(FILE)).toMatchObject({ rows: ['RBYR.'], moves: 3 });
});

test('taking their version leaves mine one undo away', async ({ editor }) => {
  await conflict(editor);
  await editor.button('Take theirs').click();
  await expect(editor.field('Moves')).toHaveValue('2');
  await expect(editor.savedState).toHaveText('Saved');
  await editor.press('Ctrl+z');
  expect((await editor.savedLevel(FILE)).rows).toEqual(['RBYR.']);
});

test('saving as a copy keeps both versions', async ({ editor }) => {
  await conflict(editor);
  await editor.button('Save mine as a copy').click();
  await expect(editor.field('Name')).toHaveValue('A copy');
  await expect(editor.row('A')).not.toContainText(/unsaved|changed/i);
  expect(editor.json('a-copy.json').rows).toEqual(['RBYR.']);
  expect(editor.json(FILE)).toEqual(theirs);
});

test('a save notices a change that the watcher has not reported', async ({ editor, page }) => {
  await page.route('**/api/events', (route) =>
    route.fulfill({ contentType: 'text/event-stream', body: 'retry: 600000\n\n' }),
  );
  await editor.open({ [FILE]: mine });
  await editor.click([3, 0]);
  editor.write(FILE, theirs);
  await editor.press('Ctrl+s');
  await expect(editor.dialog).toContainText('changed by another program');
  expect(editor.json(FILE)).toEqual(theirs);
});

test('a level deleted under local edits can be written again', async ({ editor }) => {
  await editor.open({ [FILE]: mine });
  await editor.click([3, 0]);
  rmSync(join(editor.folder, FILE));
  await expect(editor.dialog).toContainText('deleted by another program');
  await editor.button('Put it back').click();
  await editor.saved();
  expect(editor.json(FILE).rows).toEqual(['RBYR.']);
});

test('drafts come back after the server is killed', async ({ editor, page }) => {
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

  page.on('dialog', (prompt) => prompt.accept());
  await editor.open();
  await expect(editor.notices).toContainText('Recovered unsaved changes to 2 levels');
  await expect(editor.field('Note')).toHaveValue('still typing');
  await editor.press('Ctrl+z');
  await expect(editor.savedState).toHaveText('Saved');
  await editor.press('PageUp');
  expect((await editor.savedLevel(FILE)).rows).toEqual(['RBYR.']);
  await expect
    .poll(() => storedOutside(editor, 'RBYR.') || storedOutside(editor, 'still typing'))
    .toBe(false);
});

test('a recovered draft does not overwrite a file that changed meanwhile', async ({ editor, page }) => {
  await editor.open({ [FILE]: mine });
  await editor.click([3, 0]);
  await expect.poll(() => storedOutside(editor, 'RBYR.')).toBe(true);
  await editor.kill();
  page.on('dialog', (prompt) => prompt.accept());
  await editor.open({ [FILE]: theirs });
  await expect(editor.dialog).toContainText('changed by another program');
});

test('a failed write says why and keeps the draft', async ({ editor }) => {
  await editor.open({ 'set/a.json': mine });
  await editor.click([3, 0]);
  await editor.page.route(
    '**/api/save',
    (route) => route.fulfill({ status: 500, json: { message: 'The disk is full.' } }),
    { times: 1 },
  );
  await editor.press('Ctrl+s');
  await expect(editor.notices).toContainText('“A” was not saved. The disk is full.');
  await expect(editor.savedState).toHaveText('Unsaved changes');
  expect((await editor.savedLevel('set/a.json')).rows).toEqual(['RBYR.']);
  await expect(editor.notices).toBeEmpty();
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

test('a level with an error is saved only after a prompt, and is not exported', async ({ editor }) => {
  await editor.open({ [FILE]: mine });
  await editor.click([0, 0], { button: 'right' });
  await editor.press('Ctrl+s');
  await editor.button('Cancel').click();
  await expect(editor.savedState).toHaveText('Unsaved changes');
  expect(editor.json(FILE)).toEqual(mine);
  expect((await editor.savedLevel(FILE)).rows).toEqual(['.BY..']);
  await editor.command('Export this level');
  await expect(editor.dialog).toContainText('Nothing was exported');
});

test('duplicate, rename and delete keep the campaign in step, and delete can be undone', async ({
  samples: editor,
  page,
}) => {
  const chapter = () => editor.json('collapse/campaign.json').chapters[0].levels.slice(0, 3);
  await editor.command('Garden Gate');
  await editor.press('Ctrl+d');
  await expect(editor.field('Name')).toHaveValue('Garden Gate copy');
  await expect(editor.status('Status')).toHaveText('Ready to ship');
  await editor.press('F2');
  await page.keyboard.type('../Side Gate');
  await editor.press('Enter');
  await expect.poll(chapter).toEqual(['garden-gate.json', 'side-gate.json', 'stone-bridge.json']);
  await expect.poll(() => editor.json('collapse/side-gate.json').name).toBe('../Side Gate');
  expect(editor.has('collapse/garden-gate-copy.json')).toBe(false);

  const bytes = editor.text('collapse/side-gate.json');
  await editor.field('Note').fill('unsaved');
  await editor.button('Delete level').click();
  await expect(editor.field('Name')).toHaveValue('Stone Bridge');
  expect(editor.has('collapse/side-gate.json')).toBe(false);
  expect(chapter()).not.toContain('side-gate.json');
  await editor.notices.getByRole('button', { name: 'Undo' }).click();
  await expect(editor.field('Note')).toHaveValue('unsaved');
  expect(editor.text('collapse/side-gate.json')).toBe(bytes);
  expect(chapter()[1]).toBe('side-gate.json');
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
