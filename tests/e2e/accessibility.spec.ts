import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { audit } from './audit';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';
import { card, openLab, type, work } from './lab';
import { openAsTester } from './tester';

test.describe.configure({ timeout: 150_000 });

async function auditDialog(editor: Editor, view: string) {
  await expect(editor.dialog).toBeVisible();
  await audit(editor.page, view, '[role=dialog]');
  await editor.press('Escape');
  await expect(editor.dialog).toBeHidden();
}

const showGame = ({ page }: Editor, name: string) =>
  page.getByRole('navigation', { name: 'Game' }).getByRole('button', { name }).click();
const measured = ({ page }: Editor) =>
  expect(page.getByText('Simulated by bots, not people')).toBeAttached({ timeout: 45_000 });

test('the welcome, and an empty workspace', async ({ editor, page }) => {
  await editor.launch();
  await expect(editor.field('Workspace name')).toBeVisible();
  await audit(page, 'Welcome');
  await editor.button('Start a workspace').click();
  await expect(editor.library).toBeVisible();
  await audit(page, 'Empty workspace');
});

test('each game’s editor and playtest', async ({ editor, page }) => {
  cpSync('tests/fixtures/samples', editor.folder, { recursive: true });
  for (const folder of ['games', 'blocks'])
    cpSync(join('levels', folder), join(editor.folder, folder), { recursive: true });
  await editor.open();
  for (const game of ['Blocks', 'Balance', 'Mosaic', 'Collapse']) {
    await showGame(editor, game);
    if (game === 'Blocks') {
      await audit(page, 'Untrusted game');
      await editor.button('Trust this workspace').click();
    }
    await measured(editor);
    await audit(page, `${game} editor`);
    await editor.button('Play').click();
    await expect(editor.button('Hint')).toBeEnabled();
    await audit(page, `${game} playtest`);
    await editor.press('Escape');
  }
});

test('the campaign, the dialogs and the suggestions', async ({ samples: editor, page }) => {
  await editor.button('Campaign').click();
  await expect(card(editor, 'Campaign findings')).toHaveAttribute('aria-busy', 'false');
  await audit(page, 'Campaign');
  await editor.button('Balance levels…').click();
  await audit(page, 'Batch setup', '[role=dialog]');
  await type(editor, 'Runs for each bot', 100);
  if (await editor.button(/^Start on/).isVisible()) await editor.button(/^Start on/).click();
  await expect(editor.button('New run')).toBeEnabled({ timeout: 45_000 });
  await auditDialog(editor, 'Batch results');
  await editor.button('Edit').click();

  await editor.press('Ctrl+k');
  await auditDialog(editor, 'Command palette');
  for (const command of ['Keyboard shortcuts', 'New level', 'Rename level', 'Playtest file for testers']) {
    await editor.command(command);
    await auditDialog(editor, command);
  }
  await editor.button('Filter levels').click();
  await auditDialog(editor, 'Library filter');
  await editor.button('Export').click();
  await audit(page, 'Export menu', '[role=menu]');
  await editor.press('Escape');

  // A tutorial is never a twin.
  await editor.row('Stone Bridge').click();
  await editor.command('Duplicate level');
  await editor.status('Twin').getByRole('button').click();
  await auditDialog(editor, 'Twins');
  await type(editor, 'Moves', 1);
  await expect(editor.button('Suggest a fix')).toBeVisible();
  await audit(page, 'A level with an error');
  await editor.press('Ctrl+s');
  await auditDialog(editor, 'Question before saving');
  await editor.button('Suggest a fix').click();
  await expect(editor.button(/^Apply/).first()).toBeVisible();
  await page.getByText('Freeze what must stay').click();
  await audit(page, 'Suggestions');
  await editor.button('Back to the live check').click();

  const file = `collapse/${(await editor.field('Name').inputValue()).toLowerCase().replaceAll(' ', '-')}.json`;
  editor.write(file, { ...editor.json(file), moves: 7 });
  await expect(editor.dialog).toContainText('was changed by another program');
  await auditDialog(editor, 'Conflict');
});

test('each section of the lab, with results', async ({ samples: editor, page }) => {
  await openLab(editor, 'Mosaic');
  await type(editor, 'Players', 100);
  await work(editor, 'Simulate');
  await card(editor, 'Where do I lose most players?').getByRole('button', { name: 'Table' }).click();
  await audit(page, 'Simulation');

  await openLab(editor, 'Mosaic', 'SQL');
  await expect(page.getByRole('table', { name: 'Result' })).toBeVisible();
  await audit(page, 'SQL');

  await openLab(editor, 'Mosaic', 'Experiments');
  await editor.button('New experiment').click();
  await editor.button('Add a guardrail').click();
  await type(editor, 'Players', 100);
  await audit(page, 'Experiment setup');
  await work(editor, 'Run experiment');
  await expect(card(editor, 'Where do I lose most players?')).toBeVisible();
  await audit(page, 'Experiment result');

  await openLab(editor, 'Mosaic', 'Directors');
  await editor.button('New director').click();
  await page.getByRole('menuitem', { name: 'Flow' }).click();
  await type(editor, 'Bots', 40);
  await card(editor, 'Comparison').getByRole('button', { name: 'Compare' }).click();
  await expect(editor.status('Verdict')).toContainText('flow band', { timeout: 45_000 });
  await audit(page, 'Directors');

  await openLab(editor, 'Mosaic', 'Compare');
  const rows = Array.from({ length: 40 }, (_, i) => `${i % 2 ? 'new' : 'control'},${i % 3 ? 1 : 0},${i}`);
  const buffer = Buffer.from(['Group,Finished,Spent', ...rows].join('\n'));
  await page.locator('input[type=file]').setInputFiles({ name: 'test.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('checkbox', { name: 'Finished', exact: true }).check();
  await expect(card(editor, 'Finished')).toBeVisible();
  await audit(page, 'Compare');
});

test('the page that testers play', async ({ editor, browser }) => {
  const buttons = [1, 2].map((count) => ({ color: 'R', count }));
  editor.write('wall.json', collapseLevel('Wall', ['RR'], { moves: 1, buttons }));
  const cli = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');
  execFileSync(process.execPath, [cli, 'playtest', 'wall.json', '--out', 'test.html'], {
    cwd: editor.folder,
  });
  const { page, press, still, lost, button, context } = await openAsTester(
    browser,
    join(editor.folder, 'test.html'),
    {
      viewport: { width: 390, height: 760 },
      // With no storage, the first screen also has its warning.
      prepare: () =>
        Object.defineProperty(window, 'localStorage', {
          get: () => {
            throw new Error('Denied');
          },
        }),
    },
  );
  await expect(page.getByRole('alert')).toBeVisible();
  await audit(page, 'Tester’s welcome');
  await press('Start');
  await press('Play');
  await still();
  for (const key of '11') await page.keyboard.press(key);
  await expect(lost).toBeVisible();
  await audit(page, 'Tester’s lost level');
  await press('Give up');
  await audit(page, 'Tester’s reasons');
  await press('It is too hard');
  await expect(button('Done')).toBeVisible();
  await audit(page, 'Tester’s questions');
  await context.close();
});
