import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, folderWith } from './harness';

const OWN_FIELDS = `\uFEFF{
 // why: do not change
 "id": 76561198012345678901, "f": 1.0, "dec": 0.12345678901234567890123, "e":1e3, "nz":-0, "tiny":1e-400,
 "map":{"b":1,"10":2.0,"2":[3.50]}, "7": true, "__proto__":{"x":1}, "u":"\\u00e9\\ud800", "Target":"50%","Note":"n",
 "Moves":"1","buttons":[{"color":"r","count":2.0,"uid":9007199254740993}],"rows":[".R.",".R."]
}
`;
const POST = { moves: 1, buttons: [{ color: 'R', count: 2 }], rows: ['.R.', '.R.'] };
const SAVE = 'bots a.json --save --runs 20 --jobs 1';

test('a stored report is all that a file gains, and an export keeps its numbers and the order of its own fields', () => {
  const folder = folderWith({ 'a.json': OWN_FIELDS });
  expect(folder.run(SAVE)).toMatchObject({ status: 0, stderr: '' });
  expect(folder.read('a.json').replace(/,\n "report": \{\n[^]*\n \}/, '')).toBe(OWN_FIELDS);

  expect(folder.run('export a.json --out out').status).toBe(0);
  expect(folder.read('out/collapse/a.json').replace(/\s/g, '')).toBe(
    '{"format":1,"game":"collapse","target":0.5,"moves":1,' +
      '"buttons":[{"color":"R","count":2.0,"uid":9007199254740993}],"rows":[".R.",".R."],' +
      '"id":76561198012345678901,"f":1.0,"dec":0.12345678901234567890123,"e":1e3,"nz":-0,"tiny":1e-400,' +
      '"map":{"b":1,"10":2.0,"2":[3.50]},"7":true,"__proto__":{"x":1},"u":"é\\ud800"}',
  );
});

test('a foreign report is never replaced or stripped, and each command says why it stored none', () => {
  const report = { qa: 'signed off', Runs: '3', seed: 1 };
  const text = JSON.stringify({ ...POST, report });
  const folder = folderWith({ 'a.json': text });
  for (const command of [SAVE, 'tune a.json --mode verify --write --runs 20 --jobs 1']) {
    const { status, stderr } = folder.run(command);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/a\.json: .* not stored: .* "report" field/)]);
    expect(folder.read('a.json')).toBe(text);
  }
  folder.run('export a.json --out out');
  expect(JSON.parse(folder.read('out/collapse/a.json')).report).toEqual(report);
});

test('a dated report stays while it holds the measurement, and a damaged one is replaced', () => {
  const text = readFileSync(
    join(ROOT, 'tests/fixtures/released/workspace/collapse/garden-gate.json'),
    'utf8',
  );
  const folder = folderWith({ 'a.json': text, 'b.json': text.replace('"wins": 1000', '"wins": 7') });
  folder.run('bots . --save --jobs 1');
  expect(folder.read('a.json')).toBe(text);
  const { date, ...report } = JSON.parse(text).report;
  expect(JSON.parse(folder.read('b.json')).report).toEqual(report);
  expect(folder.read('b.json').split('"report"')[0]).toBe(text.split('"report"')[0]);
});

test('two branches that store the same measurement merge cleanly', () => {
  const folder = folderWith({ 'a.json': JSON.stringify({ name: 'Post', ...POST }, null, 2) });
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...words: string[]) =>
    execFileSync('git', [...settings.flatMap((one) => ['-c', one]), ...words], {
      cwd: folder.path,
      stdio: 'pipe',
    });
  git('init', '-b', 'one');
  git('add', '.');
  git('commit', '-m', 'Draw');
  git('branch', 'two');
  folder.run(SAVE);
  git('commit', '-am', 'Measure');
  git('switch', 'two');
  folder.write('a.json', folder.read('a.json').replace('Post', 'Pillar'));
  folder.run('tune a.json --mode verify --write --runs 20 --jobs 2');
  expect(folder.read('a.json')).toContain('"checksum"');
  git('commit', '-am', 'Rename and measure');
  git('merge', '--no-edit', 'one');
  expect(folder.run('check a.json --json').json().levels).toMatchObject([
    { name: 'Pillar', status: expect.stringMatching(/passed|attention/) },
  ]);
});
