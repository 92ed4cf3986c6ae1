import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findFiles } from '../../../app/workspace/scan';
import { IRON_SPAN } from '../../shared/level/fixtures';
import { POSIX } from '../fixtures';
import { CLI } from './harness';
import { projectWith } from './inProcess';

const level = (name: string) => ({ ...IRON_SPAN, name, note: 'Mine' });
const campaign = (name: string, ...levels: string[]) => ({ name, chapters: [{ name: `${name} 1`, levels }] });

function project() {
  const made = projectWith({
    'w/one/a.json': level('A'),
    'w/one/b.json': level('B'),
    'w/one/campaign.json': campaign('One', 'b.json', 'a.json'),
    'w/two/a.json': level('Other A'),
    'w/two/c.json': level('C'),
    'w/two/campaign.json': campaign('Two', 'a.json', 'c.json'),
  });
  return {
    ...made,
    exports: async (args: string) => expect(await made.run(`export ${args}`)).toMatchObject({ status: 0 }),
    async refuses(args: string, status: number, reason: RegExp) {
      const before = made.contents();
      expect(await made.run(`export ${args}`)).toMatchObject({
        status,
        stderr: expect.stringMatching(reason),
      });
      expect(made.contents()).toEqual(before);
    },
    index: () =>
      JSON.parse(made.text('out/index.json')).levels.map(
        ({ file, name, chapter }) => `${file} ${name} ${chapter}`,
      ),
  };
}

describe.each(['this computer', 'elsewhere'])('into an export made on %s', (place) => {
  async function exported(flags = '') {
    const made = project();
    await made.exports(`w --out out${flags}`);
    if (place === 'elsewhere') made.forget();
    return made;
  }

  test('one level updates its own entry, and a new one is added', async () => {
    const { exports, write, index, text } = await exported();
    write('w/two/a.json', { ...level('Other A'), role: 'tutorial' });
    write('w/one/b.json', level('Better B'));
    write('w/new.json', level('New'));
    await exports('w/two/a.json w/one/b.json w/new.json --out out');
    expect(index()).toEqual([
      'collapse/b.json Better B One 1',
      'collapse/a.json A One 1',
      'collapse/a-2.json Other A Two 1',
      'collapse/c.json C Two 1',
      'collapse/new.json New null',
    ]);
    expect(JSON.parse(text('out/collapse/a-2.json')).role).toBe('tutorial');
  });

  test('a deleted level goes with its trace; other campaigns and strangers’ files stay', async () => {
    const { exports, write, index, path, contents, text } = await exported(' --traces');
    write('out/collapse/a.json.meta', 'guid');
    write('out/atlas.json', { frames: [] });
    rmSync(path('w/one/b.json'));
    write('w/one/campaign.json', campaign('One', 'a.json'));
    write('w/one/a.json', level('Renamed'));
    await exports('w/one --out out');
    expect(index()).toEqual([
      'collapse/a.json Renamed One 1',
      'collapse/a-2.json Other A Two 1',
      'collapse/c.json C Two 1',
    ]);
    const files = Object.keys(contents('out/'));
    expect(files.filter((file) => file.endsWith('/b.json'))).toEqual([]);
    expect(files).toEqual(
      expect.arrayContaining(['atlas.json', 'collapse/a.json.meta', 'traces/collapse/c.json']),
    );
    expect(JSON.parse(text('out/traces/index.json')).traces.map(({ name }) => name)).toEqual([
      'Renamed',
      'Other A',
      'C',
    ]);
  });

  test('a deleted campaign goes when the workspace is exported', async () => {
    const { exports, path, index } = await exported();
    rmSync(path('w/two'), { recursive: true });
    await exports('w --out out');
    expect(index()).toHaveLength(2);
    expect(existsSync(path('out/collapse/c.json'))).toBe(false);
  });

  test('a moved or copied workspace gives the same export', async () => {
    const { exports, path, contents } = await exported();
    const before = contents('out/');
    cpSync(path('w'), path('copy'), { recursive: true });
    await exports('copy --out out');
    renameSync(path('copy'), path('moved'));
    await exports('moved --out out');
    expect(contents('out/')).toEqual(before);
  });

  test('a copy that a designer has worked in is a source', async () => {
    const { refuses, write, root } = await exported();
    write('out/collapse/a.json', level('Worked on'));
    await refuses('w --out out', 2, /holds the source out.collapse.a\.json/);
    expect((await findFiles(root)).levels.filter((file) => file.startsWith('out/'))).toEqual([
      'out/collapse/a.json',
    ]);
  });
});

