import { chmodSync, readFileSync, readdirSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAME, campaignText, level, levelText, openWorkspace, workspaceWith } from './fixtures';

const TOUR = {
  'set/campaign.json': campaignText(['a.json', 'b.json'], ['c.json']),
  'set/a.json': levelText('A'),
  'set/b.json': levelText('B'),
  'set/c.json': levelText('C'),
};
const ORDER = [['set/a.json', 'set/b.json'], ['set/c.json']];
const draftOf = (file: string) => ({ file, game: GAME.id, base: 'old', document: level('Unsaved') });

describe('create', () => {
  it("goes beside a level, or else to the end of the game's campaign", async () => {
    const { workspace, chapters } = await workspaceWith(TOUR);
    await workspace.create(level('Old Mill'), 'set/a.json');
    await workspace.create(level('Last'));
    expect(await chapters()).toEqual([
      ['set/a.json', 'set/old-mill.json', 'set/b.json'],
      ['set/c.json', 'set/last.json'],
    ]);
  });

  it('makes no campaign where there is none, and no path out of a name', async () => {
    const { workspace, disk } = await workspaceWith();
    await workspace.create(level('../../Up'));
    expect(disk.files()).toEqual([`${GAME.id}/up.json`]);
  });

  it('takes no name that is in use: in another case, by a missing level, by a draft, or at the same time', async () => {
    const { workspace, disk } = await workspaceWith({
      'GATE.json': 'mine',
      'campaign.json': campaignText(['gate-2.json']),
    });
    await workspace.keepDraft(draftOf('gate-3.json'));
    const made = await Promise.all([workspace.create(level('Gate')), workspace.create(level('gate'))]);
    expect(made.map(({ file }) => file)).toEqual(['gate-4.json', 'gate-5.json']);
    expect(disk.text('GATE.json')).toBe('mine');
  });

  it('patches the campaign as it is now, with its unknown fields, and never a broken one', async () => {
    const { workspace, disk } = await workspaceWith(TOUR);
    await workspace.list();
    disk.write('set/campaign.json', '{"music":"waltz","chapters":[{"levels":["c.json","a.json"],"tint":1}]}');
    await workspace.create(level('D'), 'set/c.json');
    expect(JSON.parse(disk.text('set/campaign.json'))).toEqual({
      music: 'waltz',
      chapters: [{ levels: ['c.json', 'd.json', 'a.json'], tint: 1 }],
    });
    disk.write('set/campaign.json', '{ oops');
    expect((await workspace.create(level('E'), 'set/c.json')).file).toBe('set/e.json');
    expect(disk.text('set/campaign.json')).toBe('{ oops');
  });
});

describe('move', () => {
  it('takes the bytes, the place and the draft along, and overwrites nothing', async () => {
    const { workspace, disk, chapters } = await workspaceWith(TOUR);
    await workspace.keepDraft(draftOf('set/a.json'));
    expect(await workspace.move('set/a.json', 'A!')).toBe('set/a.json');
    expect(await workspace.move('set/a.json', 'C')).toBe('set/c-2.json');
    expect([disk.text('set/c-2.json'), disk.text('set/c.json')]).toEqual([levelText('A'), levelText('C')]);
    expect(await chapters()).toEqual([['set/c-2.json', 'set/b.json'], ['set/c.json']]);
    expect(await workspace.listDrafts()).toEqual([draftOf('set/c-2.json')]);
  });

  it('follows a level that a campaign lists from another folder', async () => {
    const { workspace, disk } = await workspaceWith({
      'campaign.json': campaignText(['./set/a.json']),
      'set/a.json': levelText('A'),
    });
    await workspace.move('set/a.json', 'Z');
    expect(JSON.parse(disk.text('campaign.json')).chapters[0].levels).toEqual(['set/z.json']);
  });
});

describe('remove and restore', () => {
  it('bring back the bytes, the place and the draft, after a restart too', async () => {
    const bytes = Buffer.from(`\ufeff${levelText('A')}`, 'utf16le');
    const { workspace, disk, home, revision, chapters } = await workspaceWith({
      ...TOUR,
      'set/a.json': bytes,
    });
    await workspace.keepDraft(draftOf('set/a.json'));
    const ticket = await workspace.remove('set/a.json', await revision('set/a.json'));
    expect(disk.files()).toEqual(['set/b.json', 'set/c.json', 'set/campaign.json']);
    expect([await chapters(), await workspace.listDrafts()]).toEqual([[['set/b.json'], ['set/c.json']], []]);

    const restarted = await openWorkspace(disk.root, home.root);
    expect(await restarted.restore(ticket)).toBe('set/a.json');
    expect(readFileSync(disk.path('set/a.json'))).toEqual(bytes);
    expect([await chapters(), await workspace.listDrafts()]).toEqual([ORDER, [draftOf('set/a.json')]]);
    await expect(restarted.restore(ticket)).rejects.toThrow('no longer in the trash');
  });

  it('overwrite no newer file, and delete no outside change', async () => {
    const { workspace, disk, revision } = await workspaceWith(TOUR);
    const base = await revision('set/a.json');
    const ticket = await workspace.remove('set/a.json', base);
    disk.write('set/a.json', 'newer');
    expect(await workspace.restore(ticket)).toBe('set/a-2.json');
    await expect(workspace.remove('set/a.json', base)).rejects.toThrow('changed by another program');
    expect(disk.text('set/a.json')).toBe('newer');
  });

  it('only unlist and relist a missing level', async () => {
    const { workspace, disk, chapters } = await workspaceWith({
      'campaign.json': campaignText(['a.json', 'b.json']),
    });
    const ticket = await workspace.remove('a.json', null);
    expect(await chapters()).toEqual([['b.json']]);
    await workspace.restore(ticket);
    expect([await chapters(), disk.files()]).toEqual([[['a.json', 'b.json']], ['campaign.json']]);
  });

  it('keep a deleted level for 30 days', async () => {
    const { workspace, disk, home, revision } = await workspaceWith(TOUR);
    const removeDaysAgo = async (file: string, days: number) => {
      const ticket = await workspace.remove(file, await revision(file));
      const then = new Date(Date.now() - days * 86_400_000);
      utimesSync(home.path(`trash/${ticket}`), then, then);
      return ticket;
    };
    await removeDaysAgo('set/a.json', 31);
    const kept = await removeDaysAgo('set/b.json', 29);
    await openWorkspace(disk.root, home.root);
    expect(readdirSync(home.path('trash'))).toEqual([kept]);
  });
});

it('with a read-only campaign, rename and delete change nothing, and a new level is unsorted', async () => {
  const { workspace, disk, revision, chapters } = await workspaceWith(TOUR);
  await workspace.keepDraft(draftOf('set/a.json'));
  chmodSync(disk.path('set/campaign.json'), 0o444);
  const reason = 'set/campaign.json was not updated: the file is read-only.';
  await expect(workspace.move('set/a.json', 'Z')).rejects.toThrow(reason);
  await expect(workspace.remove('set/a.json', await revision('set/a.json'))).rejects.toThrow(reason);
  expect([disk.files(), await workspace.listDrafts()]).toEqual([
    Object.keys(TOUR).sort(),
    [draftOf('set/a.json')],
  ]);
  expect((await workspace.create(level('D'), 'set/a.json')).file).toBe('set/d.json');
  expect(await chapters()).toEqual(ORDER);
});
