import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import vectors from '../fixtures/collapse-vectors.json' with { type: 'json' };
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';

const vector = (name: string) => vectors.cases.find((one) => one.name === name)!.level;
const chapters = (editor: Editor) =>
  editor.json('campaign.json').chapters.map(({ levels }) => levels.join('').replaceAll('.json', ''));

function fourLevels(more = {}) {
  return {
    ...Object.fromEntries(
      [...'abcd'].map((letter) => [`${letter}.json`, collapseLevel(letter.toUpperCase(), ['RBY'])]),
    ),
    'campaign.json': {
      format: 1,
      game: 'collapse',
      name: 'Tour',
      chapters: [
        { name: 'One', music: 'calm', levels: ['a.json', 'b.json'] },
        { name: 'Two', levels: ['c.json'] },
      ],
    },
    ...more,
  };
}

test('levels are reordered by drag and by keys, which renames no file', async ({ editor }) => {
  await editor.open(fourLevels());
  await editor.row('D').dragTo(editor.row('B'), { targetPosition: { x: 60, y: 5 } });
  await expect.poll(() => chapters(editor)).toEqual(['adb', 'c']);
  await editor.notices.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => chapters(editor)).toEqual(['ab', 'c']);

  await editor.row('A').click();
  await editor.press('Ctrl+ArrowDown', 'Ctrl+ArrowDown');
  await expect.poll(() => chapters(editor)).toEqual(['b', 'ac']);
  await expect(editor.row('A')).toContainText('2 ·');

  await editor.row('B').click({ modifiers: ['ControlOrMeta'] });
  await editor.row('D').click({ modifiers: ['ControlOrMeta'] });
  await editor.row('B').dragTo(editor.row('C'), { targetPosition: { x: 60, y: 40 } });
  await expect.poll(() => chapters(editor)).toEqual(['', 'acbd']);
  expect(editor.json('campaign.json').chapters[0].music).toBe('calm');
  expect([...'abcd'].every((letter) => editor.has(`${letter}.json`))).toBe(true);
});

test('chapters are added, renamed and moved, and a bare folder gets a campaign only then', async ({
  editor,
  page,
}) => {
  const { 'campaign.json': campaign, ...bare } = fourLevels();
  await editor.open(bare);
  expect(editor.has('campaign.json')).toBe(false);
  await editor.command('New chapter');
  await page.keyboard.type('Later');
  await editor.press('Enter');
  await editor.button('Actions for Later').click();
  await page.getByRole('menuitem', { name: 'Move chapter up' }).click();
  await expect.poll(() => chapters(editor)).toEqual(['', 'abcd']);
  await expect(editor.library.getByRole('heading').first()).toContainText('Later');
  await editor.button('Actions for Later').click();
  await page.getByRole('menuitem', { name: 'Rename chapter…' }).click();
  await editor.dialog.getByRole('textbox').fill('Sooner');
  await editor.press('Enter');
  await expect
    .poll(() => editor.json('campaign.json').chapters.map(({ name }) => name))
    .toEqual(['Sooner', 'Chapter 1']);
});

test('the library filters by name, role, status and mechanic', async ({ editor, page }) => {
  await editor.open(
    fourLevels({
      'b.json': collapseLevel('Bolt', ['RBY'], { kinds: ['S..'] }),
      'c.json': collapseLevel('C', ['RB'], { role: 'finale' }),
    }),
  );
  const titles = editor.library.locator('.level-title');
  await page.getByRole('searchbox').fill('bOL');
  await expect(titles).toHaveText(['Bolt']);
  await editor.button('Filter levels').click();
  for (const [by, value, expected] of [
    ['role', 'finale', 'C'],
    ['status', 'error', 'C'],
    ['mechanic', 'steel', 'Bolt'],
  ]) {
    await editor.button('Show all levels').click();
    await expect(titles).toHaveCount(4);
    await editor.field(`Filter by ${by}`).selectOption(value);
    await expect(titles).toHaveText([expected]);
  }
});

