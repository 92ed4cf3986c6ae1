import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';

const CRATES = readFileSync('tests/fixtures/released/games/crates.ts', 'utf8');
const APPLY = '  apply({ player, crates }, move, level) {\n';
const APPLY_LINE = CRATES.slice(0, CRATES.indexOf(APPLY)).split('\n').length;
const inApply = (code: string) => CRATES.replace(APPLY, `${APPLY}${code}\n`);

const crateFiles = {
  'games/crates.ts': CRATES,
  'crates/push.json': {
    game: 'crates',
    name: 'Push',
    floor: ['....', '...G', '....'],
    things: ['P...', '.C..', '....'],
  },
  'collapse/tower.json': collapseLevel('Tower', ['....', '....', 'RR..', 'RRBB']),
};

async function showGame({ page }: Editor, title: string) {
  await page.getByRole('navigation', { name: 'Game' }).getByRole('button', { name: title }).click();
}

async function trust(editor: Editor, title: string) {
  await showGame(editor, title);
  await editor.button('Trust this workspace').click();
  await expect(editor.canvas).toBeVisible();
}

test('trust a workspace, paint and play a level, then change the game file and see its reports go stale', async ({
  editor,
  page,
}) => {
  for (const folder of ['games', 'blocks'])
    cpSync(join('levels', folder), join(editor.folder, folder), { recursive: true });
  const modules: string[] = [];
  page
    .context()
    .on('request', (request) => request.url().includes('/api/games/') && modules.push(request.url()));
  await editor.open({ 'collapse/tower.json': crateFiles['collapse/tower.json'] });
  const marks = (name: string) => editor.library.getByRole('img', { name });

  await showGame(editor, 'Collapse');
  await expect(editor.headline).toContainText('win');
  await showGame(editor, 'Blocks');
  await expect(marks('Skipped').first()).toBeVisible();
  expect(modules).toEqual([]);
  await editor.button('Trust this workspace').click();
  await expect(editor.status('Status')).toHaveText('Ready to ship');

  await editor.press('n');
  await editor.dialog.getByRole('textbox').fill('Gap');
  await editor.press('Enter');
  await expect(editor.field('Name')).toHaveValue('Gap');
  await editor.drag([
    [0, 7],
    [7, 7],
  ]);
  await expect(page.getByText('A line starts full')).toBeVisible();
  await editor.click([7, 7], { button: 'right' });
  await editor.field('Lines').fill('1');
  await editor.field('Shapes').fill('12');
  const saved = await editor.savedLevel('blocks/gap.json');
  expect(saved).toMatchObject({ game: 'blocks', goal: 1, shapes: 12, report: { runs: 1000 } });
  expect(saved.board[7]).toBe('RRRRRRR.');

  // The deal is random, so the test plays the hints: the first by dragging, the rest by clicks.
  await editor.button('Play').click();
  const phone = page.locator('.phone');
  const left = phone.getByRole('img', { name: /moves? left/ });
  for (
    let made = 0;
    made < 3 &&
    (await phone
      .getByRole('group', { name: 'Cells' })
      .or(editor.status('Level won'))
      .getAttribute('role')) === 'group';
    made++
  ) {
    await editor.press('h');
    await expect(editor.status('Hint')).toContainText('Piece');
    const [slot, row, column] = (await editor.status('Hint').innerText()).match(/\d+/g)!.map(Number);
    const piece = phone.getByRole('button', { name: `Piece ${slot}:` });
    const cell = phone.getByRole('button', { name: `Row ${row}, column ${column}:` });
    if (made === 0) await piece.dragTo(cell);
    else for (const part of [piece, cell]) await part.click();
    await expect(left).toHaveAccessibleName(`${11 - made} moves left`);
  }
  await editor.press('Escape');

  await expect(marks('Report is stale')).toHaveCount(0);
  editor.write(
    'games/blocks.ts',
    editor
      .text('games/blocks.ts')
      .replace("title: 'Blocks'", "title: 'Bricks'")
      .replace('help: 0.25', 'help: 0.5'),
  );
  await expect(editor.notices).toContainText('games/blocks.ts has been reloaded');
  await expect(editor.status('Status')).toHaveText('Report is stale');
  await expect(marks('Ready to ship')).toHaveCount(0);
  await expect(marks('Report is stale').nth(5)).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Game' })).toContainText('Bricks');
  expect(modules.length).toBeGreaterThan(0);
});

test('a keyboard game is solved and played, however fast the keys come', async ({ editor }) => {
  await editor.page.emulateMedia({ reducedMotion: 'no-preference' });
  await editor.open(crateFiles);
  await trust(editor, 'Crates');
  await expect(editor.headline).toHaveText('Won in 3 moves, 1 way');
  await editor.button('Play').click();
  await expect(editor.button('Down arrow key')).toBeVisible();
  // The first two lead off the board, and are dropped.
  await editor.press('ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowRight');
  await expect(editor.status('Level won')).toContainText('In 3 moves');
});

test('a syntax error, a throw and an endless loop each give a message, and the draft and the editor live on', async ({
  editor,
  page,
}) => {
  await editor.open(crateFiles);
  await trust(editor, 'Crates');
  await editor.click([3, 0]);
  const banner = page.getByRole('alert', { name: 'Game file' });

  editor.write('games/crates.ts', inApply('const = 1;'));
  await expect(banner).toContainText(`games/crates.ts, line ${APPLY_LINE + 1}:`);
  await editor.click([3, 2]);

  editor.write('games/crates.ts', inApply("throw new Error('Oh');"));
  await expect(page.getByRole('region', { name: 'Live check' })).toContainText(
    `line ${APPLY_LINE + 1}, in apply(): Oh.`,
  );

  editor.write('games/crates.ts', inApply('for (;;);'));
  await expect(banner).toContainText('apply() did not finish', { timeout: 20_000 });
  await showGame(editor, 'Collapse');
  await editor.click([3, 2]);
  await expect(editor.headline).toHaveAttribute('aria-busy', 'false');
  await editor.press('Ctrl+z');

  // The draft also outlasts a restart during which the file does not load at all.
  editor.write('games/crates.ts', 'export default {');
  await editor.kill();
  page.on('dialog', (dialog) => void dialog.accept());
  await editor.open();
  await showGame(editor, 'Crates');
  await expect(page.getByRole('heading', { name: 'This game’s file has a fault' })).toBeVisible();
  editor.write('games/crates.ts', CRATES);
  await expect(editor.headline).toHaveText('Won in 3 moves, 1 way');
  expect((await editor.savedLevel('crates/push.json')).floor).toEqual(['...#', '...G', '...#']);
});
