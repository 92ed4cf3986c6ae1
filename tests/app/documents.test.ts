import { symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Conflict } from '../../app/disk/errors';
import { folderWith, openWorkspace, PATIENCE, POSIX, workspaceWith } from './fixtures';

const FILE = 'experiments/a.json';

it('reads documents as people save them, and gives the reason for one that it cannot', async () => {
  const { workspace } = await workspaceWith({
    [FILE]: Buffer.from('\uFEFF{ // why\r\n "name": "Café", }', 'utf16le'),
    'experiments/b.json': '{ "name": ',
    'experiments/more/c.json': '{ "format": 2 }',
    'experiments/notes.txt': '',
    'directors/d.json': '{}',
  });
  expect((await workspace.documents.list('experiments')).files).toMatchObject([
    { file: FILE, document: { name: 'Café' } },
    { file: 'experiments/b.json', document: null, problem: expect.stringMatching(/line 1/i) },
    { file: 'experiments/more/c.json', document: null, problem: expect.stringContaining('newer version') },
  ]);
  expect((await workspace.list()).files).toEqual([]);
});

it('names new files safely, and never overwrites an outside change', async () => {
  const { workspace, disk } = await workspaceWith();
  const first = await workspace.documents.create('experiments', { name: '../A' });
  expect(first.file).toBe(FILE);
  expect((await workspace.documents.create('experiments', { name: 'a' })).file).toBe('experiments/a-2.json');
  const second = await workspace.documents.save(FILE, { name: 'B' }, first.revision);
  expect(JSON.parse(disk.text(FILE))).toEqual({ name: 'B' });
  disk.write(FILE, '{"name":"theirs"}');
  await expect(workspace.documents.save(FILE, { name: 'C' }, second.revision)).rejects.toThrow(Conflict);
  await expect(workspace.documents.remove(FILE, second.revision)).rejects.toThrow(Conflict);
  expect(disk.text(FILE)).toBe('{"name":"theirs"}');
});

it('keeps drafts for the next sitting, and undoes a delete with its bytes and its draft', async () => {
  const text = '{ "name": "A" } // mine';
  const { workspace, disk, home } = await workspaceWith({ [FILE]: text });
  const before = await workspace.documents.list('experiments');
  const draft = { file: FILE, game: '', base: before.files[0].revision, document: { name: 'Edited' } };
  await workspace.keepDraft(draft);
  const later = await openWorkspace(disk.root, home.root);
  expect(await later.listDrafts()).toEqual([draft]);
  const ticket = await later.documents.remove(FILE, draft.base);
  expect(await later.documents.list('experiments')).toEqual({ files: [], drafts: [] });
  await later.restore(ticket);
  expect(disk.text(FILE)).toBe(text);
  expect((await later.documents.list('experiments')).drafts).toEqual([draft]);
});

it.each(['a.json', 'runs/a.json', 'experiments/../a.json', 'experiments/a.txt'])(
  'refuses %s',
  async (file) => {
    const { workspace, disk } = await workspaceWith();
    await expect(workspace.documents.save(file, {}, null)).rejects.toThrow(
      'is not an experiment or a director',
    );
    expect(disk.files()).toEqual([]);
  },
);

it.runIf(POSIX)('does not follow a link out of the workspace', async () => {
  const [{ workspace, disk }, outside] = [await workspaceWith(), folderWith({ 'a.json': '{}' })];
  symlinkSync(outside.root, disk.path('experiments'));
  await expect(workspace.documents.list('experiments')).rejects.toThrow('leads out');
  await expect(workspace.documents.create('experiments', {})).rejects.toThrow('leads out');
  expect(outside.files()).toEqual(['a.json']);
});

it('reports a document that another program writes', async () => {
  const { workspace, disk } = await workspaceWith();
  const seen: string[] = [];
  workspace.subscribe({ changed: (files) => seen.push(...files), closed: () => undefined });
  await workspace.watch();
  disk.write('directors/new.json', '{}');
  await expect.poll(() => seen, PATIENCE).toContain('directors/new.json');
});
