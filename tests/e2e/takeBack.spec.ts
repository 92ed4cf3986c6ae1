import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { designOf } from '../../shared/level/envelope';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';
import { card, openLab, type, work } from './lab';

const A = collapseLevel('A', ['RBY..']);

async function restart(editor: Editor) {
  editor.page.on('dialog', (prompt) => prompt.accept());
  await editor.kill();
  await editor.open();
}

async function restore(editor: Editor, ...rows: string[]) {
  await editor.command('Recently deleted');
  for (const row of rows) {
    const item = editor.dialog.getByRole('listitem').filter({ hasText: row });
    await item.getByRole('button').click();
    await expect(item).toBeHidden();
  }
  await editor.button('Close').click();
}

test('the bin deletes one level or the selected ones, and they come back after a restart', async ({
  editor,
}) => {
  const names = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir'];
  const levels = names.map((name) => `${name}.json`);
  const listed = () => editor.json('campaign.json').chapters[0].levels;
  await editor.open({
    ...Object.fromEntries(names.map((name) => [`${name}.json`, { ...A, name }])),
    'campaign.json': { format: 1, game: 'collapse', chapters: [{ name: 'One', levels }] },
  });
  await editor.field('Note').pressSequentially('typed');
  await editor.press('Escape');
  await expect(editor.field('Note')).toHaveValue('typed');
  await editor.button('Delete level').dblclick({ delay: 150 });
  await expect(editor.field('Name')).toHaveValue('Birch');
  for (const name of ['Cedar', 'Elm']) await editor.row(name).click({ modifiers: ['ControlOrMeta'] });
  await editor.button('Delete 2 levels').click();
  await expect(editor.notices).toContainText('Deleted 2 levels.');
  expect(listed()).toEqual(['Birch.json', 'Fir.json']);

  await restart(editor);
  await restore(editor, 'Cedar', 'Elm', 'Ash');
  expect(listed()).toEqual(levels);
  await expect(editor.field('Note')).toHaveValue('typed');
  await expect(editor.savedState).toContainText('Unsaved');
});

test('the version passed over is kept when the other is unreadable or gone', async ({ editor }) => {
  await editor.open({ 'a.json': A, 'b.json': collapseLevel('B', ['RBY']) });
  await editor.click([3, 0]);
  editor.write('a.json', '<<<<<<< theirs');
  await editor.button('Keep mine').click();
  await expect.poll(() => editor.text('a.json')).toContain('RBYR.');
  await editor.saved();

  await editor.click([4, 0]);
  rmSync(join(editor.folder, 'a.json'));
  await editor.button('Let it go').click();
  await expect(editor.row('A')).toBeHidden();
  await restore(editor, 'your changes', 'their version');
  expect([editor.json('a.json').rows, editor.text('a-2.json')]).toEqual([['RBYRR'], '<<<<<<< theirs']);
});

test('a draft comes back with no conflict when only the report has changed', async ({ editor, page }) => {
  const gate = JSON.parse(readFileSync('tests/fixtures/samples/collapse/garden-gate.json', 'utf8'));
  await editor.open({ 'a.json': designOf(gate) });
  const stored = page.waitForResponse('**/keepDraft');
  await editor.field('Note').fill('unsaved');
  await stored;
  await editor.kill();
  editor.write('a.json', gate);
  await restart(editor);
  await expect(editor.field('Note')).toHaveValue('unsaved');
  await expect(editor.dialog).toBeHidden();
  expect(await editor.savedLevel('a.json')).toMatchObject({ note: 'unsaved', report: gate.report });
});

test('a playtest follows a reload, and a rename does not accept later errors', async ({ editor, page }) => {
  await editor.open({ 'a.json': A });
  await editor.press('Ctrl+Enter');
  const playtest = page.getByRole('region', { name: 'Playtest' });
  await expect(playtest.getByLabel(/3 moves left/)).toBeVisible();
  editor.write('a.json', { ...A, moves: 7 });
  await expect(playtest.getByLabel(/7 moves left/)).toBeVisible();
  await editor.press('Escape');

  await type(editor, 'Moves', 1);
  await expect(editor.headline).toHaveAttribute('aria-busy', 'false');
  await editor.save();
  await restart(editor);
  await editor.press('F2');
  await page.keyboard.type('Renamed');
  await editor.press('Enter');
  await expect.poll(() => editor.has('renamed.json') && editor.json('renamed.json').name).toBe('Renamed');
  await editor.field('Note').fill('still broken');
  await editor.press('Ctrl+s');
  await expect(editor.dialog).toContainText('with errors?');
});

test('"New run" keeps the proposals that were not saved', async ({ editor }) => {
  await editor.open({ 'a.json': A });
  await editor.command('Balance levels');
  await editor.button(/^Start on/).click();
  await editor.dialog.getByRole('checkbox', { name: 'Accept A', exact: true }).check({ timeout: 30_000 });
  await editor.button('New run').click();
  await editor.button('Back to 1 unsaved proposal').click();
  await editor.button('Save 1 accepted').click();
  await expect.poll(() => editor.json('a.json').report).toBeDefined();
});

test('the lab takes back a removed arm, discarded changes, an experiment and a run', async ({
  samples: editor,
}) => {
  const file = 'experiments/mine.json';
  const arms = [{ name: 'A' }, { name: 'B' }, { name: 'C' }];
  editor.write(file, { name: 'Mine', campaign: 'balance', primary: { metric: 'finished' }, arms });
  await openLab(editor, 'Balance');
  await type(editor, 'Players', 20);
  await work(editor, 'Simulate');
  await editor.button(/^Delete.* run/).click();
  await expect(card(editor, 'Totals')).toBeHidden();
  await restore(editor, 'Run · deleted');
  await expect(card(editor, 'Totals')).toContainText('20 bots');

  const reward = editor.field('First clear');
  await reward.fill('7');
  await editor.press('Enter');
  await editor.button(/^Discard/).click();
  await expect(reward).not.toHaveValue('7');
  await restore(editor, 'Population and economy');
  await expect(reward).toHaveValue('7');

  await openLab(editor, 'Balance', 'Experiments');
  await editor.field('Hypothesis').pressSequentially('A long thought');
  const bins = editor.button(/^Remove.* arm/);
  const count = await bins.count();
  await bins.last().click();
  await expect(bins).not.toHaveCount(count);
  await editor.press('Ctrl+z');
  await expect(bins).toHaveCount(count);
  await expect(editor.field('Hypothesis')).toHaveValue('A long thought');
  await editor.button('Discard changes').click();
  await expect(editor.field('Hypothesis')).toHaveValue('');
  await editor.button('Delete').click();
  await expect.poll(() => editor.has(file)).toBe(false);

  await restart(editor);
  await restore(editor, 'Experiment · deleted', 'your changes');
  expect(editor.json(file).hypothesis).toBeUndefined();
  expect(editor.json('experiments/mine-2.json')).toMatchObject({ hypothesis: 'A long thought', arms });
});
