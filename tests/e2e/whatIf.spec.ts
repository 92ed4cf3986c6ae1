import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from './audit';
import type { Editor } from './editor';
import { expect, test } from './fixture';

const sample = (file: string) => readFileSync(`levels/${file}.json`, 'utf8');
const legendOf = ({ page }: Editor) => page.getByRole('group', { name: 'What-if legend' });
const filled = (editor: Editor) =>
  expect(legendOf(editor)).toHaveAttribute('data-phase', 'done', { timeout: 30_000 });
const markAt = ({ page }: Editor, site: string) => page.locator(`[data-site="${site}"]`);

test('the map shows what a click would do, on hover and at the keyboard’s cursor, and the click bears it out', async ({
  editor,
  page,
}) => {
  await editor.open({ 'castle.json': sample('collapse/castle') });
  await expect(editor.headline).toHaveText('2 of 243 orders win');
  await editor.press('1', 'q');
  await filled(editor);
  await expect(legendOf(editor)).toContainText('Red:');
  await expect(markAt(editor, 'row 1, column 1')).toHaveAttribute('data-effect', 'breaks');
  // It is red already.
  await expect(markAt(editor, 'row 13, column 1')).toHaveCount(0);

  await editor.hover([7, 7]);
  await expect(editor.status('What if')).toContainText('EasierDifficulty score: 6.92 → 6.34.');
  await audit(page, 'the what-if map');
  await editor.canvas.focus();
  await editor.press('ArrowDown', 'ArrowDown');
  await expect(editor.status('What if')).toContainText(/Row (9|10), column 8/);

  await editor.click([7, 7]);
  await expect(editor.headline).toHaveText('3 of 243 orders win');
  await filled(editor);
  await expect(markAt(editor, 'row 8, column 8')).toHaveCount(0);

  await editor.press('e');
  await expect(legendOf(editor)).toContainText('Eraser:');
  await filled(editor);
  const blocks = JSON.parse(sample('collapse/castle')).rows.join('').replaceAll('.', '').length;
  expect(await page.locator('[data-site]').count()).toBeGreaterThanOrEqual(blocks);
  await expect(markAt(editor, 'row 1, column 1')).toHaveCount(0);

  await editor.press('q');
  await expect(legendOf(editor)).toBeHidden();
  await expect(page.locator('[data-site]')).toHaveCount(0);
});

test('a mobile is mapped by hook', async ({ editor }) => {
  await editor.open({ 'comet.json': sample('balance/comet') });
  await expect(editor.headline).toContainText('balance');
  await editor.press('f', 'q');
  await expect(legendOf(editor)).toContainText('Fixed weight 1:');
  await filled(editor);
  // Every position but the one that holds the sub-arm.
  await expect(editor.page.locator('[data-site]')).toHaveCount(11);
  await editor.canvas.focus();
  await editor.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  await expect(editor.status('What if')).toContainText('Hook −2 of the top arm');
});

test('a puzzle’s shape: its figures, a click on its graph, a dead end in play, and a chart', async ({
  editor,
  page,
}) => {
  cpSync('starters/games', join(editor.folder, 'games'), { recursive: true });
  const level = {
    game: 'crates',
    name: 'Push',
    floor: ['.....', '...G.', '.....'],
    things: ['.....', 'PC...', '.....'],
  };
  await editor.open({ 'crates/push.json': level });
  await editor.button('Trust this workspace').click();
  await expect(editor.headline).toContainText('Won in 2 moves');

  const shape = page.getByRole('region', { name: 'Shape of the puzzle' });
  await expect(shape).toHaveText('Shape of the puzzle');
  await editor.button('Shape of the puzzle').click();
  await expect(shape).toContainText('Move 3 can already lose the level.');
  await editor.button('Graph of positions').click();
  await expect(editor.status('Chosen position')).toContainText('The start');
  await audit(page, 'the graph of positions');
  await editor.press('ArrowRight');
  await expect(editor.status('Chosen position')).toContainText('After move 1 of the best line');
  await page.locator('[data-kind=dead]').first().click({ force: true });

  await expect(page.getByRole('heading', { name: 'You are playing' })).toBeVisible();
  await expect(editor.status('Dead end')).toContainText('This can no longer be won.');
  await editor.button(/Go back to before move/).click();
  await expect(editor.status('Dead end')).toBeEmpty();

  await editor.press('Escape');
  await editor.command('Campaign');
  await editor.field('Figure to chart').selectOption('Dead-end share');
  await expect(page.getByRole('img', { name: 'Dead-end share by level' })).toContainText('%');
});