test('the curve, its table and its CSV agree with the reports, and a point opens its level', async ({
  samples: editor,
  page,
}) => {
  await editor.button('Campaign').click();
  const files = editor.json('collapse/campaign.json').chapters.flatMap(({ levels }) => levels);
  const levels = files.map((file) => editor.json(`collapse/${file}`));
  const clearRate = ({ report }) =>
    Object.values<{ clears: number }>(report.profiles).reduce((sum, { clears }) => sum + clears, 0) / 3000;
  await expect(editor.status('Campaign summary')).toHaveText(
    `${levels.length} levels · ${levels.length} ready to ship`,
  );
  await expect(page.getByRole('region', { name: 'Campaign findings' })).toContainText('No twins');

  const csv = await editor.download(() => editor.button('Curve as CSV').click());
  const rows = Papa.parse<Record<string, string>>(csv.bytes.toString(), {
    header: true,
    skipEmptyLines: true,
  }).data;
  expect(rows.map((row) => [row.name, Number(row.botResult)])).toEqual(
    levels.map((level) => [level.name, clearRate(level)]),
  );

  const zip = unzipSync((await editor.download(() => editor.command('winning traces'))).bytes);
  const trace = JSON.parse(strFromU8(zip[`traces/collapse/${files[1]}`]));
  expect([trace.name, trace.steps.at(-1).state.status]).toEqual([levels[1].name, 'won']);

  const table = page.getByRole('table', { name: 'Levels' });
  await table.getByRole('button', { name: 'Bots' }).click();
  const hardest = levels.reduce((a, b) => (clearRate(b) < clearRate(a) ? b : a));
  await expect(table.getByRole('row').nth(1)).toContainText(hardest.name);

  const dots = page.getByRole('img', { name: 'Bot result by level' }).locator('[aria-label=dot] path');
  await expect(dots).toHaveCount(levels.length);
  await dots.nth(3).click({ force: true });
  await expect(editor.field('Name')).toHaveValue(levels[3].name);
});

test('the campaign names its findings, and an export with an error or a missing level is refused', async ({
  editor,
  page,
}) => {
  const campaign = fourLevels()['campaign.json'];
  campaign.chapters[1].levels.push('gone.json', 'd.json');
  await editor.open(
    fourLevels({
      'a.json': vector('clean-plain-4'),
      'b.json': vector('twin-of-clean-plain-4'),
      'c.json': vector('clean-steel-3'),
      'd.json': vector('unsolvable'),
      'campaign.json': campaign,
    }),
  );
  await editor.press('Shift+C');
  const findings = page.getByRole('region', { name: 'Campaign findings' });
  await expect(findings.getByRole('listitem')).toHaveCount(3);
  for (const text of [/gone\.json/, /steel/i, /Other Arches/]) await expect(findings).toContainText(text);

  await editor.command('Export all levels as JSON');
  await expect(editor.dialog).toContainText('Nothing was exported');
  await expect(editor.dialog.getByRole('listitem')).toHaveText([/^Stubborn Wall/, /gone\.json/]);
  await editor.press('Enter');
  await findings.getByRole('button', { name: 'Open Watchpost' }).click();
  await expect(editor.canvas).toBeVisible();
});

test('a suggestion previews, applies as one step and is undone, and frozen parts stay', async ({
  editor,
  page,
}) => {
  const level = vector('queue-swap-before');
  await editor.open({ 'a.json': level });
  const findings = page.getByRole('list', { name: 'Findings' });
  await expect(findings).toContainText('hidden button');
  await editor.button('Suggest edits').click();
  await page.getByText('Freeze what must stay').click();
  await editor.button('All blocks').click();
  await editor.button('Moves').click();
  const best = page.getByRole('list', { name: 'Suggested edits' }).getByRole('listitem').first();
  await expect(best).toContainText('Meets the goal', { timeout: 40_000 });
  const state = editor.status('Edit search');
  if (await editor.button('Stop').isVisible()) await editor.button('Stop').click();
  await expect(state).toHaveText(/^[\d,]+ tried\. Point at one/);

  const queue = page.getByRole('region', { name: 'Button queue' }).getByRole('list');
  await editor.hover([0, 0]);
  const before = await queue.ariaSnapshot();
  await best.hover();
  await expect(page.getByText('Preview of the suggestion')).toBeVisible();
  const previewed = await queue.ariaSnapshot();
  expect(previewed).not.toBe(before);
  await expect(editor.savedState).toHaveText('Saved');

  await best.getByRole('button', { name: /^Apply/ }).click();
  await expect(editor.headline).toHaveAttribute('aria-busy', 'false');
  await expect(findings).toBeHidden();
  expect(await queue.ariaSnapshot()).toBe(previewed);
  expect(await editor.savedLevel('a.json')).toMatchObject({ rows: level.rows, moves: level.moves });
  await editor.press('Ctrl+z');
  await expect(editor.button('Undo')).toBeDisabled();
  expect((await editor.savedLevel('a.json')).buttons).toEqual(level.buttons);
});

test('a search with everything frozen says that it found nothing', async ({ editor, page }) => {
  await editor.open({ 'a.json': vector('unsolvable') });
  await expect(editor.headline).toBeVisible();
  await editor.press('Ctrl+a', 'Shift+S');
  await page.getByText('Freeze what must stay').click();
  for (const name of ['Freeze the selected cells', 'Moves', 'All buttons']) await editor.button(name).click();
  await expect(page.getByText('Frozen: 12 cells and 2 parts')).toBeVisible();
  await expect(editor.status('Edit search')).toContainText('No edit was tried. Either all is frozen');
});
