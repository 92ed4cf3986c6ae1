// Set LEVELWRIGHT_KILLS=200 for a long run. Every kill lands among saves that are under way.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, utimesSync, watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { digest } from '../../app/disk/snapshot';
import { designOf } from '../../shared/level/envelope';
import { serve } from '../e2e/server';
import { CLI } from './cli/harness';
import { folderWith, level, levelText, workspaceWith } from './fixtures';

const KILLS = Number(process.env.LEVELWRIGHT_KILLS ?? 10);
const FILES = Array.from({ length: 20 }, (_, i) => `level-${i}.json`);
const pauses = (count: number) => fc.sample(fc.nat(12), { seed: 7, numRuns: count });
const filesOf = (text: string) => Object.fromEntries(FILES.map((file) => [file, text]));

/** Resolves once a file has been replaced, so that a kill lands in the middle however slow the machine is. */
function firstWriteIn(folder: string) {
  return new Promise<void>((done) => {
    const watcher = watch(folder, (_event, name) => {
      if (!name?.endsWith('.json')) return;
      watcher.close();
      done();
    });
  });
}

it(
  'a kill in the middle of saves leaves every file whole, old or new',
  { timeout: KILLS * 10_000 },
  async () => {
    const [disk, home] = [folderWith(filesOf(levelText('Start'))), folderWith()];
    let interrupted = 0;
    for (const [round, pause] of pauses(KILLS).entries()) {
      const before = FILES.map(disk.text);
      const fields = { note: `${round} `.repeat(20_000) };
      const { url, kill } = await serve(disk.root, home.root);
      const writing = firstWriteIn(disk.root);
      const saves = FILES.map((file, i) => {
        const body = JSON.stringify({ file, document: level('New', fields), base: digest(before[i]) });
        return fetch(`${url}api/save`, { method: 'POST', body }).then(
          ({ ok }) => ok,
          () => false,
        );
      });
      await writing;
      await sleep(pause);
      await kill();
      const [confirmed, fresh] = [await Promise.all(saves), levelText('New', fields)];
      for (const [i, file] of FILES.entries()) {
        expect(confirmed[i] ? [fresh] : [before[i], fresh]).toContain(disk.text(file));
      }
      interrupted += confirmed.filter((done) => !done).length;
    }
    expect(interrupted).toBeGreaterThan(0);
  },
);

it(
  'a kill in the middle of a batch leaves every file whole, old or new',
  { timeout: KILLS * 10_000 },
  async () => {
    const design = designOf(JSON.parse(readFileSync('tests/fixtures/samples/mosaic/sun.json', 'utf8')));
    const old = JSON.stringify(design);
    for (const pause of pauses(KILLS / 2)) {
      const disk = folderWith(filesOf(old));
      const writing = firstWriteIn(disk.root);
      const child = spawn(
        process.execPath,
        [CLI, ...'tune . --mode verify --write --runs 5 --jobs 1'.split(' ')],
        { cwd: disk.root, stdio: 'ignore' },
      );
      const ended = once(child, 'exit');
      await writing;
      await sleep(pause);
      child.kill('SIGKILL');
      await ended;
      for (const text of FILES.map(disk.text).filter((one) => one !== old)) {
        expect(JSON.parse(text)).toEqual({ ...design, report: expect.objectContaining({ runs: 5 }) });
      }
    }
  },
);

it('a later save clears away the temporary file that a kill left, but not one in use', async () => {
  const [left, inUse] = ['.levelwright-000000000000.tmp', '.levelwright-111111111111.tmp'];
  const { workspace, disk } = await workspaceWith({ [left]: '{', [inUse]: '{', '.mine.tmp': '' });
  for (const file of [left, '.mine.tmp']) utimesSync(disk.path(file), 0, 0);
  await workspace.save('a.json', level('A'), null);
  expect(disk.files()).toEqual([inUse, '.mine.tmp', 'a.json']);
});
