import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { attemptsOf } from '../../shared/studies/attempts';
import { bucketOf } from '../../shared/stats/buckets';
import { bundleIn } from '../shared/studies/bundleIn';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';
import { dragWithFinger, openAsTester, PHONE } from './tester';

const MARKUP = '</script><script>document.title="run"</script><!--';
const FORMULA = '=1+1 </script>';
const TESTER = 't0707070707';

const ROOF = collapseLevel(MARKUP, ['.B..B', '.R..Y', '.R..Y'], {
  lesson: 'A fall of two shatters a piece.',
  note: 'A private note.',
  moves: 2,
  buttons: [
    { color: 'R', count: 2 },
    { color: 'B', count: 1 },
    { color: 'Y', count: 2 },
  ],
});
const BUD = {
  game: 'mosaic',
  name: '=Bud',
  moves: 30,
  spawnColors: [2, 3],
  rows: ['.....', '.MSM.', '.SMS.', '.....'],
  rules: { tools: false },
};
const PAIR = {
  game: 'balance',
  name: 'Pair',
  slipThreshold: 6,
  arm: { hooks: [-2, -1, 1, 2] },
  tray: [
    { weight: 4, color: 'red' },
    { weight: 2, color: 'cobalt' },
  ],
};
const budget = (moves: number) => [
  { kind: 'field', name: 'moves', value: moves },
  { kind: 'economy', name: 'continuePrice', value: 0 },
  { kind: 'economy', name: 'continueMoves', value: 40 },
];
const EXPERIMENT = {
  name: 'Secret trial',
  level: 'mosaic/bud.json',
  primary: { metric: 'first_try' },
  arms: [
    { name: 'Armadillo', changes: budget(2) },
    { name: 'Bandicoot', changes: budget(3) },
  ],
};
const LEVELS = { 'collapse/roof.json': ROOF, 'mosaic/bud.json': BUD, 'balance/pair.json': PAIR };

function execute(cwd: string, ...words: string[]) {
  const cli = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');
  return execFileSync(process.execPath, [cli, ...words], { cwd, encoding: 'utf8' });
}

function makeFile(editor: Editor, files: Record<string, object>, ...args: string[]) {
  for (const [file, content] of Object.entries(files)) editor.write(file, content);
  const file = join(editor.folder, '..', 'playtest.html');
  execute(editor.folder, 'playtest', ...args, '--out', file);
  return file;
}

async function expectSound(page: Page, name: string) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  expect((await page.title()) + (await page.locator('#root').innerHTML())).not.toMatch(
    /Armadillo|Bandicoot|Secret/,
  );
}

