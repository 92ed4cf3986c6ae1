import { expect, test } from './fixture';

const ROWS = ['...R...', '.RRRRR.', 'RRRRRRR', '.R...R.', '.R...R.', '.R...R.', 'RR...RR'];
const ARCH = { game: 'collapse', name: 'Arch', target: 0.95, moves: 3, buttons: [], rows: ROWS };

test('a shape in one colour is filled so that it passes, in one undo step', async ({ editor, page }) => {
  await editor.open({ 'arch.json': ARCH });
  await expect(editor.headline).toBeVisible();
  await editor.button('Suggest edits').click();
  await editor.field('Goal').selectOption('Fill this shape so that it passes');
  const best = page.getByRole('list', { name: 'Suggested edits' }).getByRole('listitem').first();
  await expect(best).toContainText('Meets the goal', { timeout: 40_000 });
  // The search may end by itself at any moment, and take its button with it.
  await editor.button('Stop').evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
  await expect(editor.button('Find others')).toBeVisible();

  await best.getByRole('button', { name: /^Apply/ }).click();
  const { rows } = await editor.savedLevel('arch.json');
  await expect(editor.status('Status')).toHaveText('Ready to ship');
  expect(rows.map((row: string) => row.replace(/[BY]/g, 'R'))).toEqual(ROWS);
  await editor.press('Ctrl+z');
  await expect(editor.button('Undo')).toBeDisabled();
});
