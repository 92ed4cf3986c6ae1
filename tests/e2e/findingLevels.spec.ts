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

test('a workspace of one game opens on the first level of its campaign', async ({ editor }) => {
  await editor.open(GARDEN);
  await expect(editor.field('Name')).toHaveValue('Tulip');
});

test('the search matches word by word', async ({ editor }) => {
  await editor.open(GARDEN);
  await expect(editor.row('Tulip')).toBeVisible();
  await editor.library.getByRole('searchbox').fill('hot air');
  await expect(editor.row('Tulip')).toBeHidden();
  await expect(editor.row('Hot-air Balloon')).toBeVisible();
});
