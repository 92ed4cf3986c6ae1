// Follows the guide's walks, by the names that they give, and takes each picture on the way.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base, type Browser } from '@playwright/test';
import { knownLevels } from '../../shared/studies/people/knownLevels';
import { addMoveLimit } from '../docs/pages';
import { Editor } from '../e2e/editor';
import { card, type } from '../e2e/lab';
import { openAsTester, PHONE } from '../e2e/tester';
import { bundleOf, filesIn, simulatedResults } from '../shared/studies/simulatedResults';
import { shoot } from './shoot';

const test = base.extend<{ editor: Editor }>({
  editor: async ({ page }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'levelwright-shots-'));
    const editor = new Editor(page, root);
    await use(editor);
    await editor.stop();
    rmSync(root, { recursive: true, force: true });
  },
});

const workspaceOf = (editor: Editor) => join(editor.home, 'My levels');
const openLevel = (editor: Editor, name: string) => editor.library.getByText(name, { exact: true }).click();
const dropSamples = (editor: Editor, ...names: string[]) =>
  editor.drop(Object.fromEntries(names.map((name) => [name, readFileSync(`docs/guide/samples/${name}`)])));

async function choose(editor: Editor, menu: string, item: string) {
  await editor.button(menu === 'Export' ? menu : /^Menu of the workspace/).click();
  if (menu !== 'Export') await editor.page.getByRole('menuitem', { name: menu, exact: true }).click();
  await editor.page.getByRole('menu').getByText(item, { exact: true }).click();
}

async function finishDialog(editor: Editor, button: string) {
  await editor.dialog.getByRole('button', { name: button, exact: true }).click();
  await expect(editor.dialog).toBeHidden();
}

/** Waits for the solver, the bots and the library's marks, with the pointer out of the way. */
async function settled(editor: Editor) {
  await editor.page.mouse.move(0, 0);
  await expect(editor.page.getByText('Simulated by bots, not people')).toBeVisible();
  await expect(editor.page.locator('[aria-busy=true], [data-outdated=true]')).toHaveCount(0);
  await editor.frames();
}

async function startWithCrates(editor: Editor) {
  await editor.launch();
  await editor.button('Start a workspace').click();
  await editor.button('New game').click();
  await expect(editor.button('Create')).toBeVisible();
  await shoot('new-game', editor.page, editor.dialog);
  await finishDialog(editor, 'Create');
  await expect(editor.headline).toContainText('Won in');
}

async function firstLevel(editor: Editor) {
  const { page } = editor;
  await editor.library.getByRole('button', { name: 'New level' }).click();
  await editor.dialog.getByRole('textbox').fill('Side Door');
  await editor.press('Enter');
  await expect(editor.headline).toHaveText('Won in 2 moves, 1 way');
  await editor.click([3, 3]);
  await expect(editor.headline).toHaveText('Won in 10 moves, 2 ways');
  await settled(editor);
  await shoot('first-level', page, page.getByRole('main'));

  await editor.click([2, 2]);
  await expect(editor.headline).toHaveText('No order of moves wins');
  await editor.press('Ctrl+z', 'q');
  await expect(editor.headline).toHaveText('Won in 10 moves, 2 ways');
  await expect(page.getByRole('group', { name: 'What-if legend' })).toHaveAttribute('data-phase', 'done');
  await settled(editor);
  await editor.hover([1, 2]);
  await editor.frames();
  await shoot('what-if', page, editor.canvas);
  await editor.press('q');
  await editor.button('Save').click();
  await expect(editor.status('Status')).toHaveText('Ready to ship');
}

async function yourGame(editor: Editor) {
  const { page } = editor;
  await dropSamples(editor, 'curling.txt');
  await finishDialog(editor, 'Add 3 levels');
  await openLevel(editor, 'Level 3');
  await expect(editor.headline).toContainText('Won in 15 moves');
  await settled(editor);
  await shoot('puzzlescript', page, page.getByRole('main'));

  await dropSamples(editor, 'night-shift.sok');
  await finishDialog(editor, 'Add 3 levels');
  await dropSamples(editor, 'cellar.tmx', 'cellar.png');
  await card(editor, 'Tiles with no piece').getByRole('combobox').selectOption({ label: 'Wall' });
  await expect(editor.button('Add 1 level')).toBeEnabled();
  await shoot('add-levels', page, editor.dialog);
  await finishDialog(editor, 'Add 1 level');

  addMoveLimit(workspaceOf(editor));
  await expect(editor.field('Moves')).toHaveValue('99');
}

