import { readFileSync } from 'node:fs';
import { audit } from './audit';
import { expect, test } from './fixture';

test('Help shows the guide with its pictures, samples and links, and keeps the reader’s place', async ({
  editor,
  page,
}) => {
  await editor.open();
  const manual = page.getByRole('article', { name: 'Manual' });
  const link = (name: string) => manual.getByRole('link', { name, exact: true });
  await editor.button('Guide and reference').click();
  await link('Bring your game and levels').click();
  await expect(manual.getByRole('img').first()).toBeVisible();
  await manual
    .getByRole('img')
    .evaluateAll((all: HTMLImageElement[]) => Promise.all(all.map((one) => one.decode())));
  const sample = await editor.download(() => link('night-shift.sok').click());
  expect(sample).toEqual({
    name: 'night-shift.sok',
    bytes: readFileSync('docs/guide/samples/night-shift.sok'),
  });
  await audit(page, 'Help', '.dialog');

  await link('tune a campaign').click();
  await link('the last walk').click();
  await expect(manual.getByRole('heading', { name: 'A starter to change' })).toBeInViewport();
  await link('your own game').click();
  await expect(manual.getByRole('heading', { level: 1 })).toHaveText('Your own game');
  await editor.button('Back').click();
  await expect(link('your own game')).toBeInViewport();
  await editor.press('Escape');
  await expect(manual).toBeHidden();
  await editor.press('F1');
  await expect(link('your own game')).toBeInViewport();
});
