import { ROW } from '../../renderer/games/balance/layout';
import vectors from '../fixtures/balance-vectors.json' with { type: 'json' };
import { dragPiece, played, thingAt } from './balancePlay';
import type { Editor } from './editor';
import { expect, test } from './fixture';

const FILE = 'a.json';
const vector = (name: string) => ({ [FILE]: vectors.cases.find((one) => one.name === name)!.level });

/** A point just under a position, in the terms of `Editor.click`. Row 0 is the top arm. */
const at = (x: number, row = 0): [number, number] => [x - 0.5, row * ROW - 0.3];
const fact = ({ page }: Editor, name: string) =>
  page.locator('.facts > div', { hasText: name }).getByRole('definition');
const findings = ({ page }: Editor) => page.getByRole('list', { name: 'Findings' });

test('a hook and a lighter piece open up four-hooks, which is then won by dragging and saved', async ({
  editor,
  page,
}) => {
  await editor.open(vector('four-hooks'));
  await expect(fact(editor, 'Safe orders')).toHaveText('4 of 24');
  await editor.click(at(1));
  await editor.button('Piece 1: hidden white 4').click();
  await editor.button('Lower the weight').click();
  await expect(fact(editor, 'Safe orders')).toHaveText('16 of 24');
  await expect(editor.headline).toHaveText('6 of 120 placements balance');

  await editor.press('p');
  for (const [piece, hook] of [
    [0, -2],
    [1, 3],
    [2, -1],
    [3, 1],
  ])
    await dragPiece(page, piece, 'root', hook);
  await expect(editor.status('Level won')).toBeVisible();
  await editor.button('Must solve').click();
  await expect(editor.button('Kept')).toBeDisabled();
  await editor.press('Escape');

  const saved = await editor.savedLevel(FILE);
  expect(saved.arm).toEqual({ hooks: [-3, -2, -1, 1, 3] });
  expect(saved.tray.map(({ weight }) => weight)).toEqual([3, 2, 2, 2]);
  expect(saved.checks).toMatchObject([
    { kind: 'order', steps: [{ piece: 0, arm: 'root', hook: -2 }, {}, {}, {}] },
  ]);
  expect(Math.abs(saved.report.mixedRate - 0.82)).toBeLessThan(0.05);
});

test('a slip kept in the playtest is protected, and an edit that breaks it says so', async ({
  editor,
  page,
}) => {
  await editor.open(vector('five-hooks'));
  await editor.press('p');
  await dragPiece(page, 2, 'root', 1);
  await expect(editor.button('Must slip')).toBeDisabled();
  await dragPiece(page, 3, 'root', 3);
  await editor.button('Must slip').click();
  await editor.press('Escape');
  const lessons = page.getByRole('region', { name: 'Lesson checks' });
  await lessons.getByLabel('A hidden piece can be weighed').check();
  await expect(lessons.getByRole('img', { name: 'Holds' })).toHaveCount(2);

  await editor.field('Slip threshold').fill('8');
  await editor.press('Enter');
  await expect(editor.status('Status')).toHaveText('Has errors');
  await expect(
    lessons
      .getByRole('listitem')
      .filter({ hasText: 'Must slip, 2 steps' })
      .getByRole('img', { name: 'Broken' }),
  ).toBeVisible();
  await editor.press('Ctrl+z');
  await expect(findings(editor)).toBeHidden();
});

test('locks, fixed weights, wind and sub-arms are placed on the canvas, one undo step each', async ({
  editor,
  page,
}) => {
  await editor.open(vector('four-hooks'));
  await editor.press('l');
  await editor.click(at(-3));
  await editor.press('5');
  await editor.click(at(-2));
  await editor.click(at(-1), { button: 'right' });

  await editor.button('Sub-arm').hover();
  await page.mouse.down();
  await page.mouse.move(...(await editor.centre(at(2))), { steps: 5 });
  await page.mouse.up();
  // Escape drops a drag; the second one goes through.
  await editor.hold([at(2, 1), at(1)]);
  await editor.press('Escape');
  await page.mouse.up();
  await editor.drag([at(2, 1), at(3)]);
  await editor.button('Lower the wind').click();

  expect((await editor.savedLevel(FILE)).arm).toEqual({
    hooks: [-3, -2, 2, 3],
    locked: [-3],
    fixed: [{ hook: -2, weight: 5 }],
    arms: [{ hook: 3, hooks: [-2, -1, 1, 2], wind: -1 }],
  });
  await editor.press(...Array(5).fill('Ctrl+z'));
  await expect(editor.button('Undo lock hook')).toBeEnabled();
});

test('a mobile can be built from the keyboard alone', async ({ editor }) => {
  await editor.open(vector('four-hooks'));
  await expect(editor.canvas).toBeFocused();
  await editor.press('ArrowRight', 'ArrowRight', 'a', 'Enter', 'ArrowDown', 'Delete', '+', 'Shift+ArrowLeft');
  await expect(editor.status('Cursor')).toHaveText('The arm at −1: pivot');
  await editor.press('x');
  expect((await editor.savedLevel(FILE)).arm).toEqual({
    hooks: [-3, -1, 1, 2, 3],
    arms: [{ hook: 1, hooks: [-2, 1, 2], wind: -1 }],
  });
});

