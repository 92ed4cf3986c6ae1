import { cpSync, renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, GAME, level, levelText, openWorkspace } from './fixtures';

async function withUnsavedWork() {
  const disk = folderWith({ 'old/a.json': levelText('A'), 'old/b.json': levelText('B') });
  const home = folderWith();
  const workspace = await openWorkspace(disk.path('old'), home.root);
  const [a, b] = await workspace.read(['a.json', 'b.json']);
  const draft = { file: 'a.json', game: GAME.id, base: a.revision, document: level('Edited') };
  await workspace.keepDraft(draft);
  const ticket = await workspace.remove('b.json', b.revision);
  await workspace.close();
  return { disk, draft, ticket, open: (name: string) => openWorkspace(disk.path(name), home.root) };
}

test('drafts and deleted levels follow a workspace that is renamed', async () => {
  const { disk, draft, ticket, open } = await withUnsavedWork();
  renameSync(disk.path('old'), disk.path('new'));
  const moved = await open('new');
  expect(await moved.listDrafts()).toEqual([draft]);
  await moved.restore(ticket);
  expect(disk.text('new/b.json')).toBe(levelText('B'));
});

test('a copy is another workspace, even once the first is gone', async () => {
  const { disk, open } = await withUnsavedWork();
  cpSync(disk.path('old'), disk.path('copy'), { recursive: true });
  rmSync(disk.path('old'), { recursive: true });
  expect(await (await open('copy')).listDrafts()).toEqual([]);
});