async function tuning(editor: Editor) {
  const { page } = editor;
  await openLevel(editor, 'Two Rooms');
  await expect(editor.headline).toContainText('Won in 17 moves');
  await choose(editor, 'Level', 'Generate levels…');
  await editor.field('How many').fill('4');
  await editor.button('Generate').click();
  await expect(editor.status('Generator')).toContainText('Found 4 of 4');
  const cards = page.getByRole('list', { name: 'Generated levels' }).getByRole('listitem');
  await expect(cards.locator('img[src^=data]')).toHaveCount(4);
  await shoot('generate', page, editor.dialog.getByRole('img', { name: 'The starting level' }), cards.last());
  await editor.button('Keep all').click();
  await expect(cards.last()).toContainText('Kept as');
  await finishDialog(editor, 'Close');

  await openLevel(editor, 'Two Rooms 2');
  await editor.library.getByText('Two Rooms 5').click({ modifiers: ['Shift'] });
  await choose(editor, 'Level', 'New chapter…');
  await editor.dialog.getByRole('textbox').fill('Overtime');
  await finishDialog(editor, 'Create');
  await editor.button('Actions for Overtime').click();
  await page.getByRole('menuitem', { name: 'Move the selection here' }).click();
  await expect(editor.notices).toContainText('Moved 4 levels');
  await choose(editor, 'Level', 'Set bot targets…');
  await finishDialog(editor, 'Set 4 targets');
  await choose(editor, 'File', 'Save all');
  await expect(
    editor.library
      .getByRole('listitem')
      .filter({ hasText: /Two Rooms \d/ })
      .getByRole('img', { name: /Ready to ship|Needs attention/ }),
  ).toHaveCount(4);

  await choose(editor, 'Level', 'Balance levels…');
  await editor.dialog.getByRole('radio', { name: /^One chapter/ }).check();
  await editor.dialog.getByRole('radio', { name: /^Find the budget/ }).check();
  await editor.field('Runs for each bot').fill('200');
  await editor.button('Start on 4 levels').click();
  await expect(editor.status('Batch result')).toContainText('4 levels:');
  await editor.dialog.getByRole('checkbox', { name: 'Accept all' }).check();
  await shoot('balance-levels', page, editor.dialog);
  await editor.button('Save 4 accepted').click();
  await expect(editor.status('Batch result')).toContainText('4 saved');
  await finishDialog(editor, 'Close');

  await editor.button('Lab').click();
  await type(editor, 'Players', 500);
  await editor.button('Simulate').click();
  const losses = card(editor, 'Where do I lose most players?');
  await expect(losses.locator('.bars rect').first()).toBeAttached();
  await shoot('simulation', page, losses);
  await editor.button('Edit').click();
}

async function testing(editor: Editor, browser: Browser) {
  const { page } = editor;
  await openLevel(editor, 'Clocking In');
  await choose(editor, 'Export', 'Playtest file for testers…');
  await editor.field('Title that testers see').fill('Night shift');
  await shoot('playtest-file', page, editor.dialog);
  const [file, results] = ['playtest.html', 'results.json'].map((name) => join(editor.home, name));
  writeFileSync(file, (await editor.download(() => editor.button('Export 3 levels').click())).bytes);

  const tester = await openAsTester(browser, file, {
    ...PHONE,
    viewport: { width: 340, height: 600 },
    deviceScaleFactor: 1,
  });
  for (const name of ['Start', 'Play']) await tester.press(name);
  await tester.still();
  await shoot('tester', tester.page);
  for (const name of ['Up arrow key', 'Menu', 'End the playtest', 'End it now', 'Done'])
    await tester.press(name);
  await tester.save(results);
  await tester.context.close();
  await editor.drop({ 'results.json': readFileSync(results) });
  await expect(card(editor, 'Attempts').getByRole('button', { name: /^Replay/ })).toHaveCount(1);
  await editor.button('Edit').click();
}

async function shipping(editor: Editor) {
  const { page } = editor;
  await editor.button('Export').click();
  await shoot('export-menu', page, page.getByRole('menu'));
  await editor.download(() =>
    page.getByRole('menuitem', { name: 'Export all levels as JSON (ZIP)' }).click(),
  );
  await choose(editor, 'Export', 'Export on each save…');
  await editor.field('Folder').fill('../my-game/Assets/Resources/Levels');
  await editor.dialog.getByText('for Unity').click();
  await shoot('export-on-save', page, editor.dialog);
  await finishDialog(editor, 'Switch on');
  await expect
    .poll(() => existsSync(join(editor.home, 'my-game/Assets/Resources/Levels/index.json')))
    .toBe(true);
}

test('the first two walks', async ({ editor }) => {
  await startWithCrates(editor);
  await firstLevel(editor);
  await yourGame(editor);
});

test('the tuning walk', async ({ editor }) => {
  await startWithCrates(editor);
  addMoveLimit(workspaceOf(editor));
  await expect(editor.field('Moves')).toHaveValue('99');
  await tuning(editor);
});

test('the last two walks', async ({ editor, browser }) => {
  await startWithCrates(editor);
  await dropSamples(editor, 'night-shift.sok');
  await finishDialog(editor, 'Add 3 levels');
  await testing(editor, browser);
  await shipping(editor);
});

test('the window and the graph', async ({ editor, page }) => {
  await startWithCrates(editor);
  await page.setViewportSize({ width: 1400, height: 820 });
  await openLevel(editor, 'Round the Pillar');
  await expect(editor.field('Name')).toHaveValue('Round the Pillar');
  await editor.button('Shape of the puzzle').click();
  await expect(editor.button('Graph of positions')).toBeVisible();
  await settled(editor);
  await shoot('editor', page);
  await editor.button('Graph of positions').click();
  await expect(editor.status('Chosen position')).toContainText('The start');
  await shoot('graph', page, editor.dialog);
});

test('simulated testers on the samples', async ({ editor, page }) => {
  cpSync('levels/collapse', join(editor.folder, 'collapse'), { recursive: true });
  const levels = await knownLevels(filesIn(editor.folder), [], ['collapse']);
  const bundle = await bundleOf(
    editor.folder,
    levels.slice(0, 8).map(({ file }) => file),
  );
  await editor.open();
  const results = await Promise.all(
    Array.from({ length: 24 }, (_, seed) => simulatedResults(bundle, seed, { profile: seed % 3 })),
  );
  await page.setViewportSize({ width: 1100, height: 1000 });
  await editor.drop(Object.fromEntries(results.map((one, i) => [`${i}.json`, JSON.stringify(one)])));
  await expect(page.getByRole('region', { name: /^Which mix/ })).toContainText('Fitted to');
  const agreement = page.getByRole('region', { name: /^Do simulated testers agree/ });
  await agreement.scrollIntoViewIfNeeded();
  await shoot('people', page, agreement);
});
