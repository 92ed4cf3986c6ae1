import { expect, test } from './fixture';

const mosaic = (name: string, rows: string[]) => ({
  game: 'mosaic',
  name,
  moves: 25,
  spawnColors: [0, 1, 2],
  rows,
});

test('the live check names a twin, follows the brush, and shows the two side by side', async ({ editor }) => {
  await editor.open({
    'mosaic/campaign.json': {
      game: 'mosaic',
      chapters: [{ name: 'One', levels: ['flag.json', 'ring.json', 'banner.json'] }],
    },
    'mosaic/flag.json': mosaic('Flag', ['TKKK..', 'TKK...', 'TK....', 'T.....', 'T.....', '......']),
    'mosaic/ring.json': mosaic('Ring', ['......', '.MMMM.', '.M..M.', '.M..M.', '.MMMM.', '......']),
    'mosaic/banner.json': mosaic('Banner', ['......', '..MMMK', '...MMK', '....MK', '.....K', '.....K']),
  });
  await editor.row('Flag').click();
  const note = editor.status('Twin');
  await expect(note).toContainText('Twin of Banner');
  await expect(note).toContainText('100% alike, 2 levels later. The same pattern, mirrored, recoloured');

  await editor.click([5, 5]);
  await expect(note).toContainText('95% alike');
  await expect(note).toContainText('except for 1 cell');
  await editor.drag([
    [4, 5],
    [2, 5],
  ]);
  await expect(editor.page.locator('.twin-note')).toHaveCount(0);
  await editor.press('Ctrl+z');

  await note.getByRole('button').click();
  await expect(editor.dialog.getByRole('img')).toHaveCount(2);
  await expect(editor.dialog.getByRole('region', { name: 'Flag' })).toContainText('12 targets');
  await expect(editor.dialog.getByRole('region', { name: 'Banner' })).toContainText('11 targets');
  await editor.button('Open Banner').click();
  await expect(note).toContainText('Twin of Flag');
  await expect(note).toContainText('2 levels earlier');
});
