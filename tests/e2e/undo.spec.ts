import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../app/cli/harness';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';
import { openAsTester } from './tester';

const CRATES = readFileSync('tests/fixtures/released/games/crates.ts', 'utf8');
const APPLY = '  apply({ player, crates }, move, level) {\n';
const FILES = {
  'games/crates.ts': `import { hook } from './lib/hook';\n${CRATES.replace(APPLY, `${APPLY}hook();\n`)}`,
  'games/lib/hook.ts': 'export function hook(): void {}',
  'crates/push.json': {
    game: 'crates',
    name: 'Push',
    floor: ['....', '...G', '....'],
    things: ['P...', '.C..', '....'],
  },
};

async function openCrates(editor: Editor) {
  await editor.open(FILES);
  await editor.page.getByRole('navigation', { name: 'Game' }).getByRole('button', { name: 'Crates' }).click();
  await editor.button('Trust this workspace').click();
  await expect(editor.headline).toContainText('3 moves');
}

test('moves are taken back and made again, and an imported file that allocates for ever is stopped', async ({
  editor,
  page,
}) => {
  await openCrates(editor);
  await editor.button('Play').click();
  const rows = page.getByRole('list', { name: 'Moves' }).getByRole('button');
  const isAt = (step: number) => expect(rows.nth(step)).toHaveAttribute('aria-current', 'true');
  await isAt(0);
  await editor.press('ArrowRight', 'ArrowRight');
  await isAt(2);
  await editor.press('Control+z');
  await isAt(1);
  await editor.button('Redo move').click();
  await isAt(2);
  await rows.first().click();
  await isAt(0);
  await editor.press('h');
  await expect(editor.status('Hint')).toContainText('Down');
  await editor.press('ArrowDown', 'ArrowRight', 'ArrowRight');
  await expect(editor.status('Level won')).toContainText('In 3 moves');
  await editor.button('Undo move').click();
  await expect(editor.status('Level won')).toBeHidden();
  await editor.press('ArrowRight');
  await expect(editor.status('Level won')).toContainText('In 3 moves');
  await editor.press('Escape');

  editor.write(
    'games/lib/hook.ts',
    'export function hook() {\n  const seen = []; for (let i = 0; i < 8; ) seen.push(new Array(64).fill(i));\n}',
  );
  await expect(page.getByText(/Look for an endless loop/).first()).toBeVisible({ timeout: 20_000 });
  editor.write('games/lib/hook.ts', FILES['games/lib/hook.ts']);
  await expect(editor.headline).toContainText('3 moves');
});

test("a tester's undo is recorded, and the results import", async ({ editor, browser }) => {
  for (const [file, content] of Object.entries(FILES)) editor.write(file, content);
  const command = (text: string) => run(editor.folder, `${text} --trust`);
  expect(command('playtest crates --out test.html').status).toBe(0);
  const tester = await openAsTester(browser, join(editor.folder, 'test.html'));
  await tester.press(/^Start/);
  await tester.press(/^Play/);
  await tester.still();
  await tester.page.keyboard.press('ArrowRight');
  await tester.press('Undo');
  await expect(tester.button('Redo')).toBeEnabled();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await tester.page.keyboard.press(key);
  await expect(tester.won).toContainText('In 3 moves');
  await expect(tester.button('Undo')).toBeDisabled();
  await tester.press(/^Finish/);
  await tester.press('Done');
  const { events } = await tester.save(join(editor.folder, 'results.json'));
  expect(events.filter(({ type }) => type === 'undo')).toMatchObject([{ moves: 0 }]);
  expect(command('import results.json --into runs/people').status).toBe(0);
  expect(
    run(editor.folder, ['sql', 'runs/people', 'select moves, undos from attempts', '--json', '--trust'])
      .stdout,
  ).toMatch(/3[^]*1/);
  expect(tester.faults).toEqual([]);
  await tester.context.close();
});

test("in a built-in game too, undo takes back a move and leaves the level's edits alone", async ({
  editor,
}) => {
  const buttons = [{ color: 'R', count: 9 }];
  await editor.open({ 'a.json': collapseLevel('Row', ['....', 'RRR.'], { moves: 1, buttons }) });
  await editor.field('Name').fill('Edited');
  await editor.button('Play').click();
  await expect(editor.button('Hint')).toBeEnabled();
  for (let round = 0; round < 2; round++) {
    await editor.press('1', '1');
    await expect(editor.status('Level won')).toBeVisible();
    await editor.press('Control+z');
    await expect(editor.status('Level won')).toBeHidden();
  }
  await editor.press('Escape');
  await expect(editor.field('Name')).toHaveValue('Edited');
});
