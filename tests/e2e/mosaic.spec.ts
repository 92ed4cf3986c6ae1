import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from './fixture';

const FILE = 'heart.json';
// The five fields that a level needs, and no others.
const HEART = {
  name: 'Heart',
  moves: 30,
  spawnColors: [0, 2, 3],
  rows: ['.......', '.MM.MM.', '.MMMMM.', '..MMM..', '.......', '.......'],
  target: 0.7,
};

function commandLine(...words: string[]) {
  const cli = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node', 'cli.js');
  return JSON.parse(execFileSync(process.execPath, [cli, ...words, '--json'], { encoding: 'utf8' }))
    .levels[0];
}

test('paint, see the report go stale, take the suggested budget, play and save', async ({ editor, page }) => {
  await editor.open({ [FILE]: HEART });
  await expect(editor.headline).toHaveText('12 targets in 30 moves');
  const first = (await editor.savedLevel(FILE)).report;
  await expect(editor.status('Status')).toHaveText('Needs attention');

  await editor.press('3');
  await editor.click([3, 4]);
  await expect(editor.status('Status')).toHaveText('Report is stale');
  await expect(editor.button('Coral tiles, 13 targets')).toBeVisible();

  const suggestion = editor.button(/^Use \d+ moves$/);
  await expect(suggestion).toBeEnabled();
  const moves = Number(/\d+/.exec((await suggestion.textContent())!)![0]);
  const trial = page.getByRole('region', { name: `With the suggested ${moves} moves` });
  const promised = await trial
    .getByRole('row', { name: /^Variable/ })
    .first()
    .textContent();
  await suggestion.click();
  await expect(editor.field('Moves')).toHaveValue(String(moves));
  await expect(
    page.getByRole('table', { name: 'Bot results' }).getByRole('row', { name: /^Variable/ }),
  ).toHaveText(promised!);

  await editor.press('p');
  const playtest = page.getByRole('region', { name: 'Playtest' });
  await playtest.getByRole('button', { name: /Hint/ }).click();
  await playtest.getByRole('gridcell', { name: /Hinted/ }).click();
  await expect(playtest.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveCount(2);
  await editor.press('Escape');

  const saved = await editor.savedLevel(FILE);
  expect(saved).toMatchObject({ moves, rows: HEART.rows.with(4, '...M...') });
  expect(saved.report.fingerprint).not.toBe(first.fingerprint);
  expect(Math.abs(saved.report.profiles.variable.rate - HEART.target)).toBeLessThan(0.08);
  // The browser's workers and Node's threads agree to the last digit.
  const file = join(editor.folder, FILE);
  expect(commandLine('check', file).status).not.toBe('stale');
  const { profiles, heatmap } = commandLine('bots', file, '--jobs', '3');
  expect(saved.report).toMatchObject({ profiles, heatmap });

  const csv = await editor.download(() => editor.command('CSV'));
  expect(Papa.parse(csv.bytes.toString(), { header: true, skipEmptyLines: true }).data).toMatchObject([
    { game: 'mosaic', targets: '13', 'variable.rate': String(profiles.variable.rate) },
  ]);
});

test('the number of bot workers changes no figure', async ({ editor, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 5 }));
  await editor.open({ [FILE]: { ...HEART, moves: 8 } });
  const { profiles, heatmap } = commandLine('bots', join(editor.folder, FILE), '--jobs', '1');
  expect((await editor.savedLevel(FILE)).report).toMatchObject({ profiles, heatmap });
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate('name')));
  expect(names.filter((name) => String(name).startsWith('bots'))).toHaveLength(4);
  await editor.press('h');
  await expect(page.getByRole('group', { name: 'Heatmap legend' })).toContainText(
    `${1000 - profiles.variable.wins} losses`,
  );
});

test('erasing one layer keeps the other, and a resize says what it drops', async ({ editor }) => {
  await editor.open({ [FILE]: HEART });
  await editor.press('6');
  await editor.drag([
    [1, 1],
    [2, 1],
  ]);
  await editor.click([1, 1], { button: 'right' });
  await editor.press('Shift+L');
  await editor.click([2, 1], { button: 'right' });
  const { rows, obstacles } = await editor.savedLevel(FILE);
  expect([rows[1], obstacles[1]]).toEqual(['.M..MM.', '..1....']);

  await editor.field('Height').fill('4');
  await editor.press('Enter');
  await expect(editor.notices).toContainText(
    'Resizing dropped 4 cells. Pattern: 3 coral. Obstacles: 1 clay.',
  );
  await expect(editor.button('Remove the bottom row')).toBeDisabled();
});

test('the colour pool, the rules and the curve each edit the level in one step', async ({ editor, page }) => {
  await editor.open({ [FILE]: HEART });
  await editor.button(/^Coral tiles/).click();
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText(/coral/i);
  await editor.button(/^Saffron tiles/).click();
  await expect(editor.notices).toContainText('At least 2 colours must fall');
  await editor.press('Ctrl+z');

  await editor.button(/^Rules/).click();
  await page.getByLabel('Protect painted targets').uncheck();
  await editor.field('Brush from').fill('11');
  const slider = (await page.getByRole('slider', { name: 'Guidance' }).boundingBox())!;
  await page.mouse.move(slider.x + slider.width * 0.3, slider.y + slider.height / 2);
  await page.mouse.down();
  await page.mouse.move(slider.x + slider.width + 20, slider.y, { steps: 5 });
  await page.mouse.up();
  const rules = { protectPainted: false, toolThresholds: [11, 12, 13] };
  expect((await editor.savedLevel(FILE)).rules).toEqual({ ...rules, guidance: 1 });
  await editor.press('Escape', 'Ctrl+z');

  const curve = page.getByRole('slider', { name: 'Move budget curve' });
  await curve.hover({ position: { x: 30, y: 20 } });
  const pointed = Number(/(\d+) moves?:/.exec((await curve.locator('.reading').textContent())!)![1]);
  await curve.click({ position: { x: 30, y: 20 } });
  expect(pointed).toBeLessThan(HEART.moves);
  const saved = await editor.savedLevel(FILE);
  expect([saved.moves, saved.spawnColors, saved.rules]).toEqual([pointed, HEART.spawnColors, rules]);
});

test('the seal-reach overlay marks the best cell', async ({ editor }) => {
  await editor.open({ [FILE]: HEART });
  const gold = async () => (await editor.colorAt(3.5, 2.25)) === 'ffd84d';
  expect(await gold()).toBe(false);
  await editor.press('Shift+R');
  expect(await gold()).toBe(true);
});

test('each game’s tab shows its own levels and tools, and keeps its draft', async ({ samples: editor }) => {
  await editor.button('Collapse').click();
  await editor.field('Note').fill('kept');
  await editor.button('Mosaic').click();
  await expect(editor.button('Cage')).toBeVisible();
  await expect(editor.row('Castle')).toBeHidden();
  await editor.button('Collapse').click();
  await expect(editor.field('Note')).toHaveValue('kept');
});
