import { blankRows, collapseLevel, expect, test } from './fixture';

const FILE = 'a.json';
const level = (rows = blankRows(5, 4), more = {}) => ({ [FILE]: collapseLevel('A', rows, more) });

test('brush, line, rectangle, fill and right-button erase', async ({ editor }) => {
  await editor.open(level());
  await editor.press('u');
  await editor.drag([
    [0, 3],
    [4, 0],
    [1, 2],
  ]);
  await editor.press('l', '2');
  await editor.drag([
    [0, 0],
    [4, 0],
  ]);
  await editor.press('f', '3');
  await editor.click([4, 3]);
  await editor.press('b');
  await editor.drag(
    [
      [3, 1],
      [3, 3],
    ],
    { button: 'right' },
  );
  await editor.press('e');
  await editor.click([0, 0]);
  expect((await editor.savedLevel(FILE)).rows).toEqual(['.BBBB', 'YYY.Y', 'RRY.Y', 'RRY.Y']);
});

test('Shift-click draws a line from the last cell, and Shift-drag a rectangle', async ({ editor }) => {
  await editor.open(level());
  await editor.click([0, 0], { key: 'Shift' });
  await editor.click([3, 3], { key: 'Shift' });
  await editor.press(']');
  await editor.drag(
    [
      [3, 0],
      [4, 1],
    ],
    { key: 'Shift' },
  );
  expect((await editor.savedLevel(FILE)).rows).toEqual(['R..BB', '.R.BB', '..R..', '...R.']);
});

test('kinds sit on plain blocks, go with them, and are picked with them', async ({ editor }) => {
  await editor.open(level(['.....', 'RBYP.']));
  await editor.press('7');
  await editor.drag([
    [0, 1],
    [4, 1],
  ]);
  await editor.press('Shift+L', 'e');
  await editor.click([0, 1]);
  await editor.click([1, 1], { key: 'Alt' });
  await editor.click([4, 1]);
  await editor.hover([0, 0]);
  await editor.press('i');
  await expect(editor.button('Eraser')).toHaveAttribute('aria-pressed', 'true');
  expect(await editor.savedLevel(FILE)).toMatchObject({
    rows: ['.....', '.BYPB'],
    kinds: ['.....', '.SS.S'],
  });
});

test('symmetry previews the mirrored cell, and mirrors a stroke in one undo step', async ({ editor }) => {
  await editor.open(level());
  const empty = await editor.colorAt(0.2, 0.5);
  await editor.press('s');
  await editor.hover([0, 0]);
  expect(await editor.colorAt(0.2, 0.5)).not.toBe(empty);
  expect(await editor.colorAt(4.2, 0.5)).toBe(await editor.colorAt(0.2, 0.5));
  await expect(editor.savedState).toHaveText('Saved');

  await editor.press('s', 's');
  await editor.drag([
    [0, 0],
    [2, 1],
  ]);
  expect((await editor.savedLevel(FILE)).rows).toEqual(['R...R', '.RRR.', '.RRR.', 'R...R']);
  await editor.press('Ctrl+z');
  expect((await editor.savedLevel(FILE)).rows).toEqual(blankRows(5, 4));
});

test('a selection moves, limits painting, flips and clears', async ({ editor }) => {
  await editor.open(level(['RB...', '.....', '...Y.'], { kinds: ['S....', '.....', '.....'] }));
  await editor.press('m');
  await editor.drag([
    [0, 0],
    [1, 0],
  ]);
  await editor.drag([
    [0, 0],
    [1, 1],
  ]);
  // Across the yellow block and back, which must leave it there.
  await editor.press('ArrowRight', 'ArrowDown', 'ArrowUp', 'x');
  expect(await editor.savedLevel(FILE)).toMatchObject({
    rows: ['.....', '..BR.', '...Y.'],
    kinds: ['.....', '...S.', '.....'],
  });
  await editor.press('Delete', '3');
  await editor.drag([
    [0, 1],
    [2, 1],
  ]);
  expect((await editor.savedLevel(FILE)).rows).toEqual(['.....', '..Y..', '...Y.']);
});

test('copy and paste go through the clipboard, between levels', async ({ editor, page }) => {
  await editor.open({
    ...level(['RB', 'Y.'], { kinds: ['.A', '..'] }),
    'b.json': collapseLevel('B', blankRows(3, 3)),
  });
  await editor.press('Ctrl+a', 'Ctrl+x');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('RB\nY.\n\n.A\n..');
  expect((await editor.savedLevel(FILE)).rows).toEqual(['..', '..']);
  await editor.press('PageDown', 'Ctrl+v', 'y');
  await editor.click([1, 1]);
  expect(await editor.savedLevel('b.json')).toMatchObject({
    rows: ['...', '.Y.', '.RB'],
    kinds: ['...', '...', '..A'],
  });

  await page.evaluate(() => navigator.clipboard.writeText('RB\nRXR'));
  await editor.press('Ctrl+v');
  await expect(editor.notices).toContainText('Row 2, column 2 of the pasted text is “X”');
});

