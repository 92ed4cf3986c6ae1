import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { recentWorkspaces, rememberWorkspace } from '../../app/workspace/settings';
import { GAME, folderWith, level, openWorkspace, workspaceWith } from './fixtures';

const draft = (file: string, name = 'Unsaved') => ({
  file,
  game: GAME.id,
  base: null,
  document: level(name),
});

it('drafts are kept outside the workspace, in order, and come back only there', async () => {
  const { workspace, disk, home } = await workspaceWith();
  await Promise.all([
    workspace.keepDraft(draft('a.json', 'First')),
    workspace.keepDraft(draft('a.json', 'Second')),
    workspace.keepDraft(draft('b.json')),
    workspace.dropDraft('b.json'),
    workspace.dropDraft('never-kept.json'),
  ]);
  expect(disk.files()).toEqual([]);
  const drafts = home.files().filter((file) => file.startsWith('drafts/'));
  expect(drafts.map((file) => JSON.parse(home.text(file)).format)).toEqual([1]);
  expect(await (await openWorkspace(`${disk.root}/.`, home.root)).listDrafts()).toEqual([
    draft('a.json', 'Second'),
  ]);
  expect(await (await openWorkspace(folderWith().root, home.root)).listDrafts()).toEqual([]);
});

it.each(['', '{"format":1', 'null', '{"format":1,"file":7,"preferences":[],"folders":"x"}'])(
  'a damaged record breaks nothing else: %j',
  async (damage) => {
    const { workspace, disk, home } = await workspaceWith();
    await workspace.keepDraft(draft('a.json'));
    await workspace.preferences({ grid: true });
    await rememberWorkspace(home.root, disk.root);
    for (const file of home.files()) home.write(file, damage);

    await workspace.keepDraft(draft('b.json'));
    expect(await workspace.listDrafts()).toEqual([draft('b.json')]);
    expect(await workspace.preferences({ theme: 'dark' })).toEqual({ theme: 'dark' });
    expect(await recentWorkspaces(home.root)).toEqual([]);
  },
);

it('preferences merge, and are shared by workspaces', async () => {
  const { workspace, home } = await workspaceWith();
  await Promise.all([workspace.preferences({ a: 1, b: 1 }), workspace.preferences({ b: 2 })]);
  expect(await (await openWorkspace(folderWith().root, home.root)).preferences()).toEqual({ a: 1, b: 2 });
});

it('recent workspaces are newest first, once each, without those that are gone', async () => {
  const [home, a, b, gone] = [folderWith(), folderWith(), folderWith(), folderWith()].map(({ root }) => root);
  for (const folder of [a, b, gone, a]) await rememberWorkspace(home, folder);
  rmSync(gone, { recursive: true });
  expect(await recentWorkspaces(home)).toEqual([a, b]);
});

it('a data folder that cannot be written still lets the workspace open, and a draft says so', async () => {
  const workspace = await openWorkspace(folderWith().root, folderWith({ file: '' }).path('file/home'));
  expect([await workspace.listDrafts(), await workspace.preferences()]).toEqual([[], {}]);
  await expect(workspace.keepDraft(draft('a.json'))).rejects.toThrow(
    'The recovery copy of a.json was not stored',
  );
});
