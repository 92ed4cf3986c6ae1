import { expect, test } from './fixture';

const level = (name: string) => ({
  name,
  moves: 9,
  spawnColors: [0, 1],
  rows: ['....', '.TK.', '....', '....'],
});
const GARDEN = {
  'mosaic/balloon.json': level('Hot-air Balloon'),
  'mosaic/tulip.json': level('Tulip'),
  'mosaic/campaign.json': {
    game: 'mosaic',
    name: 'Garden',
    chapters: [{ name: 'One', levels: ['tulip.json', 'balloon.json'] }],
  },
};

test('a workspace of one game', async ({ editor }) => {
  await editor.open(GARDEN);

  await test.step('a workspace of one game opens on the first level of its campaign', async () => {
    await expect(editor.field('Name')).toHaveValue('Tulip');
  });

  await test.step('the search matches word by word', async () => {
    await expect(editor.row('Tulip')).toBeVisible();
    await editor.library.getByRole('searchbox').fill('hot air');
    await expect(editor.row('Tulip')).toBeHidden();
    await expect(editor.row('Hot-air Balloon')).toBeVisible();
  });
});

test('the search finds a chapter by its name and a level by its number', async ({ editor, page }) => {
  const chapters = [
    { name: 'Spring 2', levels: ['tulip.json'] },
    { name: 'Sky', levels: ['balloon.json'] },
  ];
  await editor.open({ ...GARDEN, 'mosaic/campaign.json': { game: 'mosaic', chapters } });
  for (const [query, found] of [
    ['spring', /^Tulip/],
    ['2', /^Hot-air/],
    ['spring 2 tu', /^Tulip/],
    ['sky', /^Hot-air/],
  ] as const) {
    await editor.library.getByRole('searchbox').fill(query);
    await expect(page.locator('.level-row')).toHaveText([found]);
  }
  await editor.button('Actions for Sky').click();
  await page.getByRole('menuitem', { name: 'Move the open level here' }).click();
  await expect(page.locator('.level-row')).toHaveText([/^Hot-air/, /^Tulip/]);
});

test('the lab starts a campaign for loose levels, and exports them', async ({ editor }) => {
  await editor.open({ 'mosaic/tulip.json': level('Tulip') });
  await editor.button('Lab').click();
  await editor.button('Start a campaign with 1 level').click();
  await expect(editor.button('Simulate')).toBeEnabled();
  expect(editor.json('mosaic/campaign.json').chapters[0].levels).toEqual(['tulip.json']);
  const { bytes } = await editor.download(() => editor.command('Export reports as CSV'));
  expect(String(bytes)).toContain('Tulip');
});