test('Escape closes a dialog, cancels a stroke, drops the paste and deselects, in that order', async ({
  editor,
}) => {
  await editor.open(level(['R....', '.....']));
  const cursor = editor.status('Cursor');
  await editor.press('Ctrl+a', '?');
  await expect(editor.dialog).toContainText('Flip left-right');
  await editor.press('Escape');
  await expect(editor.dialog).toBeHidden();
  await editor.hold([
    [1, 1],
    [3, 1],
  ]);
  await expect(editor.savedState).toHaveText('Unsaved changes');
  await editor.press('Escape');
  await editor.hover([4, 1]);
  await editor.page.mouse.up();
  await expect(editor.savedState).toHaveText('Saved');
  await expect(cursor).toContainText('5 × 2 selected');
  await editor.press('Ctrl+c', 'Escape');
  await expect(cursor).not.toContainText('selected');
  await editor.press('Ctrl+v');
  await expect(cursor).toContainText('place the paste');
  await editor.press('Escape');
  await expect(cursor).not.toContainText('place the paste');
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a level can be painted from the keyboard alone', async ({ editor }) => {
  await editor.open(level(blankRows(4, 3)));
  await editor.press('ArrowUp', 'Enter', 'ArrowRight', 'u', '2', 'Enter', 'ArrowRight', 'ArrowUp', 'Enter');
  await editor.press('Shift+ArrowDown', 'ArrowRight');
  expect((await editor.savedLevel(FILE)).rows).toEqual(['....', '.B.B', 'RB.B']);
});

test('the grid grows at three edges, and a shrink says what it drops', async ({ editor }) => {
  await editor.open(level(['RB', 'YY'], { kinds: ['S.', '..'] }));
  await expect(editor.button('Add a row at the bottom')).toHaveCount(0);
  for (const edge of ['column at the left', 'column at the right', 'row at the top'])
    await editor.button(`Add a ${edge}`).click();
  expect(await editor.savedLevel(FILE)).toMatchObject({
    rows: ['....', '.RB.', '.YY.'],
    kinds: ['....', '.S..', '....'],
  });
  await editor.field('Height').fill('1');
  await editor.press('Enter');
  await expect(editor.notices).toContainText(
    'Resizing dropped 2 cells. Blocks: 1 red, 1 blue. Kinds: 1 steel.',
  );
  await editor.notices.getByRole('button', { name: 'Undo' }).click();
  await expect(editor.savedState).toHaveText('Saved');
});

test('zoom keeps the point under the pointer, and panning cannot lose the level', async ({
  editor,
  page,
}) => {
  await editor.open(level());
  const fitted = await editor.view();
  const before = await editor.centre([1, 1]);
  await editor.hover([1, 1]);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(async () => (await editor.view()).scale).toBeGreaterThan(fitted.scale);
  (await editor.centre([1, 1])).forEach((at, axis) => expect(Math.abs(at - before[axis])).toBeLessThan(2));

  const zoomed = await editor.view();
  await editor.drag(
    [
      [1, 1],
      [2, 1],
    ],
    { key: 'Space' },
  );
  expect((await editor.view()).x).toBeCloseTo(zoomed.x + zoomed.scale, -1);
  await page.mouse.wheel(-50_000, 0);
  const frame = (await editor.canvas.boundingBox())!;
  await expect.poll(async () => (await editor.view()).x).toBeGreaterThan(frame.x + frame.width / 2);
  expect((await editor.view()).x).toBeLessThan(frame.x + frame.width - zoomed.scale / 2);

  await editor.press('Ctrl+-', 'Ctrl+0');
  expect(await editor.view()).toEqual(fitted);
  await expect(editor.savedState).toHaveText('Saved');
});

test('the command palette finds actions and levels, ignoring case and accents', async ({ editor, page }) => {
  await editor.open({ ...level(['RB.']), 'b.json': collapseLevel('Émile’s Tower', ['R']) });
  await editor.command('mirror LEFT');
  await expect(editor.button('Undo mirror left to right')).toBeEnabled();
  await editor.command('emile');
  await expect(editor.field('Name')).toHaveValue('Émile’s Tower');
  await page.getByRole('button', { name: /Menu of the workspace/ }).click();
  await page.getByRole('menuitem', { name: 'File' }).click();
  await page.getByRole('menuitem', { name: 'Save all' }).click();
  await editor.button('Save as work in progress').click();
  await expect.poll(() => editor.json(FILE).rows).toEqual(['RBR']);
});
