import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import vectors from '../../fixtures/mosaic-vectors.json';
import { folderWith, ROOT, run } from './harness';

const PROFILES = ['random', 'variable', 'focused'] as const;
const MINIMAL = {
  name: 'Dot',
  moves: 12,
  spawnColors: [0, 1, 2],
  rows: ['....', '.TK.', '.MM.', '....'],
  target: 0.7,
};
const vectorLevel = (name: string) => vectors.cases.find((one) => one.name === name)!.level;

test.each(vectors.cases.filter(({ bots }) => bots))('the bots match the $name vector', ({ level, bots }) => {
  const { runs, rates, lossProgress, movesLeft } = bots!;
  const { profiles } = folderWith({ 'a.json': level })
    .run(`bots a.json --runs ${runs} --jobs 1 --json`)
    .json().levels[0];
  for (const id of PROFILES) {
    const [result, rate] = [profiles[id], rates[id]];
    const near = (key: string, expected: number, tolerance: number) =>
      expect(Math.abs(result[key] - expected), `${id} ${key}`).toBeLessThanOrEqual(tolerance);
    near('rate', rate, 0.003 + 4 * Math.sqrt((2 * rate * (1 - rate)) / runs));
    if ((1 - rate) * runs >= 1000) near('lossProgress', lossProgress[id], 0.025);
    if (rate * runs >= 1000) near('movesLeft', movesLeft[id]!, 1.2);
  }
});

test('results depend on the seed, and not on --jobs', () => {
  const folder = folderWith({ 'a.json': vectorLevel('Gilt Stripe'), 'b.json': vectorLevel('Pocket') });
  const results = (options: string) => folder.run(`bots . --runs 137 --json ${options}`).json().levels;
  const alone = results('--jobs 1');
  expect(alone[0].verdict).toEqual({ ready: expect.any(Boolean), flags: expect.any(Array) });
  expect(results('--jobs 2')).toEqual(alone);
  expect(results('--jobs 3')).toEqual(alone);
  expect(results('--jobs 1 --seed 5')[0].profiles).not.toEqual(alone[0].profiles);
});

test('a file of five fields opens, checks and takes a report', () => {
  const folder = folderWith({ 'a.json': MINIMAL });
  const checked = () => folder.run('check a.json --json').json().levels[0];
  expect(checked()).toMatchObject({
    game: 'mosaic',
    status: 'unmeasured',
    metrics: { targets: 4 },
    findings: [],
  });
  expect(folder.run('bots a.json --runs 50 --jobs 1 --save').status).toBe(0);
  const saved = JSON.parse(folder.read('a.json'));
  expect(saved).toMatchObject({ ...MINIMAL, report: { runs: 50, rules: { guidance: 0.3 } } });
  // Random taps win this tiny level too often.
  expect(checked().status).toBe('attention');
  folder.write('a.json', { ...saved, moves: 11 });
  expect(checked().status).toBe('stale');
});

test('a level with an error finding is not played', () => {
  const folder = folderWith({ 'a.json': vectorLevel('Coral never falls, tools off') });
  const { status, json } = folder.run('bots a.json --json');
  expect(status).toBe(1);
  expect(json().levels[0].profiles?.variable).toBeUndefined();
});

test('the CSV has the metrics and every figure of each profile', () => {
  const folder = folderWith({ 'a.json': MINIMAL });
  const { profiles } = folder.run('bots a.json --runs 50 --jobs 1 --json --csv out.csv').json().levels[0];
  const { data } = Papa.parse(folder.read('out.csv'), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  const figures = ['rate', 'movesLeft', 'lossProgress', 'toolsMade', 'toolsUsed', 'groupSize', 'bestMoves'];
  const cells = PROFILES.flatMap((id) => figures.map((key) => [`${id}.${key}`, profiles[id][key]]));
  expect(data).toMatchObject([
    { game: 'mosaic', targets: 4, botResult: profiles.variable.rate, ...Object.fromEntries(cells) },
  ]);
});

test.each([
  ['rules.guidance=0', { rules: { guidance: 0 } }],
  ['guidance=0', { rules: { guidance: 0 } }],
  ['moveBonus=-3', { moves: 9 }],
])('--set %s plays the level that it describes', (setting, fields) => {
  const folder = folderWith({ 'a.json': MINIMAL, 'b.json': { ...MINIMAL, ...fields } });
  const results = (options: string) => folder.run(`bots --runs 50 --jobs 1 --json ${options}`).json().levels;
  const [plain, changed] = results('.');
  expect(results(`a.json --set ${setting}`)[0].profiles).toEqual(changed.profiles);
  expect(plain.profiles).not.toEqual(changed.profiles);
});

// That they pass is part of the strict check in check.test.ts.
test('the samples’ stored reports are what the bots find now', () => {
  // One tutorial and the finales cover every mechanic.
  const files = ['tulip', 'bouquet', 'castle', 'galleon', 'peacock'].map(
    (name) => `levels/mosaic/${name}.json`,
  );
  const { levels } = run(ROOT, `bots ${files.join(' ')} --json`).json();
  expect(levels).toHaveLength(files.length);
  for (const { file, profiles, heatmap } of levels) {
    expect(JSON.parse(readFileSync(join(ROOT, file), 'utf8')).report, file).toMatchObject({
      profiles,
      heatmap,
    });
  }
});
