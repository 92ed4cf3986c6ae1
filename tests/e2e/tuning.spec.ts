import { readFileSync } from 'node:fs';
import { designOf } from '../../shared/level/envelope';
import { audit } from './audit';
import type { Editor } from './editor';
import { expect, test } from './fixture';

const SUN = designOf(JSON.parse(readFileSync('tests/fixtures/samples/mosaic/sun.json', 'utf8')));
const tooEasy = (name: string) => ({ ...SUN, name, moves: 40, target: 0.6 });
const TWO = { 'a.json': tooEasy('Alpha'), 'b.json': tooEasy('Beta') };

async function start(editor: Editor, mode: RegExp, runs: number) {
  await editor.command('Balance levels');
  await editor.dialog.getByRole('radio', { name: mode }).check();
  await editor.dialog.getByRole('spinbutton', { name: 'Runs for each bot' }).fill(String(runs));
  await editor.button(/^Start on/).click();
}

const accept = (editor: Editor, name: string) =>
  editor.dialog.getByRole('checkbox', { name: `Accept ${name}` });
const finished = (editor: Editor, text: string | RegExp) =>
  expect(editor.status('Batch result')).toContainText(text, { timeout: 30_000 });

test('a chapter gets its targets at once, with a half-typed end', async ({ editor, page }) => {
  await editor.open({ ...TWO, 'c.json': tooEasy('Gamma') });
  await editor.command('Set bot targets');
  await audit(page, 'Set bot targets', '[role=dialog]');
  await editor.field('Last').fill('40');
  await editor.button('Set 3 targets').click();
  await editor.command('Save all');
  await expect
    .poll(() => [...'abc'].map((name) => editor.json(`${name}.json`).target))
    .toEqual([0.9, 0.65, 0.4]);
});

test('a budget run writes only the accepted level, as one undo step', async ({ editor }) => {
  await editor.open(TWO);
  const untouched = editor.text('b.json');
  await start(editor, /^Find the budget/, 100);
  await finished(editor, '2 levels: 2 with a new value.');
  expect(editor.json('a.json').moves).toBe(40);

  await accept(editor, 'Alpha').check();
  await editor.button('Save 1 accepted').click();
  await finished(editor, '1 saved.');
  const { moves, report } = editor.json('a.json');
  expect(Math.abs(report.profiles.variable.rate - 0.6)).toBeLessThan(0.1);
  await expect(editor.dialog.getByRole('row', { name: /Alpha/ })).toContainText(`40 → ${moves}`);
  expect(editor.text('b.json')).toBe(untouched);

  const csv = await editor.download(() => editor.button('Download CSV').click());
  expect(csv.bytes.toString()).toContain(`Beta,${SUN.role as string},0.6,40,${moves},`);

  await editor.button('Close').click();
  await expect(editor.savedState).toHaveText('Saved');
  await editor.press('Ctrl+z');
  expect((await editor.savedLevel('a.json')).moves).toBe(40);
});

test('Cancel keeps the finished rows and writes nothing', async ({ editor }) => {
  const files = Array.from({ length: 200 }, (_, i) => [`${i}.json`, tooEasy(`Level ${i}`)]);
  await editor.open(Object.fromEntries(files));
  await start(editor, /^Verify/, 3000);
  await expect(editor.dialog.getByRole('progressbar')).toBeVisible();
  await expect(accept(editor, 'Level 0')).toBeVisible({ timeout: 30_000 });
  await editor.button('Cancel').click();
  await finished(editor, /^Cancelled after \d+ of 200 levels/);
  await expect(accept(editor, 'Level 0')).toBeEnabled();
  expect(editor.json('0.json').report).toBeUndefined();
});

test('a file changed elsewhere and a level with unsaved changes are skipped and named', async ({
  editor,
}) => {
  await editor.open({ ...TWO, 'c.json': tooEasy('Gamma') });
  await editor.field('Moves').fill('41');
  await editor.press('Enter');
  await start(editor, /^Verify/, 50);
  await finished(editor, '2 measured, 1 skipped');
  await expect(editor.dialog.getByRole('row', { name: /Alpha/ })).toContainText('It has unsaved changes');

  editor.write('b.json', { ...tooEasy('Beta'), note: 'Theirs' });
  const theirs = editor.text('b.json');
  await accept(editor, 'all').check();
  await editor.button('Save 2 accepted').click();
  await finished(editor, '1 saved, 1 not written.');
  await expect(editor.dialog.getByRole('list', { name: 'Not written' })).toHaveText(
    '“Beta” was not written. Its file has changed since it was measured.',
  );
  expect(editor.text('b.json')).toBe(theirs);
  expect(editor.json('a.json')).toEqual(TWO['a.json']);
  expect(editor.json('c.json').report.runs).toBe(50);
});
