import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelText, workspaceWith } from './fixtures';

test('reread gives the changed, the new and the gone, and nothing else', async () => {
  const files = ['same.json', 'edited.json', 'gone.json'];
  const { workspace, disk } = await workspaceWith(
    Object.fromEntries(files.map((file) => [file, levelText('Old')])),
  );
  const known = Object.fromEntries(
    (await workspace.read(files)).map(({ file, revision }) => [file, revision]),
  );
  disk.write('edited.json', levelText('New'));
  disk.write('new.json', levelText('Added'));
  rmSync(disk.path('gone.json'));
  expect(
    await workspace.reread({ ...known, 'new.json': null, 'never.json': null, '../out.json': null }),
  ).toEqual({
    changed: await workspace.read(['edited.json', 'new.json']),
    gone: ['gone.json'],
  });
});

test('a workspace that is gone is not taken for deleted levels', async () => {
  const { workspace, disk } = await workspaceWith({ 'a.json': levelText('A') });
  const [{ revision }] = await workspace.read(['a.json']);
  rmSync(disk.root, { recursive: true });
  await expect(workspace.reread({ 'a.json': revision })).rejects.toThrow('cannot be opened');
});

test('a long read keeps the order asked for', async () => {
  const files = Array.from({ length: 70 }, (_, i) => `${70 - i}.json`);
  const { workspace } = await workspaceWith(Object.fromEntries(files.map((file) => [file, levelText(file)])));
  expect((await workspace.read(files)).map(({ document }) => document?.name)).toEqual(files);
});
