import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from './harness';

const EXPERIMENT = {
  name: 'Fewer moves',
  level: 'mosaic/teapot.json',
  players: 300,
  primary: { metric: 'first_try' },
  guardrails: [{ metric: 'attempts' }],
  arms: [{ name: 'Now' }, { name: 'Tight', changes: [{ kind: 'knob', name: 'moveBonus', value: -4 }] }],
};

function workspace(files: Record<string, object | string> = {}) {
  const folder = folderWith();
  cpSync(join(ROOT, 'tests/fixtures/samples/mosaic'), join(folder.path, 'mosaic'), { recursive: true });
  for (const [file, content] of Object.entries(files)) folder.write(file, content);
  return folder;
}

test('simulate writes the same tables for any --jobs, and prints figures that agree with them', () => {
  const folder = workspace();
  const one = folder.run('simulate mosaic --players 400 --jobs 1 --out one --json');
  const three = folder.run('simulate mosaic/campaign.json --players 400 --jobs 3 --out three');
  expect([one.status, one.stderr, three.status]).toEqual([0, '', 0]);
  for (const file of ['players.csv', 'attempts.csv', 'levels.csv'])
    expect(folder.read(`three/${file}`)).toBe(folder.read(`one/${file}`));
  const { players, attempts, levels, finished } = one.json();
  expect([players, levels.length]).toEqual([400, 10]);
  expect(folder.read('one/attempts.csv').trim().split('\n')).toHaveLength(attempts + 1);
  expect(three.stdout).toContain(`${(finished.rate * 100).toFixed(1)}% of the bots finish`);
  expect([folder.has('one/run.sqlite'), folder.has('one/workbook.xlsx')]).toEqual([true, false]);
});

test('simulate plays the other levels when one is unreadable, and exits 2', () => {
  const folder = workspace({ 'mosaic/sun.json': '<<<<<<< HEAD' });
  const { status, stderr, json } = folder.run('simulate mosaic --players 5 --out out --json');
  expect([status, json().levels.length]).toEqual([2, 9]);
  expect(stderr).toMatch(/^warning: mosaic\/sun\.json: Left out\. /);
});

test('simulate replaces an earlier run, but no table that is not part of one', () => {
  const folder = workspace({ 'live/players.csv': 'mine' });
  const { status, stderr } = folder.run('simulate mosaic --players 2 --out live');
  expect([status, folder.read('live/players.csv'), folder.has('live/run.sqlite')]).toEqual([
    2,
    'mine',
    false,
  ]);
  expect(stderr).toContain('players.csv is not part of a run');
  for (const players of [2, 3]) folder.run(`simulate mosaic --players ${players} --jobs 1 --out out`);
  expect(JSON.parse(folder.read('out/run.json')).players).toBe(3);
});

test('experiment finds its level from the workspace, prints a verdict, and keeps the run on request', () => {
  const folder = workspace({ 'experiments/moves.json': EXPERIMENT });
  const printed = folder.run('experiment experiments/moves.json --out runs/a --json').json();
  expect(printed).toMatchObject({
    paired: true,
    groups: { Now: 300, Tight: 300 },
    metrics: [
      { metric: 'first_try', arm: 'Tight', effect: 'worse' },
      { metric: 'attempts', effect: 'worse' },
    ],
  });
  expect(JSON.parse(folder.read('runs/a/run.json'))).toMatchObject({ format: 1, experiment: EXPERIMENT });
  const { stdout } = folder.run('experiment experiments/moves.json --jobs 1 --sensitivity');
  expect(stdout).toContain(printed.verdict);
  expect(stdout).toContain('The verdict holds');
  expect(folder.run('experiment experiments/moves.json --aa --json').json().verdict).toContain(
    'no clear difference',
  );
});

test.each([
  ['simulate . --out out', 'is not a campaign'],
  ['simulate mosaic --out mosaic/sun.json/out', 'cannot be made'],
  ['experiment gone.json', 'gone.json cannot be read: there is no such file'],
  ['experiment torn.json --out out', 'torn.json: Line 2'],
  ['experiment odd.json --out out', 'odd.json: An experiment on one Mosaic level has no metric "fun"'],
])('"%s" exits 2 with a reason, and writes nothing', (command, reason) => {
  const folder = workspace({
    'torn.json': '{\n"name": }',
    'odd.json': { ...EXPERIMENT, primary: { metric: 'fun' } },
  });
  const { status, stdout, stderr } = folder.run(command);
  expect([status, stdout, folder.has('out')]).toEqual([2, '', false]);
  expect(stderr).toContain(reason);
  expect(stderr).not.toMatch(/\n\s+at /);
});
