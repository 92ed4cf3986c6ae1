import { pushGame } from '../fixtures/scriptGames';
import { audit } from './audit';
import { expect, test } from './fixture';

test('a PuzzleScript game is dropped, painted with its sprites, played and exported', async ({
  editor,
  page,
}) => {
  const text = pushGame({ rules: '[ > Parcel | Goal ] -> message Delivered.' });
  await editor.open();
  await editor.drop({ 'parcels.txt': text });
  await editor.button('Add 2 levels').click();
  await expect(editor.headline).toContainText('Won in 3 moves');

  const brush = (name: string) =>
    page.getByRole('group', { name: 'Pieces' }).getByRole('button', { name, exact: true });
  await brush('Goal').click();
  await editor.click([4, 1]);
  await expect(editor.headline).toContainText('Won in 2 moves');
  expect(await editor.colorAt(4.5, 1.5)).toBe('00ff00');
  await brush('Parcel').click();
  await editor.click([5, 1]);
  expect(await editor.colorAt(5.5, 1.5)).toBe('ff0000');
  await editor.save();

  await editor.button('Play').click();
  await expect(editor.button(/^Push it home/)).toBeVisible();
  await audit(page, 'a message');
  await editor.press('x', 'ArrowDown');
  await expect(editor.button('Undo move')).toBeEnabled();
  await editor.press('z');
  await expect(editor.button('Undo move')).toBeDisabled();
  await editor.press('ArrowRight', 'ArrowRight');
  await editor.button(/^Delivered/).click();
  await expect(editor.status('Level won')).toContainText('In 2 moves');
  await editor.press('Escape');

  await editor.button('Export').click();
  const file = await editor.download(() => page.getByRole('menuitem', { name: /PuzzleScript/ }).click());
  expect(file.bytes.toString()).toBe(
    text.replace('(the floor)\n', '$&a = Goal and Parcel\n').replace('#P.*.G#', '#P.*Ga#'),
  );

  editor.write('games/parcels.puzzlescript', pushGame({ rules: '[ > Player | ... | Parcel ] -> win' }));
  await expect(editor.headline).toContainText('Won in 1 move');

  const banner = page.getByRole('alert', { name: 'Game file' });
  const slip = '[ Goal ] -> [ ] [ ]';
  editor.write('games/parcels.puzzlescript', pushGame({ rules: slip }));
  await expect(banner).toContainText('line 43: This rule is left out');
  await banner.getByRole('button', { name: 'Dismiss' }).click();
  editor.write('games/parcels.puzzlescript', pushGame({ rules: `\n${slip}\n[ Wall ] -> [ ] [ ]` }));
  await expect(banner).toContainText('line 45: This rule is left out');
});
