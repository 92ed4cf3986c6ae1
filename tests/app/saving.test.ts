import { chmodSync, existsSync, lstatSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { POSIX, folderWith, level, levelText, workspaceWith } from './fixtures';

const BY_HAND = `\ufeff// drawn by hand\r\n${JSON.stringify(level('A'))}\r\n`;

describe('saving', () => {
  it('leaves the bytes alone when the content is the same', async () => {
    const { workspace, disk, revision } = await workspaceWith({ 'a.json': BY_HAND });
    const [base, { ino }] = [await revision('a.json'), statSync(disk.path('a.json'))];
    expect(await workspace.save('a.json', level('A'), base)).toMatchObject({
      revision: base,
    });
    expect(statSync(disk.path('a.json')).ino).toBe(ino);
  });

  it('paint, save, undo, save: a hand-formatted file has its earlier bytes, after many saves too', async () => {
    const { workspace, disk, revision } = await workspaceWith({ 'a.json': BY_HAND });
    const first = await revision('a.json');
    for (let step = 1; step <= 40; step++)
      await workspace.save('a.json', level(`A${step}`), await revision('a.json'));
    expect(disk.text('a.json')).toBe(BY_HAND.replace('"A"', '"A40"'));
    expect((await workspace.save('a.json', level('A'), await revision('a.json'))).revision).toBe(first);
    expect(disk.text('a.json')).toBe(BY_HAND);
  });

  it('keeps control characters, quotes, emoji and unknown fields', async () => {
    const { workspace } = await workspaceWith();
    const document = level('"\u0000\u2028 🧱 \ud800', { studio: { tags: ['x'] } });
    await workspace.save('a.json', document, null);
    expect((await workspace.read(['a.json']))[0].document).toEqual(document);
  });

  it('never overwrites a change by another program, and says what is there', async () => {
    const { workspace, disk, revision } = await workspaceWith({ 'a.json': levelText('A') });
    const base = await revision('a.json');
    disk.write('a.json', levelText('Theirs'));
    for (const expected of [base, null]) {
      await expect(workspace.save('a.json', level('Mine'), expected)).rejects.toMatchObject({
        current: { document: { name: 'Theirs' } },
      });
    }
    expect(disk.text('a.json')).toBe(levelText('Theirs'));
    rmSync(disk.path('a.json'));
    await expect(workspace.save('a.json', level('Mine'), base)).rejects.toMatchObject({ current: null });
  });

  it('replaces a broken file on request, but never one of a newer format', async () => {
    const { workspace, disk, revision } = await workspaceWith({
      'a.json': '<<<<<<< HEAD',
      'b.json': '{"format":"2"}',
    });
    await workspace.save('a.json', level('A'), await revision('a.json'));
    expect(disk.text('a.json')).toBe(levelText('A'));
    await expect(workspace.save('b.json', level('B'), await revision('b.json'))).rejects.toThrow(
      'newer version',
    );
    expect(disk.text('b.json')).toBe('{"format":"2"}');
  });

  it.each([
    ['could not be opened again', { role: 'boss' }],
    ['newer version', { format: 2 }],
    ['over 1 MB', { note: '橋'.repeat(400_000) }],
  ])('refuses what could not be read back: %s', async (reason, fields) => {
    const { workspace, disk } = await workspaceWith();
    await expect(workspace.save('a.json', level('A', fields), null)).rejects.toThrow(reason);
    expect(disk.files()).toEqual([]);
  });

  it('says when the folder is gone, and brings back a subfolder but never the workspace', async () => {
    const { workspace, disk, revision } = await workspaceWith({ 'set/a.json': levelText('A') });
    const base = await revision('set/a.json');
    rmSync(disk.path('set'), { recursive: true });
    await expect(workspace.save('set/a.json', level('B'), base)).rejects.toThrow('its folder is gone');
    await workspace.save('set/a.json', level('B'), null);
    expect(disk.files()).toEqual(['set/a.json']);
    rmSync(disk.root, { recursive: true });
    await expect(workspace.save('set/a.json', level('B'), null)).rejects.toThrow('folder is gone');
    expect(existsSync(disk.root)).toBe(false);
  });

  it('respects a read-only file', async () => {
    const { workspace, disk, revision } = await workspaceWith({ 'a.json': levelText('A') });
    chmodSync(disk.path('a.json'), 0o444);
    await expect(workspace.save('a.json', level('B'), await revision('a.json'))).rejects.toThrow(
      'a.json was not saved: the file is read-only.',
    );
    expect(disk.text('a.json')).toBe(levelText('A'));
  });

  it.runIf(POSIX)('keeps the mode, and writes through a link that stays inside', async () => {
    const { workspace, disk, revision } = await workspaceWith({ 'a.json': levelText('A') });
    chmodSync(disk.path('a.json'), 0o662);
    symlinkSync('a.json', disk.path('alias.json'));
    await workspace.save('alias.json', level('B'), await revision('alias.json'));
    expect(disk.text('a.json')).toBe(levelText('B'));
    expect(statSync(disk.path('a.json')).mode & 0o777).toBe(0o662);
    expect(lstatSync(disk.path('alias.json')).isSymbolicLink()).toBe(true);
  });
});

describe('paths', () => {
  it.each([
    '../a.json',
    'set/../../a.json',
    '/a.json',
    'notes.txt',
    'Campaign.json',
    '.git/a.json',
    'runs/a.json',
    'a\0.json',
    '',
  ])('refuses %j', async (file) => {
    const { workspace, disk } = await workspaceWith();
    const attempts = [
      () => workspace.save(file, level('A'), null),
      () => workspace.create(level('A'), file),
      () => workspace.move(file, 'B'),
      () => workspace.remove(file, null),
      () => workspace.keepDraft({ file, game: 'any', base: null, document: {} }),
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow('is not a level file');
    expect(disk.files()).toEqual([]);
  });

  it.runIf(POSIX)('reaches nothing outside, and nothing but levels, by a link or by ..', async () => {
    const outside = folderWith({ 'other.json': levelText('Other') });
    const { workspace, disk } = await workspaceWith({ '.private/notes.json': levelText('Notes') });
    symlinkSync(outside.root, disk.path('out'));
    symlinkSync(outside.path('other.json'), disk.path('out.json'));
    symlinkSync(disk.path('.private/notes.json'), disk.path('notes.json'));
    const byDots = `../${outside.root.split('/').at(-1)}/other.json`;
    expect(await workspace.read(['out/other.json', 'out.json', 'notes.json', byDots])).toEqual([]);
    await expect(workspace.save('out/new/a.json', level('A'), null)).rejects.toThrow('leads out');
    await expect(workspace.create(level('A'), 'out/other.json')).rejects.toThrow('leads out');
    await expect(workspace.move('out/other.json', 'B')).rejects.toThrow('leads out');
    await expect(workspace.remove('out/other.json', null)).rejects.toThrow('leads out');
    expect(outside.files()).toEqual(['other.json']);
  });
});
