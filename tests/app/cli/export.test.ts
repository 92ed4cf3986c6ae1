import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import unwinnable from '../../fixtures/unwinnable-blocks.json';
import { measured } from '../../shared/check/helpers';
import { IRON_SPAN } from '../../shared/level/fixtures';
import { folderWith } from './harness';

const LEVEL = { ...measured(IRON_SPAN), note: 'Mine' };
const WORKSPACE = {
  'w/collapse/a.json': LEVEL,
  'w/collapse/b.json': LEVEL,
  'w/collapse/campaign.json': { chapters: [{ levels: ['b.json', 'a.json'] }] },
};
const listed = (index: string) => JSON.parse(index).levels.map((level: { file: string }) => level.file);

test('export writes game-ready levels, an ordered index and the schemas', () => {
  const folder = folderWith(WORKSPACE);
  expect(folder.run('export w --out out')).toMatchObject({ status: 0, stderr: '' });
  expect(listed(folder.read('out/index.json'))).toEqual(['collapse/b.json', 'collapse/a.json']);
  expect(JSON.parse(folder.read('out/collapse/a.json'))).toEqual(IRON_SPAN);
  expect(folder.has('out/schemas/collapse.schema.json')).toBe(true);
});

test.each([
  ['an error', 'a.json', { ...LEVEL, moves: 1 }, 1, /a\.json: No order wins/],
  [
    'a missing level',
    'campaign.json',
    { chapters: [{ levels: ['gone.json'] }] },
    1,
    /gone\.json, which is missing/,
  ],
  ['an unreadable file', 'c.json', '[', 2, /c\.json: Line 1/],
])('with %s nothing is written', (_name, file, content, status, reason) => {
  const folder = folderWith({ ...WORKSPACE, [`w/collapse/${file}`]: content });
  expect(folder.run('export w --out out')).toMatchObject({ status, stderr: expect.stringMatching(reason) });
  expect(folder.has('out')).toBe(false);
});

test('a stale report is a warning', () => {
  const folder = folderWith({ 'a.json': { ...LEVEL, report: { ...LEVEL.report, fingerprint: 'old' } } });
  expect(folder.run('export a.json --out out')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('stale'),
  });
});

test.each(['w --out w', 'w/collapse/a.json --out link', 'other/a.json --out w'])(
  'export %s does not replace a designer’s level',
  (args) => {
    const folder = folderWith({ ...WORKSPACE, 'other/a.json': IRON_SPAN });
    symlinkSync(join(folder.path, 'w'), join(folder.path, 'link'), 'junction');
    expect(folder.run(`export ${args}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would replace'),
    });
    expect(JSON.parse(folder.read('w/collapse/a.json'))).toEqual(LEVEL);
    expect(folder.has('w/index.json')).toBe(false);
  },
);

test('a second export replaces the first, and does not take it for levels', () => {
  const folder = folderWith(WORKSPACE);
  const found = (path: string) => JSON.parse(folder.run(`check ${path} --json`).stdout).levels.length;
  const levels = found('w');
  expect(folder.run('export w --out w/build').stderr).toBe('');
  expect([found('w'), found('w/build')]).toEqual([levels, levels]);
  folder.write('w/collapse/a.json', { ...LEVEL, name: 'Renamed' });
  expect(folder.run('export w --out w/build --json').json().refusals).toEqual([]);
  expect(listed(folder.read('w/build/index.json'))).toHaveLength(2);
  expect(JSON.parse(folder.read('w/build/collapse/a.json')).name).toBe('Renamed');
});

test('traces are written on request, and never taken for levels', () => {
  const folder = folderWith(WORKSPACE);
  expect(folder.run('export w --out out --traces')).toMatchObject({ status: 0, stderr: '' });
  const [first] = JSON.parse(folder.read('out/traces/index.json')).traces;
  expect(first).toMatchObject({ file: 'traces/collapse/b.json', level: 'collapse/b.json' });
  expect(JSON.parse(folder.read(`out/${first.file}`)).steps.at(-1).state.status).toBe('won');
  expect(folder.run('check out --json').json().levels).toHaveLength(2);
});

test('a campaign’s design findings fail a strict check, but not an export', () => {
  const folder = folderWith(WORKSPACE);
  const checked = folder.run('check w --strict --json');
  expect(checked.status).toBe(1);
  expect(checked.json().levels).toMatchObject([{ findings: [] }, { findings: [] }]);
  expect(checked.json().campaigns[0].findings).toMatchObject([
    { code: 'untaught-mechanic', files: ['w/collapse/b.json'] },
    { code: 'twin', files: ['w/collapse/a.json', 'w/collapse/b.json'] },
  ]);
  expect(folder.run('export w --out out').status).toBe(0);
});

test('a level that nothing has won is not passed, and is exported only when told', () => {
  const folder = folderWith({
    'w/games/blocks.ts': readFileSync('levels/games/blocks.ts', 'utf8'),
    'w/blocks/a.json': unwinnable,
  });
  const refused = { status: 1, stderr: expect.stringMatching(/Nothing has ever won it.*--allow-unwon/) };
  expect(folder.run('export w --out out --trust')).toMatchObject(refused);
  const { levels } = folder.run('bots w --trust --save --runs 50 --jobs 1 --json').json();
  expect(levels).toMatchObject([{ status: 'attention', saved: 'written' }]);
  expect(folder.run('export w --out out --trust')).toMatchObject(refused);
  expect(folder.has('out')).toBe(false);
  expect(folder.run('export w --out out --trust --allow-unwon').status).toBe(0);
  expect(folder.has('out/blocks/a.json')).toBe(true);
});
