import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { AnswerStore } from '../../app/disk/answerStore';
import { expect, test } from './fixture';

const CLI = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');

test('the editor shows the answer that the command line stored for a game of one’s own', async ({
  editor,
  page,
}) => {
  for (const file of ['games/lamps.ts', 'lamps/first.json'])
    editor.write(file, readFileSync(join('starters', file), 'utf8'));
  editor.write('lamps/second.json', editor.text('lamps/first.json'));
  execFileSync(process.execPath, [CLI, 'check', editor.folder, '--trust'], {
    env: { ...process.env, LEVELWRIGHT_HOME: editor.home },
  });
  const stored = readdirSync(join(editor.home, 'answers'), { recursive: true, encoding: 'utf8' });
  const key = basename(stored.find(({ length }) => length > 1)!);
  const store = new AnswerStore(editor.home);
  const planted = { code: 'planted', severity: 'warning', title: 'Planted', message: 'Planted.' };
  await store.write(key, { ...(await store.read(key)), findings: [planted] });

  await editor.open();
  await editor.button('Trust this workspace').click();
  await expect(editor.headline).toBeVisible();
  // For the level that opens first, the solver may win the race.
  await expect(page.locator('[data-waiting="0"]')).toBeAttached();
  await editor.library.getByRole('listitem').last().click();
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('Planted');
});
