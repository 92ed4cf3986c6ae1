import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from './audit';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';

async function showDirectors(editor: Editor) {
  await editor.button('Lab').click();
  await editor.button('Directors').click();
}

test('a slider redraws the charts, and one click compares three arms', async ({ editor, page }) => {
  cpSync('tests/fixtures/samples/mosaic', join(editor.folder, 'mosaic'), { recursive: true });
  cpSync('levels/directors/flow.json', join(editor.folder, 'directors/flow.json'));
  await editor.open();
  await showDirectors(editor);
  const card = page.getByRole('region', { name: 'What it does to bots' });
  const lines = card.getByRole('img', { name: /^Difficulty over time/ }).locator('[aria-label=line] path');
  const heights = () =>
    lines.evaluateAll((paths: SVGPathElement[]) => paths.map((path) => Math.round(path.getBBox().height)));
  await expect(lines).toHaveCount(6, { timeout: 20_000 });
  const before = await heights();

  const speed = (await page.getByRole('slider', { name: 'Speed' }).boundingBox())!;
  await page.mouse.move(speed.x + speed.width * 0.42, speed.y + speed.height / 2);
  await page.mouse.down();
  await page.mouse.move(speed.x - 5, speed.y + speed.height / 2, { steps: 5 });
  await expect.poll(heights).not.toEqual(before);
  await page.mouse.up();
  await page.getByRole('slider', { name: 'Relief for each repeated loss' }).press('Home');
  await expect.poll(heights).toEqual([0, 0, 0, 0, 0, 0]);

  await editor.field('Bots').fill('40');
  await page.getByRole('region', { name: 'Comparison' }).getByRole('button', { name: 'Compare' }).click();
  await expect(editor.status('Verdict')).toContainText('flow band', { timeout: 20_000 });
  const [fixed, adaptive] = await page
    .getByRole('table', { name: 'The three arms' })
    .locator('tbody tr')
    .allTextContents();
  expect(adaptive.replace('This director', 'Fixed')).toBe(fixed);

  await editor.field('Speed, as a number').fill('0.125');
  await editor.save();
  expect(editor.json('directors/flow.json').params.speed.value).toBe(0.125);
  const comparison = page.getByRole('region', { name: 'Comparison' });
  await expect(comparison).toContainText('The director flow.json has changed');

  await page.reload();
  await showDirectors(editor);
  await expect(comparison.locator('tbody tr').first()).toHaveText(fixed);
});

test('bots measure a table, and a row that is not harder is marked', async ({ editor, page }) => {
  cpSync('tests/fixtures/samples/mosaic/teapot.json', join(editor.folder, 'mosaic/teapot.json'));
  await editor.open({
    'directors/tiers.json': {
      inputs: { tier: { values: [0, 1, 2] } },
      outputs: { moveBonus: { value: 'tier == 0 ? 10 : tier == 1 ? -6 : 2' } },
    },
  });
  await showDirectors(editor);
  const table = page.getByRole('region', { name: 'Table', exact: true });
  await editor.field('Attempts').fill('20');
  await editor.button('Measure with bots').click();
  await expect(table.getByRole('list', { name: 'Findings' })).toHaveText(
    /^\s*Row 3 \(tier 2\) is not harder than row 2 \(tier 1\): bots win \d+% against \d+%\.$/,
    { timeout: 20_000 },
  );
  await expect(table.locator('tbody tr').last()).toHaveText(/\d+%\d+ to \d+%.*Not harder/);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/measured-table.png` });
  await audit(page, 'a measured table');

  await editor.field('Formula of output moveBonus').fill('10 - 5 * tier');
  await expect(table.locator('tbody tr').last()).not.toContainText('%');
});

test('a formula is mended in place, and the table follows', async ({ samples: editor, page }) => {
  await showDirectors(editor);
  await editor.button('New director').click();
  await page.getByRole('menuitem', { name: 'Memory' }).click();
  const table = page.getByRole('region', { name: 'Table', exact: true });
  await expect(table.getByRole('list', { name: 'Findings' })).toContainText(
    'The settings repeat in rows 1 and 4',
  );

  const output = page.getByRole('group', { name: 'Outputs: pairs' });
  await editor.field('Formula of output pairs').fill('6 + level');
  await expect(output.getByRole('alert')).toContainText('unknown name "level"');
  await editor.field('Name of input d').fill('level');
  await editor.press('Enter');
  await expect(output.getByRole('alert')).toBeHidden();
  await expect(table.getByRole('list', { name: 'Findings' })).toBeHidden();
  const config = await editor.download(() => editor.button('Table as remote config').click());
  expect(JSON.parse(String(config.bytes))).toMatchObject({ pairs_level_0: 6, pairs_level_5: 11 });

  const buffer = Buffer.from('Week 1\n\nLevel;Note\n2,5;a\n');
  await page.getByLabel('Signals file').setInputFiles({ name: 'week.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('table', { name: 'On recorded signals' }).getByRole('cell')).toHaveText([
    '1',
    '2.5',
    '8.5',
  ]);
});

test('a format 1 director is upgraded, and the order of its steps is saved', async ({ editor }) => {
  const file = 'directors/old.json';
  await editor.open({
    'collapse/wall.json': collapseLevel('Wall', ['RB']),
    [file]: readFileSync('tests/fixtures/directors-format-1/unsorted.jsonc', 'utf8')
      .replace(/\/\/.*|\/\*.*?\*\//g, '')
      .replace(/,(\s*})/g, '$1'),
  });
  const steps = () => editor.json(file).Steps.map(({ name }) => name);
  await showDirectors(editor);
  await editor.button('Upgrade and save').click();
  await expect(editor.button('Upgrade and save')).toBeHidden();
  await expect(editor.status('Saved state')).toHaveText('Saved');
  await editor.button('Move d up').click();
  await editor.save();
  await expect.poll(steps).toEqual(['d', 'previous']);
});

test('a playtest under a director changes knobs between attempts, and shows why', async ({
  editor,
  page,
}) => {
  // It takes both buttons, which is one move more than the level gives.
  const buttons = ['R', 'B'].map((color) => ({ color, count: 1 }));
  await editor.open({
    'collapse/wall.json': collapseLevel('Wall', ['RB'], {
      role: 'regular',
      moves: 1,
      buttons,
    }),
    'directors/kind.json': {
      name: 'Kind',
      inputs: { losses: {} },
      outputs: { moveBonus: { value: 'losses > 0' } },
    },
  });
  await expect(editor.canvas).toBeVisible();
  await editor.press('Ctrl+Enter');
  await editor.field('Director').selectOption('Kind');
  const part = (name: string) =>
    page.getByRole('region', { name: 'Director overlay' }).getByRole('group', { name });
  const moves = page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
  const lost = page.getByRole('status', { name: 'Level lost' });
  await expect(part('Knobs in this attempt')).toContainText('Extra movesas designed');

  await editor.button('Hint').focus();
  await editor.press('1', '1');
  await expect(lost).toBeVisible();
  await expect(part('Signals of the last loss')).toContainText('Losses in a row1');
  await expect(part('Knobs in this attempt')).toContainText('as designed');

  await editor.press('r');
  await expect(part('Knobs in this attempt')).toContainText('Extra moves1');
  await editor.press('1', '1', '2', '2');
  await expect(page.getByRole('status', { name: 'Level won' })).toBeVisible();
  await expect(moves).toHaveCount(3);
  await expect(part('Signals of the last win')).toContainText('Wins in a row1');
});