test('a tester plays each game on a phone, offline, and saves results that replay', async ({
  editor,
  browser,
}) => {
  const files = { ...LEVELS, 'experiments/trial.json': EXPERIMENT };
  const file = makeFile(editor, files, ...Object.keys(LEVELS), '--experiment', 'experiments/trial.json');
  expect(statSync(file).size).toBeLessThan(2_000_000);
  expect(readFileSync(file, 'utf8')).not.toContain(ROOF.note);
  const { page, press, button, still, won, lost, save, faults, context } = await openAsTester(browser, file);
  const [arm, budget] = bucketOf(EXPERIMENT.name, TESTER) < 50 ? ['Armadillo', 2] : ['Bandicoot', 3];
  const knock = async (name: RegExp) => {
    await still();
    await press(name);
    await press(name);
  };
  const tapTile = async () => {
    const left = page.getByRole('img', { name: /moves? left/ });
    const before = (await left.getAttribute('aria-label'))!;
    const painting = page.getByRole('gridcell', { name: /paints [1-9]/ });
    await ((await painting.count()) > 0 ? painting : page.locator('[data-legal=true]')).last().tap();
    await expect(left).not.toHaveAttribute('aria-label', before);
    await still();
  };
  const hang = async (piece: number, hook: number) => {
    await page.locator(`[data-thing="piece ${piece}"]`).tap();
    await page.locator(`[data-spot="root ${hook}"]`).tap();
    await still();
  };

  await expectSound(page, 'welcome');
  await press('Start');
  await expect(button('Play')).toBeVisible();
  await expectSound(page, 'how-to');
  await press('Play');
  await expect(page.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expect(page.getByText(ROOF.lesson)).toBeVisible();
  await knock(/Blue/);
  await expect(page.getByRole('img', { name: '1 move left' })).toBeVisible();
  await press('Menu');
  await expectSound(page, 'menu');
  await press('Restart this level');
  await expect(page.getByRole('img', { name: '2 moves left' })).toBeVisible();
  await knock(/Red.* 2/);
  await expect(page.getByRole('img', { name: '1 move left' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('img', { name: '1 move left' })).toBeVisible();
  await knock(/Yellow/);
  await expect(won).toBeVisible();
  await expectSound(page, 'won');

  await press('Next level');
  await press('Play');
  await still();
  for (let move = 0; move < budget; move++) await tapTile();
  await expect(lost).toBeVisible();
  await page.reload();
  await expect(lost).toBeVisible();
  await expectSound(page, 'offer');
  await press('40 more moves · 0 gold');
  await expect(lost).toBeHidden();
  while (!(await won.isVisible())) await tapTile();
  await expect(page.getByRole('img', { name: '10 gold' })).toBeVisible();

  await press('Next level');
  await press('Play');
  await page.setViewportSize({ width: 760, height: 360 });
  await expect(page.locator('.phone-screen')).toHaveCSS('font-size', /^1[2-9]/);
  await hang(0, 2);
  await expectSound(page, 'landscape');
  await page.setViewportSize(PHONE.viewport);
  await press('Undo, 3 left');
  await expect(button('Undo, 2 left')).toBeVisible();
  await dragWithFinger(page, page.locator('[data-thing="piece 1"]'), page.locator('[data-spot="root 2"]'));
  await expect(page.locator('[data-thing="piece 1"]')).not.toHaveAccessibleName(/tray/);
  await still();
  await hang(0, -1);
  await expect(page.getByRole('img', { name: '20 coins' })).toBeVisible();
  await expectSound(page, 'balance-won');
  await press('Finish');

  await page.getByRole('radio', { name: '3' }).last().tap();
  await press(/^Clear my score/);
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await page.getByRole('group', { name: 'How good are you' }).getByRole('radio', { name: '7' }).tap();
  await page.getByRole('textbox', { name: 'What changed' }).fill(FORMULA);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'What changed' })).toHaveValue(FORMULA);
  await expectSound(page, 'questions');
  await press('Done');
  const saved = join(editor.folder, '..', 'results.json');
  const results = await save(saved);
  await expectSound(page, 'thanks');
  await page.reload();
  await expect(page.getByRole('status')).toContainText('in your downloads');
  await press('Change my answers');
  await press('Done');
  await expect(page.getByRole('status')).toContainText('One step is left');
  expect(faults).toEqual([]);
  await context.close();

  expect(results).toMatchObject({
    tester: TESTER,
    arm,
    levels: [{ name: MARKUP }, { document: { moves: budget } }, {}],
  });
  expect(results.events.at(-1)).toHaveProperty('answers', { own_skill: 7, what_changed: FORMULA });
  expect(attemptsOf(results.events)).toMatchObject([
    { level: 1, attempt: 1, end: { reason: 'restart', moves: 1 } },
    { level: 1, attempt: 2, end: { result: 'won', moves: 2 } },
    { level: 2, attempt: 1, purchases: [{ after: budget }], end: { result: 'won', continued: true } },
    { level: 3, attempt: 1, boosters: ['undo'], earned: 20, end: { result: 'won', moves: 4 } },
  ]);

  execute(editor.folder, 'import', saved, '--into', 'runs/phone');
  const sql = (query: string) =>
    JSON.parse(execute(editor.folder, 'sql', 'runs/phone/run.sqlite', query, '--json')).rows;
  expect(
    sql(`SELECT source, ab_group, name, attempt_no, won, continued, moves
         FROM attempts JOIN levels USING (level) JOIN players USING (player_id) ORDER BY level, attempt_no`),
  ).toEqual([
    ['human', arm, MARKUP, 1, 0, 0, 1],
    ['human', arm, MARKUP, 2, 1, 0, 2],
    ['human', arm, BUD.name, 1, 1, 1, attemptsOf(results.events)[2].moves.length],
    ['human', arm, PAIR.name, 1, 1, 0, 4],
  ]);
});

test('without storage the tester is warned, and can give up, save early and stop', async ({
  editor,
  browser,
}) => {
  const file = makeFile(editor, LEVELS, 'collapse', 'balance');
  const { page, press, still, lost, save, faults, context } = await openAsTester(browser, file, {
    viewport: { width: 1280, height: 720 },
    prepare: () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
  });
  await expect(page.getByRole('alert')).toContainText('cannot keep your progress');
  await press('Start');
  await press('Play');
  await still();
  for (const key of '2233') await page.keyboard.press(key);
  await expect(lost).toBeVisible();
  await expectSound(page, 'desktop-lost');
  await press('Give up');
  await expectSound(page, 'desktop-give-up');
  await press('It is too hard');
  await press('Play');
  await press('Menu');
  const early = await save(join(editor.folder, '..', 'early.json'));
  await press('End the playtest');
  await press('End it now');
  await press('Done');
  const { events } = await save(join(editor.folder, '..', 'late.json'));
  expect(events.slice(0, early.events.length)).toEqual(early.events);
  expect(events.map(({ type }) => type).slice(2)).toEqual([
    ...['level_start', 'move', 'move', 'out_of_moves', 'level_end', 'level_skip'],
    ...['level_start', 'playtest_end', 'questionnaire'],
  ]);
  expect(faults).toEqual([]);
  await context.close();
});

