import vectors from '../fixtures/collapse-vectors.json' with { type: 'json' };
import { collapseLevel, expect, test } from './fixture';

const FILE = 'a.json';
const vector = (name: string) => ({ [FILE]: vectors.cases.find((one) => one.name === name)!.level });

test('the panel shows the solver’s figures and the bots’ exact results', async ({ editor, page }) => {
  await editor.open(vector('queue-swap-before'));
  const panel = page.getByRole('region', { name: 'Live check' });
  await expect(editor.headline).toHaveText('2 of 27 orders win');
  await expect(panel).toContainText(/Shortest win3 moves.*Greedy playLoses4 left.*Myopic playLoses1 left/);
  await expect(panel.getByRole('region', { name: 'First moves' }).getByRole('listitem')).toHaveCount(3);
  await expect(panel).toContainText('Simulated by bots, not people: 1,000 runs each.');
  await editor.save();
  const expected = vectors.bots.find((one) => one.case === 'queue-swap-before')!;
  expect(editor.json(FILE).report).toMatchObject({ profiles: expected.profiles, heatmap: expected.heatmap });
  await expect(panel.getByRole('row', { name: /Looks 1 ahead/ })).toContainText('8%');

  const block = await editor.colorAt(6.15, 3.3);
  await editor.press('h');
  await expect(page.getByRole('group', { name: 'Heatmap legend' })).toContainText('8,355 lost attempts');
  expect(await editor.colorAt(6.15, 3.3)).not.toBe(block);
});

test('an edit makes the report stale, a name does not, and undo makes it fresh', async ({ editor }) => {
  await editor.open({ [FILE]: collapseLevel('A', ['RBY..']) });
  const status = editor.status('Status');
  await editor.save();
  await editor.field('Name').fill('Renamed');
  await expect(editor.row('Renamed').getByRole('img', { name: 'Ready to ship' })).toBeVisible();
  await editor.click([3, 0]);
  await expect(status).toHaveText('Report is stale');
  await editor.press('Ctrl+z');
  await expect(status).toHaveText('Ready to ship');
  await editor.field('Bot target').fill('50');
  await editor.press('Enter');
  await expect(status).toHaveText('Needs attention');
});

test('loose blocks are outlined, and a button or a finding lights its place', async ({ editor, page }) => {
  const buttons = [
    { color: 'R', count: 1 },
    { color: 'B', count: 1 },
  ];
  await editor.open({ [FILE]: collapseLevel('A', ['..B', '...', 'RR.'], { buttons }) });
  const brightness = () =>
    Promise.all(
      [
        [0.2, 2.7],
        [1.2, 2.7],
        [2.2, 0.7],
      ].map(([x, y]) => editor.colorAt(x, y)),
    );
  const [red, , blue] = await brightness();
  expect(await editor.colorAt(2.5, 1)).toBe('f0140a');
  const undimmed = async () => (await brightness()).map((color) => color === red || color === blue);
  await editor.button('Button 1: Red 1, on screen').hover();
  await expect.poll(undimmed).toEqual([true, false, false]);
  await page.getByText('Loose blocks').hover();
  await expect.poll(undimmed).toEqual([false, false, true]);
});

test('the tree of move orders unfolds, and shows each position on the canvas', async ({ editor, page }) => {
  await editor.open({ [FILE]: collapseLevel('A', ['RBY']) });
  const tree = page.getByRole('region', { name: 'Move orders' });
  const red = await editor.colorAt(0.2, 0.7);
  await tree.getByRole('button', { name: 'Red 1 2 left 2 of 2 win' }).click();
  await tree.getByRole('button', { name: 'Blue 1 1 left 1 of 1 win' }).click();
  await expect(tree.getByRole('button', { name: 'Yellow 1 0 left Wins' })).toBeVisible();
  await expect(page.getByText('After Red 1 → Blue 1: 1 block left')).toBeVisible();
  expect(await editor.colorAt(0.2, 0.7)).not.toBe(red);
  await editor.hover([2, 0]);
  expect(await editor.colorAt(0.2, 0.7)).toBe(red);
});

test('a reference adds a difference column, hidden with a reason when the seed differs', async ({
  editor,
  page,
}) => {
  await editor.open(vector('queue-swap-before'));
  await editor.button('Set reference').click();
  await editor.button(/Button 4/).click();
  await editor.press('Shift+ArrowRight');
  const row = page.getByRole('row', { name: /Looks 2 ahead/ });
  await expect(row).toContainText('+93.5');
  await editor.button('Bot settings').click();
  await editor.field('Seed').fill('7');
  await editor.press('Enter');
  await expect(page.getByText('The reference is hidden: it has seed 1234, not 7.')).toBeVisible();
  await expect(row).not.toContainText('+');
});

test('crashed workers are replaced', async ({ editor, page }) => {
  await editor.open({ [FILE]: collapseLevel('A', ['RBY.']) });
  await expect(editor.headline).toHaveText('6 of 6 orders win');
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      // The next call is never answered, and takes the worker down.
      self.postMessage = () => {};
      addEventListener('message', () => reportError(new Error('crash')));
    });
  }
  await editor.field('Moves').fill('2');
  await editor.press('Enter');
  await expect(editor.headline).toContainText('No order wins');
  await expect(page.getByRole('row', { name: /Clear rate/ })).toContainText('0% ±');
});

test('the playtest leaves draft, selection and history alone, and ignores editing keys', async ({
  editor,
  page,
}) => {
  await editor.open({ [FILE]: collapseLevel('A', ['RBY.']) });
  await editor.click([3, 0]);
  await editor.press('Ctrl+a', 'p');
  await expect(
    page.getByRole('region', { name: 'Playtest' }).getByRole('button', { name: 'Red 2' }),
  ).toBeVisible();
  await editor.press('Delete', 'x', 'e', 'r', 'n', 'Ctrl+z', 'Escape');
  await expect(editor.status('Cursor')).toContainText('4 × 1 selected');
  await expect(editor.button('Brush')).toHaveAttribute('aria-pressed', 'true');
  await expect(editor.button('Undo paint')).toBeEnabled();
  expect((await editor.savedLevel(FILE)).rows).toEqual(['RBYR']);
});