test('the tray, loose arms and cards are edited without JSON', async ({ editor, page }) => {
  await editor.open(vector('torque-at-threshold'));
  await editor.button('Add a piece').click();
  await editor.button('Make it cobalt').click();
  await editor.button('Hidden weight').click();
  await editor.button(/^Piece 3/).dragTo(editor.button(/^Piece 1/));
  await editor.button('Raise the decoys').click();
  await editor.button('Add a loose arm').click();
  await page.getByRole('group', { name: 'Loose arm 1' }).getByRole('button', { name: 'Hook at +3' }).click();
  await editor.button('Add a rule card').click();
  await editor.button('Card 1: Cobalt only on the left').click();
  await page.getByLabel('Only at distance 2').check();
  await editor.dialog.getByRole('button', { name: 'Make it red' }).click();
  await expect(findings(editor)).toContainText(/red/i);
  await editor.press('Escape');
  const saved = await editor.savedLevel(FILE);
  expect(saved).toMatchObject({
    tray: [{ weight: 1, color: 'cobalt', hidden: true }, { weight: 3 }, { weight: 2 }],
    decoys: 1,
    looseArms: [{ hooks: [-1, 1, 3] }],
  });
  expect(saved.cards).toEqual([{ kind: 'distance', color: 'red', distance: 2 }]);
});

test('arrangements are browsed and stepped through, and the bots play with the preview on and off', async ({
  editor,
  page,
}) => {
  await editor.open(vector('sub-arm'));
  await editor.button('Show arrangements').click();
  const bar = page.getByRole('group', { name: 'Arrangements' });
  await expect(bar).toContainText('1 of 2');
  await expect(bar).toContainText('Step 3 of 3');
  const picture = () =>
    editor.canvas.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await editor.frames();
  const first = await picture();
  await editor.button('Next arrangement').click();
  await expect.poll(picture).not.toBe(first);
  await editor.button('Previous step').click();
  await expect(editor.status('Step')).toContainText(/The white \d goes to [+−]\d on the/);

  const mixed = page.getByRole('region', { name: 'Preview on and off' }).getByRole('row', { name: /Mixed/ });
  await expect(mixed).not.toContainText('…');
  const [, slipsOn, , slipsOff] = (await mixed.getByRole('cell').allTextContents()).map(parseFloat);
  expect(slipsOff).toBeGreaterThan(slipsOn);
  await expect(page.getByRole('region', { name: 'Difficulty score' }).getByRole('listitem')).toHaveCount(2);
  await editor.press('h');
  await expect(page.getByRole('group', { name: 'Heatmap legend' })).toContainText(/[\d,]+ slips/);
});

test('a level too large to search is never called unsolvable', async ({ editor, page }) => {
  await editor.open(vector('too-many-placements'));
  await editor.press('s');
  const bar = page.getByRole('group', { name: 'Arrangements' });
  await expect(bar).toContainText('too large to search');
  await editor.press('Escape');
  await expect(bar).toBeHidden();

  await editor.press('p');
  await editor.button('Shortest win').click();
  await expect(page.getByRole('group', { name: 'Watch' })).toContainText('too large to search');
  await editor.press('h');
  await expect(editor.status('Hint')).toContainText('The best bot would play');
});

test('the keyboard keeps its place in the tray and in the playtest', async ({ editor, page }) => {
  await editor.open(vector('four-hooks'));
  await editor.button('Piece 1: hidden white 4').focus();
  await editor.press('2');
  await expect(editor.button('Piece 1: hidden white 2')).toBeFocused();
  await expect(editor.field('Weight to fix')).toHaveValue('1');

  await editor.button('Add a loose arm').focus();
  await editor.press('Enter', 'Enter');
  await expect(page.getByRole('group', { name: 'Loose arm 2' }).getByRole('button').first()).toBeFocused();
  await editor.button('Remove loose arm 2').press('Enter');
  await expect(editor.button('Add a loose arm')).toBeFocused();
  await editor.press('Enter', 'p');

  await expect(thingAt(page, 'piece', 0)).toBeEnabled();
  await editor.press('Enter');
  await expect(thingAt(page, 'piece', 0)).toBeFocused();
  await expect(thingAt(page, 'piece', 0)).toHaveAttribute('aria-pressed', 'false');
  for (const loose of [0, 1]) {
    await thingAt(page, 'loose', loose).press('Enter');
    await played(page, () => editor.press('Enter'));
    await expect(thingAt(page, 'piece', 0)).toBeFocused();
  }
});

test('a refusal goes when another level opens, and no slips is said in words', async ({ editor, page }) => {
  const steady = { slipThreshold: 30, arm: { hooks: [-1, 1] }, tray: [{ weight: 1 }, { weight: 1 }] };
  await editor.open({
    [FILE]: { ...steady, looseArms: [{ hooks: [1] }] },
    'b.json': { ...steady, name: 'Steady' },
  });
  await editor.button('Hook at +1').click();
  await expect(editor.notices).toContainText('An arm needs at least one hook.');
  await editor.row('Steady').click();
  await expect(editor.notices.getByText('An arm needs')).toBeHidden({ timeout: 2000 });
  await expect(page.getByRole('region', { name: 'Slips per hook' })).toContainText('The bots never slipped.');
});