test('the editor exports chosen levels and questions, and a second tab takes over', async ({
  editor,
  browser,
}) => {
  await editor.open({ ...LEVELS, 'collapse/short.json': { ...ROOF, name: 'Too short', moves: 1 } });
  await expect(editor.canvas).toBeVisible();
  await editor.button('Export').click();
  await editor.page.getByRole('menuitem', { name: 'Playtest file for testers' }).click();
  const dialog = editor.page.getByRole('dialog');
  await dialog.getByRole('checkbox', { name: 'Balance' }).check();
  await editor.button('Export 3 levels').click();
  await expect(dialog.getByRole('alert')).toContainText('“Too short” has an error');
  await dialog.getByRole('checkbox', { name: 'Collapse' }).uncheck();
  await dialog.getByRole('textbox', { name: 'Title that testers see' }).fill(MARKUP);
  await dialog.getByRole('textbox', { name: 'Question 1', exact: true }).fill(FORMULA);
  await editor.button('Remove question 2').click();
  if (process.env.SHOTS) await editor.page.screenshot({ path: `${process.env.SHOTS}/dialog.png` });
  const download = editor.page.waitForEvent('download');
  await editor.button('Export 1 level').click();
  const file = join(editor.folder, '..', 'playtest.html');
  await (await download).saveAs(file);

  const { page, press, context, address, faults } = await openAsTester(browser, file);
  await expect(page).toHaveTitle(MARKUP);
  await expect(page.getByText('There is 1 level to play, then 6 short questions.')).toBeVisible();
  await press('Start');
  await press('Play');
  await expect(page.getByRole('heading', { name: 'Pair' })).toBeVisible();
  const second = await context.newPage();
  await second.goto(address);
  await expect(second.getByRole('heading', { name: 'Pair' })).toBeVisible();
  await press('Continue here');
  await expect(second.getByRole('heading', { name: 'Open in another tab' })).toBeVisible();
  await press('Menu');
  await press('End the playtest');
  await press('End it now');
  await expect(page.getByRole('group', { name: FORMULA })).toBeVisible();
  expect(faults).toEqual([]);
  await context.close();
});

test("a workspace's own game plays under a director, from the same file by command or by dialog", async ({
  editor,
  browser,
}) => {
  for (const path of ['games/blocks.ts', 'blocks/open-field.json', 'directors/random.json'])
    cpSync(join('levels', path), join(editor.folder, path));
  const changes = [{ kind: 'director', file: 'directors/random.json' }];
  const arms = EXPERIMENT.arms.map(({ name }) => ({ name, changes }));
  const files = { 'experiments/trial.json': { ...EXPERIMENT, level: 'blocks/open-field.json', arms } };
  const file = makeFile(editor, files, 'blocks', '--trust', '--experiment', 'experiments/trial.json');

  await editor.open();
  await editor.page.getByRole('navigation', { name: 'Game' }).getByRole('button', { name: 'Blocks' }).click();
  await editor.button('Trust this workspace').click();
  await expect(editor.canvas).toBeVisible();
  await editor.button('Export').click();
  await editor.page.getByRole('menuitem', { name: 'Playtest file for testers' }).click();
  await editor.page.getByRole('combobox', { name: 'Experiment' }).selectOption(EXPERIMENT.name);
  const download = editor.page.waitForEvent('download');
  await editor.button('Export 1 level').click();
  const [byDialog, byCommand] = [await (await download).path(), file].map((path) =>
    readFileSync(path, 'utf8'),
  );
  expect(bundleIn(byDialog)).toEqual(bundleIn(byCommand));
  expect(byDialog === byCommand, 'the same bytes').toBe(true);

  const { page, press, save, faults, context } = await openAsTester(browser, file);
  await press('Start');
  await press('Play');
  const piece = page.getByRole('button', { name: 'Piece 1:' });
  await expect(piece).toBeVisible();
  await dragWithFinger(page, piece, page.getByRole('button', { name: 'Row 4, column 4:' }));
  await expect(piece).toBeHidden();
  await press('Menu');
  const { events } = await save(join(editor.folder, '..', 'results.json'));
  expect(attemptsOf(events)).toMatchObject([
    { moves: [expect.any(Number)], knobs: { difficulty: expect.any(Number) } },
  ]);
  expect(faults).toEqual([]);
  await context.close();
});
