import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IRON_SPAN } from '../../shared/level/fixtures';
import { CLI, folderWith } from './harness';

test('results depend on the seed, and not on --jobs', () => {
  const folder = folderWith({ 'a.json': IRON_SPAN, 'b.json': { ...IRON_SPAN, moves: 2 } });
  const results = (options: string) => folder.run(`bots . --runs 130 --json ${options}`).json().levels;
  const alone = results('--jobs 1');
  expect(alone[0]).toMatchObject({
    file: 'a.json',
    runs: 130,
    seed: 1234,
    profiles: { lookahead1: { runs: 130 } },
  });
  expect(alone[0].heatmap).toHaveLength(IRON_SPAN.rows.length);
  expect(results('--jobs 3')).toEqual(alone);
  expect(results('--jobs 3 --seed 5')[0].profiles).not.toEqual(alone[0].profiles);
  expect(folder.read('a.json')).toBe(JSON.stringify(IRON_SPAN));
});

test.each([
  ['moves=3', { moves: 2 }],
  ['moveBonus=1', { moves: 2 }],
  [
    'buttons[2].count=6 --set Buttons.2.color=y',
    { buttons: IRON_SPAN.buttons.with(2, { color: 'R', count: 1 }) },
  ],
])('--set %s plays the level that it describes', (setting, fields) => {
  const folder = folderWith({ 'a.json': IRON_SPAN, 'b.json': { ...IRON_SPAN, ...fields } });
  const profiles = (options: string) =>
    folder.run(`bots --runs 30 --jobs 1 --json ${options}`).json().levels[0].profiles;
  expect(profiles(`b.json --set ${setting}`)).toEqual(profiles('a.json'));
  expect(profiles('b.json')).not.toEqual(profiles('a.json'));
});

test('--save stores a fresh report, keeps unknown fields, and leaves the bytes alone the second time', () => {
  const folder = folderWith({
    'a.json': JSON.stringify(IRON_SPAN).replace('{', '{"id": 9007199254740993, // mine\n'),
  });
  expect(folder.run('bots . --runs 20 --save').stderr).toBe('');
  expect(folder.read('a.json')).toContain('"id": 9007199254740993');
  expect(folder.run('check . --strict').status).toBe(0);

  const saved = folder.read('a.json').replaceAll('\n', '\r\n');
  folder.write('a.json', saved);
  expect(folder.run('bots . --runs 20 --save --json').json().levels[0].saved).toBe('unchanged');
  expect(folder.read('a.json')).toBe(saved);
  folder.run('bots . --runs 21 --save');
  expect(folder.read('a.json')).toMatch(/\/\/ mine\r\n.*"runs": ?21/s);
});

test('--save does not overwrite a file that changed while the bots played', async () => {
  const folder = folderWith({ 'a.json': { ...IRON_SPAN, report: 'mine' }, 'b.json': IRON_SPAN });
  const edited = JSON.stringify({ ...IRON_SPAN, name: 'Edited meanwhile' });
  // Both files are read first. The message about a.json's report is the moment to change b.json.
  folder.write(
    'editor.cjs',
    `const write = process.stderr.write.bind(process.stderr);
     process.stderr.write = (text) => {
       if (text.includes('not stored')) require('node:fs').writeFileSync('b.json', ${JSON.stringify(edited)});
       return write(text);
     };`,
  );
  const child = spawn(
    process.execPath,
    ['-r', './editor.cjs', CLI, ...'bots . --runs 5 --jobs 1 --save'.split(' ')],
    {
      cwd: folder.path,
    },
  );
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, stderr.join('')]).toEqual([
    2,
    expect.stringContaining('b.json was changed by another program'),
  ]);
  expect(folder.read('b.json')).toBe(edited);
});

test('a file that cannot be saved does not keep the next from being saved', () => {
  const folder = folderWith({ 'a.json': IRON_SPAN, 'b.json': IRON_SPAN });
  chmodSync(join(folder.path, 'a.json'), 0o444);
  const { status, stderr, json } = folder.run('bots . --runs 5 --save --json');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/a\.json.*read-only/)]);
  expect(json().levels).toMatchObject([{ saved: 'failed' }, { saved: 'written' }]);
});

test('a level with an error is played if it is valid, and listed either way', () => {
  const folder = folderWith({ 'a.json': { ...IRON_SPAN, moves: 1 }, 'b.json': { ...IRON_SPAN, moves: 0 } });
  const { status, json } = folder.run('bots . --runs 5 --json');
  expect(status).toBe(1);
  expect(json().levels).toMatchObject([
    { profiles: { lookahead1: { runs: 5, wins: 0 } } },
    { heatmap: null, findings: [{ code: 'invalid-level' }] },
  ]);
  folder.write('c.json', '');
  expect(folder.run('bots . --runs 5')).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('1 level measured; 2 could not be played.'),
  });
});

test('--csv holds the results just measured', () => {
  const folder = folderWith({ 'a.json': IRON_SPAN });
  folder.run('bots . --runs 12 --seed 9 --csv bots.csv');
  expect(folder.read('bots.csv')).toMatch(/,runs,seed\r\na\.json,.*,12,9\r\n$/);
});
