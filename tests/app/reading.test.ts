import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readCampaignFile } from '../../app/workspace/campaignFile';
import { readLevelFile } from '../../app/workspace/levelFile';
import { copySamples } from '../../app/workspace/samples';
import { findFiles } from '../../app/workspace/scan';
import { POSIX, campaignText, folderWith, level, levelText, workspaceWith } from './fixtures';
import { BUILT_IN_GAMES } from '../../shared/games/registry';

const read = (content: string | Uint8Array) =>
  readLevelFile(BUILT_IN_GAMES, folderWith({ 'a.json': content }).path('a.json'), 'a.json');

describe('finding files', () => {
  it('lists levels at any depth in natural order, past what is not a level', async () => {
    const levels = ['a/games/x.json', 'b/2.json', 'b/10.JSON', 'top.json'];
    const others = ['b/campaign.json', '.git/x.json', 'b/._2.json', 'a/node_modules/x.json', 'notes.txt'];
    const reserved = ['games', 'directors', 'experiments', 'runs'].map((folder) => `${folder}/x.json`);
    const disk = folderWith(
      Object.fromEntries([...levels, ...others, ...reserved].map((file) => [file, ''])),
    );
    expect(await findFiles(disk.root)).toMatchObject({ levels, campaigns: ['b/campaign.json'] });
  });

  it("passes over a run's record wherever it was written, but not a level of that name", async () => {
    const disk = folderWith({ 'out/run.json': '', 'out/run.sqlite': '', 'out/a.json': '', 'b/run.json': '' });
    expect((await findFiles(disk.root)).levels).toEqual(['b/run.json', 'out/a.json']);
  });

  it.runIf(POSIX)('follows no link that loops, dangles or leads out', async () => {
    const [disk, outside] = [folderWith({ 'a/real.json': '' }), folderWith({ 'other.json': '' })];
    symlinkSync(disk.root, disk.path('a/loop'));
    symlinkSync(disk.path('self.json'), disk.path('self.json'));
    symlinkSync(disk.path('nothing'), disk.path('dangling.json'));
    symlinkSync(outside.root, disk.path('out'));
    symlinkSync(outside.path('other.json'), disk.path('out.json'));
    symlinkSync(disk.path('a/real.json'), disk.path('alias.json'));
    expect((await findFiles(disk.root)).levels).toEqual(['a/real.json', 'alias.json']);
  });

  it('says in words that the folder is gone', async () => {
    await expect(findFiles(folderWith().path('gone'))).rejects.toThrow(/cannot be opened: .* is gone\.$/);
  });
});

describe('reading a level file', () => {
  const text = levelText('Café 橋 🧱 \ufffd');
  const utf16 = (content: string) => Buffer.from(content, 'utf16le');

  it.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE with a mark', utf16(`\ufeff${text}`)],
    ['UTF-16 BE with a mark', utf16(`\ufeff${text}`).swap16()],
  ])('reads %s as the clean file', async (_name, bytes) => {
    expect((await read(bytes))?.document).toEqual(level('Café 橋 🧱 \ufffd'));
  });

  it.each([
    ['Line 3 .* UTF-8', Buffer.from('{\r\n"game": "x",\r\n"name": "Café"\r\n}', 'latin1')],
    ['Line 2 .* UTF-8', Buffer.concat([Buffer.from('{"\ufffd":\n"'), Buffer.from([0xe6, 0xa9])])],
    ['Line 1 .* Save the file as UTF-8', utf16(levelText('No mark'))],
    ['Line 1 .* Save the file as UTF-8', utf16(text).swap16()],
    ['Line 2 .* UTF-16', utf16('\ufeff{\n"name": "\ud800"\n}')],
  ])('names the line of bytes that are not text: %s', async (message, bytes) => {
    expect((await read(bytes))?.findings).toMatchObject([
      { code: 'unreadable', message: expect.stringMatching(message) },
    ]);
  });

  it('refuses a file over the limit by its size alone', async () => {
    const disk = folderWith({ 'a.json': '' });
    truncateSync(disk.path('a.json'), 5 * 1024 * 1024);
    expect(
      (await readLevelFile(BUILT_IN_GAMES, disk.path('a.json'), 'a.json'))?.findings[0].message,
    ).toContain('is 5.0 MB');
  });

  it.runIf(POSIX)('does not wait on a pipe', async () => {
    const path = folderWith().path('pipe.json');
    execFileSync('mkfifo', [path]);
    expect((await readLevelFile(BUILT_IN_GAMES, path, 'pipe.json'))?.findings[0].message).toContain('a pipe');
  });
});

describe('opening a workspace', () => {
  it('shows one unreadable file as one row, leaves out what is missing, and writes nothing', async () => {
    const { workspace, disk } = await workspaceWith({ 'a.json': levelText('A'), 'b.json': '{ oops' });
    const rows = await workspace.read([...(await workspace.list()).files, 'missing.json']);
    expect(rows.map(({ file, findings }) => [file, findings.map(({ code }) => code)])).toEqual([
      ['a.json', []],
      ['b.json', ['unreadable']],
    ]);
    expect(disk.files()).toEqual(['a.json', 'b.json']);
  });

  it('gives a campaign in workspace paths, or the reason that it cannot', async () => {
    const disk = folderWith({
      'set/campaign.json': campaignText(['a.json', './b.json']),
      'campaign.json': '[',
    });
    expect(await readCampaignFile(disk.root, 'set/campaign.json')).toMatchObject({
      folder: 'set',
      name: 'Tour',
      chapters: [{ name: 'Part 1', files: ['set/a.json', 'set/b.json'] }],
    });
    expect(await readCampaignFile(disk.root, 'campaign.json')).toMatchObject({
      folder: '',
      chapters: [],
      problem: expect.any(String),
    });
  });
});

describe('copying the samples', () => {
  it('fills a new folder, and refuses one that is not empty', async () => {
    const [from, to] = [folderWith({ 'set/a.json': 'one' }), folderWith()];
    await copySamples(from.root, to.path('new/place'));
    expect(to.text('new/place/set/a.json')).toBe('one');
    await expect(copySamples(from.root, to.root)).rejects.toThrow('is not empty');
    expect(to.files()).toEqual(['new/place/set/a.json']);
  });
});
