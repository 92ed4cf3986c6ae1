import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';
import { card, openLab, type, work } from './lab';

const A = collapseLevel('A', ['RBY..']);

async function restore(editor: Editor, ...rows: string[]) {
  await editor.command('Recently deleted');
  for (const row of rows) {
    const item = editor.dialog.getByRole('listitem').filter({ hasText: row });
    await item.getByRole('button').click();
    await expect(item).toBeHidden();
  }
  await editor.button('Close').click();
}

test('the bin deletes one level or the selected ones, and Recently deleted brings them back', async ({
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

  await restore(editor, 'Cedar', 'Elm', 'Ash');
  expect(listed()).toEqual(levels);
  await expect(editor.field('Note')).toHaveValue('typed');
  await expect(editor.savedState).toContainText('Unsaved');
});

test('a playtest follows a reload', async ({ editor, page }) => {
  await editor.open({ 'a.json': A });
  await editor.press('Ctrl+Enter');
  const playtest = page.getByRole('region', { name: 'Playtest' });
  await expect(playtest.getByLabel(/3 moves left/)).toBeVisible();
  editor.write('a.json', { ...A, moves: 7 });
  await expect(playtest.getByLabel(/7 moves left/)).toBeVisible();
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

test('the lab takes back a run, discarded settings and a removed arm', async ({ samples: editor }) => {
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
});
