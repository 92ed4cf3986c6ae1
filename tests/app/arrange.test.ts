import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME, POSIX, campaignText, folderWith, levelText, workspaceWith } from './fixtures';

const LEVELS = { 'g/a.json': levelText('A'), 'g/b.json': levelText('B'), 'other/c.json': levelText('C') };
const BASE = [{ name: 'Part 1', files: ['g/a.json', 'g/b.json'] }];
const WITH_CAMPAIGN = { ...LEVELS, 'g/campaign.json': campaignText(['a.json', 'b.json']) };
const place = { folder: 'g', game: GAME.id };
const only = (...files: string[]) => [{ name: 'Part 1', files, from: 0 }];

test('chapters move with their own fields, and paths are stored from the campaign’s folder', async () => {
  const chapters = [
    { name: 'One', music: 'harp', levels: ['./a.json'] },
    { name: 'Two', music: 'drum', levels: ['b.json'] },
  ];
  const { workspace, disk } = await workspaceWith({
    ...LEVELS,
    'g/campaign.json': JSON.stringify({ name: 'Tour', studio: { id: 7 }, chapters }),
  });
  const arranged = await workspace.arrange({
    ...place,
    base: (await workspace.list()).campaigns[0].chapters,
    chapters: [
      { name: 'Second', files: ['g/a.json', 'g/b.json'], from: 1 },
      { name: 'New', files: ['other/c.json'] },
      { name: 'One', files: [], from: 0 },
    ],
  });
  expect(JSON.parse(disk.text('g/campaign.json'))).toEqual({
    name: 'Tour',
    studio: { id: 7 },
    chapters: [
      { name: 'Second', music: 'drum', levels: ['./a.json', 'b.json'] },
      { name: 'New', levels: ['../other/c.json'] },
      { name: 'One', music: 'harp', levels: [] },
    ],
  });
  expect(arranged).toEqual((await workspace.list()).campaigns[0]);
});

test('a null base makes the campaign, once', async () => {
  const { workspace, disk } = await workspaceWith({ 'a.json': levelText('A') });
  const first = { folder: '', game: GAME.id, base: null, chapters: [{ name: 'One', files: ['a.json'] }] };
  await workspace.arrange(first);
  expect(JSON.parse(disk.text('campaign.json'))).toEqual({
    format: 1,
    game: GAME.id,
    chapters: [{ name: 'One', levels: ['a.json'] }],
  });
  await expect(workspace.arrange(first)).rejects.toThrow('another program has changed it');
});

test('arranging as it is leaves the bytes alone', async () => {
  const text = '// Mine\n{"chapters":[{"levels":["a.json"]}]}';
  const { workspace, disk } = await workspaceWith({ ...LEVELS, 'g/campaign.json': text });
  const base = [{ name: 'Chapter 1', files: ['g/a.json'] }];
  await workspace.arrange({ ...place, base, chapters: [{ ...base[0], from: 0 }] });
  expect(disk.text('g/campaign.json')).toBe(text);
});

test.each([
  ['was reordered', campaignText(['b.json', 'a.json']), 'another program has changed it'],
  ['is broken', '{"chapters": [', 'cannot be read'],
  ['is of a newer format', '{"format": 2, "chapters": []}', 'newer version'],
])('a campaign that %s is left as it is', async (_how, text, message) => {
  const { workspace, disk } = await workspaceWith({ ...LEVELS, 'g/campaign.json': text });
  await expect(workspace.arrange({ ...place, base: BASE, chapters: only('g/a.json') })).rejects.toThrow(
    message,
  );
  await expect(workspace.arrange({ ...place, base: null, chapters: [] })).rejects.toThrow(message);
  expect(disk.text('g/campaign.json')).toBe(text);
});

test('a campaign that was deleted is not brought back', async () => {
  const { workspace, disk } = await workspaceWith(LEVELS);
  await expect(workspace.arrange({ ...place, base: BASE, chapters: only() })).rejects.toThrow('changed it');
  expect(disk.files()).not.toContain('g/campaign.json');
});

test('of two arrangements from one base, the second is refused', async () => {
  const { workspace, chapters } = await workspaceWith(WITH_CAMPAIGN);
  const results = await Promise.allSettled(
    ['g/b.json', 'g/a.json'].map((file) => workspace.arrange({ ...place, base: BASE, chapters: only(file) })),
  );
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  expect(await chapters()).toEqual([['g/b.json']]);
});

test.each(['../x.json', '/x.json', 'g/campaign.json', 'runs/x.json', 'g/notes.txt'])(
  '%s is not listed',
  async (file) => {
    const { workspace, chapters } = await workspaceWith(WITH_CAMPAIGN);
    await expect(workspace.arrange({ ...place, base: BASE, chapters: only(file) })).rejects.toThrow(
      'not a level file',
    );
    expect(await chapters()).toEqual([BASE[0].files]);
  },
);

test('a mistyped entry that is already listed does not block a reorder', async () => {
  const { workspace, chapters } = await workspaceWith({
    ...LEVELS,
    'g/campaign.json': campaignText(['a.json', 'b']),
  });
  await workspace.arrange({ ...place, base: only('g/a.json', 'g/b'), chapters: only('g/b', 'g/a.json') });
  expect(await chapters()).toEqual([['g/b', 'g/a.json']]);
});

test('a chapter cannot come from one that was not there', async () => {
  const { workspace } = await workspaceWith(WITH_CAMPAIGN);
  const chapters = [{ name: 'X', files: [], from: 1 }];
  await expect(workspace.arrange({ ...place, base: BASE, chapters })).rejects.toThrow('no chapter 2');
});

test.runIf(POSIX)('no campaign is made outside the workspace', async () => {
  const [{ workspace, disk }, outside] = [await workspaceWith(LEVELS), folderWith()];
  symlinkSync(outside.root, disk.path('link'));
  for (const folder of ['..', 'link', 'runs']) {
    await expect(workspace.arrange({ ...place, folder, base: null, chapters: [] })).rejects.toThrow(
      'workspace',
    );
  }
  expect(outside.files()).toEqual([]);
});
