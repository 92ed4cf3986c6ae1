import type { Editor } from './editor';
import { expect, test } from './fixture';

const BUD = {
  format: 1,
  game: 'mosaic',
  name: 'Bud',
  moves: 40,
  spawnColors: [2, 3],
  rows: ['.....', '.MSM.', '.SMS.', '.....'],
  rules: { tools: false },
};

/** Plays a level from a fixed seed, so that the same tiles fall in every run of a test. */
async function play(editor: Editor, changes: object = {}, reducedMotion: 'reduce' | null = 'reduce') {
  const { page } = editor;
  await page.emulateMedia({ reducedMotion });
  await editor.open({ 'mosaic/bud.json': { ...BUD, ...changes } });
  await page.evaluate(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    Object.assign(crypto, {
      getRandomValues: (into: Uint32Array<ArrayBuffer>) => (into.length === 1 ? into.fill(7) : draw(into)),
    });
  });
  await expect(editor.canvas).toBeVisible();
  await editor.press('Ctrl+Enter');
  const region = page.getByRole('region', { name: 'Playtest', exact: true });
  const moves = region.getByRole('list', { name: 'Moves' }).getByRole('listitem');
  const cell = (name: RegExp) => region.getByRole('gridcell', { name }).first();
  const still = () => expect(region.locator('[aria-busy=false]')).toBeVisible();
  await still();
  return {
    region,
    moves,
    cell,
    still,
    won: editor.status('Level won'),
    lost: editor.status('Level lost'),
    tip: editor.status('Tip'),
    count: (name: string) => region.getByRole('img', { name, exact: true }),
    picture: () => region.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
    async tap(name: RegExp) {
      const before = await moves.count();
      await cell(name).click();
      await expect(moves).toHaveCount(before + 1);
      await still();
    },
  };
}

test('following the hints paints the pattern and wins', async ({ editor }) => {
  const { tap, won, count, cell, moves, still } = await play(editor, {}, null);
  await expect(count('0 of 6 painted')).toBeVisible();
  await editor.button('Hint').click();
  await expect(cell(/Hinted/)).toBeVisible();
  await editor.press('Enter');
  await expect(moves).toHaveCount(2);
  await still();
  while (!(await won.isVisible())) {
    await editor.press('h');
    await tap(/Hinted/);
  }
  await expect(won).toContainText('6 targets in');
  await expect(count('6 of 6 painted')).toBeVisible();
});

test('hovering says what a tap paints, and the loss counts the rest', async ({ editor }) => {
  const { region, cell, tap, lost, picture } = await play(editor, { moves: 1 });
  await editor.frames();
  const plain = await picture();
  await cell(/paints \d/).hover();
  await expect.poll(picture).not.toBe(plain);
  const caption = await region.getByText(/tiles: paints \d/).innerText();
  await tap(/paints \d/);
  await expect(lost).toContainText('Out of moves');
  await expect(lost).toContainText(`${6 - Number(caption.at(-1))} target`);
});

test('a tip is shown once, whatever the number of attempts', async ({ editor }) => {
  const { tap, tip, moves, still } = await play(editor, {
    obstacles: ['.....', '.....', '.....', '1...C'],
    rules: { toolThresholds: [3, 99, 100] },
  });
  await expect(tip).toContainText('Clay.');
  await editor.button('Next tip').click();
  await expect(tip).toContainText('Cage.');
  await tap(/makes a brush/);
  await expect(tip).toContainText('Brush.');
  await editor.button('Next tip').click();
  await editor.button('Got it').click();
  await expect(tip).toBeEmpty();

  await editor.press('r');
  await expect(moves).toHaveCount(1);
  await still();
  await tap(/makes a brush/);
  await expect(tip).toBeEmpty();
});

test('the arrows move a named cursor, and Enter taps', async ({ editor }) => {
  const { cell, moves, count } = await play(editor);
  await editor.press('ArrowUp', 'ArrowUp', 'ArrowLeft');
  await expect(cell(/^Column 2, row 2: \w+ tile on an unpainted coral target/)).toBeFocused();
  await editor.press('ArrowLeft', 'ArrowLeft');
  await expect(cell(/^Column 1, row 2/)).toBeFocused();
  await editor.press('h');
  await expect(cell(/Hinted/)).toBeFocused();
  await editor.press('Enter');
  await expect(moves).toHaveCount(2);
  await expect(count('39 moves left')).toBeVisible();
});

test('a press that begins while tiles are moving plays nothing', async ({ editor }) => {
  const { page } = editor;
  await page.clock.install({ time: 0 });
  const { cell, moves, still, tap, count } = await play(editor, {}, null);
  await page.clock.pauseAt(600_000);
  await cell(/tiles:/).click();
  await expect(moves).toHaveCount(2);
  await cell(/tiles:/).click();
  await page.mouse.down();
  await page.clock.resume();
  await still();
  await page.mouse.up();

  // A stray move would be ahead of this hint in the queue.
  await editor.press('h');
  await expect(cell(/Hinted/)).toBeVisible();
  await expect(count('39 moves left')).toBeVisible();
  await tap(/Hinted/);
});

test("a bot's run is pointed out move by move, to its end", async ({ editor }) => {
  const { region, moves, won, count } = await play(editor);
  await editor.button('Bot: Focused').click();
  await expect(region.locator('.mosaic-finger')).toBeVisible();
  await expect(region.getByText(/tiles: paints/)).toBeVisible();
  await editor.press('ArrowRight');
  await expect(count('39 moves left')).toBeVisible();
  await moves.last().click();
  await expect(won).toBeVisible();
  await expect(region.locator('.mosaic-finger')).toBeHidden();
});
