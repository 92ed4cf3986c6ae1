import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VECTORS } from '../../shared/balance/helpers';
import { folderWith } from './harness';

const level = (name: string) => VECTORS.find((one) => one.name === name)!.level;

test('check prints the metrics, and writes them as CSV', () => {
  const folder = folderWith({ 'a.json': level('four-hooks'), 'b.json': level('too-many-placements') });
  const { status, json } = folder.run('check . --json --csv out.csv');
  expect(status).toBe(1);
  expect(json().levels).toMatchObject([
    {
      game: 'balance',
      metrics: { solutions: 6, hint: { arm: 'root' } },
      findings: [{ code: 'narrow-order' }],
    },
    { status: 'error', metrics: { truncated: true, hint: null } },
  ]);
  const [header, first, second] = folder.read('out.csv').split('\r\n');
  expect(header).toContain('placements,solutions,arrangements,safeOrderRatio,difficulty,band,publishable');
  expect(first).toMatch(/,24,6,1,0\.1666\d+,7\.5,medium,true,narrow-order,/);
  expect(second).toContain(',4151347200,,,,,,false,too-large,');
});

test('bots give the same results for any --jobs, with knobs turned too', () => {
  const folder = folderWith({ 'a.json': level('four-hooks') });
  const results = (options: string) =>
    folder.run(`bots a.json --runs 150 --json ${options}`).json().levels[0];
  const usual = results('--jobs 1 --csv out.csv');
  const blind = results('--jobs 1 --set preview=false');
  expect(results('--jobs 3')).toEqual(usual);
  expect(results('--jobs 2 --set preview=0')).toEqual(blind);
  expect(blind.mixedSlipsPerAttempt).toBeGreaterThan(2 * usual.mixedSlipsPerAttempt);
  const { profiles } = results('--jobs 1 --set slipThreshold=10');
  expect(results('--jobs 1 --set slipBonus=4')).toMatchObject({ profiles, findings: usual.findings });
  expect(usual.heatmap).toHaveLength(4);
  const [header, row] = folder
    .read('out.csv')
    .split('\r\n')
    .map((line) => line.split(','));
  const cell = (name: string) => Number(row[header.indexOf(name)]);
  expect(cell('botResult')).toBeCloseTo(usual.mixedRate);
  expect(cell('novice.slipsPerAttempt')).toBeCloseTo(usual.profiles.novice.slipsPerAttempt);
});

test('a level too large to search is an error until a bot has won it', () => {
  const large = { ...level('too-many-placements'), checks: [], slipThreshold: 0 };
  const folder = folderWith({ 'a.json': large });
  expect(folder.run('export a.json --out out').status).toBe(1);
  const [measured] = folder.run('bots a.json --save --runs 30 --jobs 1 --json').json().levels;
  expect(measured.profiles.expert.wins).toBeGreaterThan(0);
  expect(measured.status).not.toBe('error');
  expect(folder.run('export a.json --out out').status).toBe(0);
});

test('a simulation that is refused leaves no folder behind', () => {
  const levels = Array.from({ length: 40 }, (_, i) => `${i}.json`);
  const folder = folderWith({
    ...Object.fromEntries(levels.map((file) => [file, level('four-hooks')])),
    'campaign.json': {
      format: 1,
      game: 'balance',
      population: { patience: { min: 50, max: 50 } },
      chapters: [{ name: 'One', levels }],
    },
  });
  expect(folder.run('simulate . --players 1000000 --jobs 1 --out runs/big').stderr).toMatch(/players/);
  expect(existsSync(join(folder.path, 'runs'))).toBe(false);
});