test('a bare level put among the copies is a source', async () => {
  const { exports, refuses, write } = project();
  await exports('w --out out');
  write('out/collapse/mine.json', IRON_SPAN);
  await refuses('w --out out', 2, /holds the source/);
});

test('an index that was cut short is mended, and a file that it cannot vouch for is named and left', async () => {
  const { exports, run, write, text, forget, index } = project();
  await exports('w --out out');
  forget();
  write('out/index.json', { ...JSON.parse(text('out/index.json')), levels: [] });
  write('out/collapse/old.json', IRON_SPAN);
  expect((await run('export w --out out')).stderr).toMatch(
    /1 level that no index lists.*collapse\/old\.json/,
  );
  await exports('w --out out');
  expect(index()).toHaveLength(4);
});

test('a skipped level, a folder of sources, a foreign index or a crafted one stops it', async () => {
  const { exports, refuses, write, text, path } = project();
  await exports('w --out out');
  write('theirs/deep/bare.json', IRON_SPAN);
  await refuses('w --out theirs', 2, /holds the source/);
  await refuses('w/one --out w/two', 2, /holds the source/);
  await refuses('w --out .', 2, /holds the source/);
  write('site/index.json', { pages: [] });
  await refuses('w --out site', 2, /index\.json is not part of an earlier export/);
  write('odd/index.json', text('out/index.json').replace('collapse/b.json', '../w/one/b.json'));
  await refuses('w --out odd', 2, /list of levels is damaged/);
  if (POSIX) {
    symlinkSync(path('theirs/deep/bare.json'), path('w/link.json'));
    await refuses('w --out out', 1, /link\.json: It was skipped/);
    rmSync(path('w/link.json'));
  }
  write('w/games/mine.ts', 'export default {};');
  write('w/mine/a.json', { game: 'mine', rows: ['X'] });
  const before = text('out/index.json');
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'export', 'w', '--out', 'out'], {
    cwd: path('.'),
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/a\.json: It was skipped.*--trust/s),
  });
  expect(text('out/index.json')).toBe(before);
});

test.runIf(POSIX)('a file that cannot be written leaves every other as it was', async () => {
  const { exports, refuses, write, path } = project();
  await exports('w --out out');
  write('w/one/b.json', level('New B'));
  chmodSync(path('out/index.json'), 0o444);
  await refuses('w --out out', 2, /Nothing was exported.*read-only/);
  mkdirSync(path('fresh/index.json'), { recursive: true });
  await refuses('w --out fresh', 2, /Nothing was exported.*a folder/);
});

/** Runs the built command, in which the second call of `fs[method]` does `fault` first. */
function exportWithFault(cwd: string, out: string, method: string, fault: string) {
  const preload = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const real = fs.${method}; let calls = 0;
    fs.${method} = (...args) => {
      if (String(args[0]).includes('.levelwright-export') && ++calls === 2) ${fault};
      return real(...args);
    };
    syncBuiltinESMExports();`;
  const url = `data:text/javascript,${encodeURIComponent(preload)}`;
  return spawnSync(process.execPath, ['--import', url, CLI, 'export', 'w', '--out', out], { cwd });
}
const KILL = "process.kill(process.pid, 'SIGKILL')";

test.runIf(POSIX).each([
  ['a first export, while it stages', 'promises.open', false],
  ['a first export, among its renames', 'renameSync', false],
  ['a later export, while it stages', 'promises.open', true],
  ['a later export, among its renames', 'renameSync', true],
])('killing %s leaves no new level, and the retry is whole', async (_name, method, isLater) => {
  const { exports, write, root, path, contents } = project();
  if (isLater) await exports('w --out w/build');
  const visible = () => Object.entries(contents('w/build/')).filter(([file]) => !file.startsWith('.'));
  const [before, { levels }] = [visible(), await findFiles(path('w'))];
  for (const file of levels) write(`w/${file}`, level(`New ${file}`));
  expect(exportWithFault(root, 'w/build', method, KILL).signal).toBe('SIGKILL');
  expect((await findFiles(path('w'))).levels).toEqual(levels);
  if (method !== 'renameSync') expect(visible()).toEqual(before);
  await exports('w --out w/build');
  await exports('w --out clean');
  expect(contents('w/build/')).toEqual(contents('clean/'));
});

test('a rename that fails puts back those before it', async () => {
  const { exports, write, root, contents } = project();
  await exports('w --out out');
  const before = contents('out/');
  write('w/one/b.json', level('New B'));
  expect(exportWithFault(root, 'out', 'renameSync', "throw new Error('the disk failed')").status).toBe(2);
  expect(contents('out/')).toEqual(before);
});
