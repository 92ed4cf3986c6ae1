import { chmodSync } from 'node:fs';
import { mkdir, open, rename } from 'node:fs/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { digest } from '../../app/disk/snapshot';
import { writeOutput } from '../../app/outputs/guard';
import { PATIENCE, POSIX, campaignText, folderWith, level, levelText, workspaceWith } from './fixtures';

// The files are real. Only the failures are staged, as a test can neither lock a file on Linux nor fill a disk.
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return { ...real, rename: vi.fn(real.rename), open: vi.fn(real.open), mkdir: vi.fn(real.mkdir) };
});
const pauses = vi.hoisted((): number[] => []);
vi.mock('node:timers/promises', () => ({ setTimeout: async (ms: number) => void pauses.push(ms) }));

const real = await vi.importActual<typeof import('node:fs/promises')>('node:fs/promises');
const failure = (code: string) => Object.assign(new Error(`${code}: staged`), { code });

/** Runs `step` before each rename onto `path`. */
function beforeRenameTo(path: string, step: (tries: number) => unknown) {
  let tries = 0;
  vi.mocked(rename).mockImplementation(async (from, to) => {
    if (to === path) await step(++tries);
    return real.rename(from, to);
  });
}

afterEach(() => {
  vi.resetAllMocks();
  pauses.length = 0;
});

describe('a locked file', () => {
  it('is saved once the lock goes', async () => {
    const { workspace, disk, revision } = await workspaceWith({ 'a.json': levelText('A') });
    beforeRenameTo(disk.path('a.json'), (tries) => tries < 4 && Promise.reject(failure('EPERM')));
    await workspace.save('a.json', level('B'), await revision('a.json'));
    expect(disk.text('a.json')).toBe(levelText('B'));
    expect(pauses).toHaveLength(3);
  });

  it('fails after 2 seconds of tries, with the old file whole and no temporary file', async () => {
    const { workspace, disk, revision } = await workspaceWith({ 'a.json': levelText('A') });
    beforeRenameTo(disk.path('a.json'), () => Promise.reject(failure('EBUSY')));
    await expect(workspace.save('a.json', level('B'), await revision('a.json'))).rejects.toThrow(
      'a.json was not saved: another program has locked it.',
    );
    expect(pauses.reduce((sum, ms) => sum + ms)).toBe(2000);
    expect([disk.files(), disk.text('a.json')]).toEqual([['a.json'], levelText('A')]);
  });

  it('is not overwritten when the holder of the lock changed it', async () => {
    const { workspace, disk, revision } = await workspaceWith({ 'a.json': levelText('A') });
    beforeRenameTo(disk.path('a.json'), (tries) => {
      disk.write('a.json', levelText('Theirs'));
      if (tries === 1) throw failure('EBUSY');
    });
    await expect(workspace.save('a.json', level('B'), await revision('a.json'))).rejects.toThrow(
      'another program',
    );
    expect([disk.files(), disk.text('a.json')]).toEqual([['a.json'], levelText('Theirs')]);
  });

  it("keeps the holder's edit to a campaign, and adds its own", async () => {
    const { workspace, disk, chapters } = await workspaceWith({ 'campaign.json': campaignText(['a.json']) });
    beforeRenameTo(disk.path('campaign.json'), (tries) => {
      if (tries > 1) return;
      disk.write('campaign.json', campaignText(['theirs.json', 'a.json']));
      throw failure('EBUSY');
    });
    await workspace.create(level('B'), 'a.json');
    expect(await chapters()).toEqual([['theirs.json', 'a.json', 'b.json']]);
  });
});

it.each([
  ['writeFile', 'ENOSPC', 'the disk is full'],
  ['sync', 'EIO', 'the disk reported an error'],
] as const)('a failed %s says why, and leaves only the old file', async (step, code, words) => {
  const { workspace, disk, revision } = await workspaceWith({ 'a.json': levelText('A') });
  vi.mocked(open).mockImplementation(async (...args) =>
    Object.assign(await real.open(...args), { [step]: () => Promise.reject(failure(code)) }),
  );
  await expect(workspace.save('a.json', level('B'), await revision('a.json'))).rejects.toThrow(
    `a.json was not saved: ${words}.`,
  );
  expect([disk.files(), disk.text('a.json')]).toEqual([['a.json'], levelText('A')]);
});

it('saves of one file run in order, and a slow one holds up neither drafts nor other files', async () => {
  const { workspace, disk, revision } = await workspaceWith({ 'a.json': levelText('A') });
  let release: (() => void) | undefined;
  beforeRenameTo(disk.path('a.json'), (tries) => tries === 1 && new Promise<void>((go) => (release = go)));
  // Each save expects the one before it, so any other order is a conflict.
  const saves = Promise.all([
    workspace.save('a.json', level('One'), await revision('a.json')),
    workspace.save('a.json', level('Two'), digest(levelText('One'))),
    workspace.save('a.json', level('Three'), digest(levelText('Two'))),
  ]);
  await expect.poll(() => release, PATIENCE).toBeDefined();
  await workspace.save('b.json', level('B'), null);
  await workspace.keepDraft({ file: 'a.json', game: 'any', base: null, document: {} });
  expect(disk.text('a.json')).toBe(levelText('A'));
  release?.();
  await saves;
  expect([disk.text('a.json'), disk.text('b.json')]).toEqual([levelText('Three'), levelText('B')]);
});

it.runIf(POSIX)('a read-only folder says so, and leaves its file as it was', async () => {
  const { workspace, disk, revision } = await workspaceWith({ 'a.json': levelText('A') });
  const base = await revision('a.json');
  chmodSync(disk.path('a.json'), 0o666);
  chmodSync(disk.root, 0o555);
  // Root may write anywhere.
  const user = process.geteuid!();
  if (user === 0) process.seteuid!(65534);
  const failure = await workspace.save('a.json', level('B'), base).catch((error: Error) => error.message);
  process.seteuid!(user);
  chmodSync(disk.root, 0o755);
  expect(failure).toMatch(/^a.json was not saved: .*permission/);
  expect([disk.files(), disk.text('a.json')]).toEqual([['a.json'], levelText('A')]);
});

it('a drive’s root, which Windows refuses to make, is written to all the same', async () => {
  const { workspace, disk } = await workspaceWith({});
  const drive = folderWith();
  vi.mocked(mkdir).mockRejectedValue(failure('EPERM'));
  const output = { what: 'a table', byContentAlone: true, recognises: () => false };
  await writeOutput(drive.path('out.csv'), 'a,b', output);
  await workspace.save('a.json', level('A'), null);
  expect([drive.text('out.csv'), disk.text('a.json')]).toEqual(['a,b', levelText('A')]);
  await expect(writeOutput(drive.path('new/out.csv'), 'a,b', output)).rejects.toThrow('cannot be written');
});
