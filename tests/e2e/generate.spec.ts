import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from './audit';
import { expect, test } from './fixture';

test('the gallery fills, stops, and puts the levels that are kept after the open one', async ({
  editor,
  page,
}) => {
  for (const part of ['games/cars.ts', 'games/art/cars', 'cars'])
    cpSync(join('starters', part), join(editor.folder, part), { recursive: true });
  const order = () =>
    readFileSync(join(editor.folder, 'cars/campaign.json'), 'utf8').match(/[\w-]+(?=\.json)/g)!;
  const shoot = (name: string) =>
    process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  const [first, ...rest] = order();
  await editor.open();
  await editor.button('Trust this workspace').click();
  await expect(editor.headline).toContainText('Won in');
  const name = await editor.field('Name').inputValue();

  await editor.press('Shift+G');
  await shoot('empty');
  for (const [label, value] of [
    ['Least moves', '6'],
    ['Most moves', '9'],
    ['How many', '100'],
  ])
    await editor.dialog.getByLabel(label).fill(value);
  await editor.dialog.getByRole('button', { name: 'Generate', exact: true }).click();
  const cards = page.getByRole('list', { name: 'Generated levels' }).getByRole('listitem');
  await expect(cards.nth(2)).toContainText(/Won in [6-9] moves/, { timeout: 60_000 });
  await expect(editor.dialog.getByRole('progressbar')).not.toHaveAttribute('aria-valuenow', '0');
  await shoot('searching');
  await editor.button('Stop').click();
  await expect(editor.status('Generator')).toContainText(/Stopped at \d+ of 100 levels/);
  await expect(cards.first().getByRole('img')).toHaveAttribute('src', /^data:image/);
  expect(order()).toEqual([first, ...rest]);

  const headline = await cards.nth(2).locator('b').innerText();
  await editor.dialog.getByRole('button', { name: 'Keep level 3', exact: true }).click();
  await editor.dialog.getByRole('button', { name: 'Keep level 1', exact: true }).click();
  await expect(cards.first()).toContainText(`Kept as “${name} 3”`);
  expect(order()).toEqual([first, `${first}-2`, `${first}-3`, ...rest]);
  await shoot('kept');
  await audit(page, 'Gallery', '.dialog');

  await editor.button('Close').click();
  await expect(editor.field('Name')).toHaveValue(name);
  await editor.library.getByText(`${name} 2`).click();
  await expect(editor.headline).toHaveText(headline);
});
