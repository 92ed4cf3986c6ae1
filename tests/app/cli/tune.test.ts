import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { designOf } from '../../../shared/level/envelope';
import { CLI, folderWith } from './harness';

const SUN = designOf(JSON.parse(readFileSync('tests/fixtures/samples/mosaic/sun.json', 'utf8')));
const EASY = { ...SUN, name: '=Easy', moves: 20, target: 0.3, mine: { kept: true } };
/** Its games end after one move, so it is done long before a level such as `SUN`. */
const QUICK = { ...SUN, moves: 1 };

/** Starts a run of `a.json` then `b.json`, and returns while the bots play the second. */
async function midRun() {
  const folder = folderWith({ 'a.json': QUICK, 'b.json': SUN });
  const args = 'tune . --mode verify --write --json --jobs 1 --runs 5000'.split(' ');
  const child = spawn(process.execPath, [CLI, ...args], { cwd: folder.path });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const closed = once(child, 'close');
  await expect.poll(() => folder.read('a.json'), { interval: 5, timeout: 60_000 }).toContain('"report"');
  return { folder, child, end: async () => ({ status: (await closed)[0], ...output }) };
}

test('results do not depend on --jobs, and nothing is written without --write', () => {
  const folder = folderWith({ 'a.json': EASY, 'b.json': { ...EASY, moves: 5 } });
  const results = (jobs: number) => folder.run(`tune . --mode fine --runs 60 --json --jobs ${jobs}`).json();
  const alone = results(1);
  expect(alone.levels[0]).toMatchObject({ file: 'a.json', outcome: 'changed', oldBudget: 20, newBudget: 19 });
  expect(results(3)).toEqual(alone);
  expect(folder.read('a.json')).toBe(JSON.stringify(EASY));
});

test('--write stores the budget with a fresh report, and leaves the bytes alone the second time', () => {
  const folder = folderWith({ 'a.json': EASY });
  const tune = () => folder.run('tune . --mode budget --runs 10 --write --json').json().levels[0];
  const { newBudget, profiles, saved } = tune();
  expect(saved).toBe('written');
  expect(newBudget).toBeLessThan(20);
  expect(JSON.parse(folder.read('a.json'))).toMatchObject({
    ...EASY,
    moves: newBudget,
    report: { profiles },
  });
  expect(folder.run('bots . --runs 10 --jobs 1 --save --json').json().levels[0].saved).toBe('unchanged');

  const bytes = folder.read('a.json').replaceAll('\n', '\r\n');
  folder.write('a.json', bytes);
  expect(tune()).toMatchObject({ outcome: 'kept', saved: 'unchanged' });
  expect(folder.read('a.json')).toBe(bytes);
});

test('the table and the CSV list every level, and an unreadable one makes the exit code 2', () => {
  const folder = folderWith({ 'a.json': EASY, 'b.json': { ...SUN, target: undefined }, 'c.json': '{' });
  const { status, stdout } = folder.run('tune . --mode fine --runs 60 --csv out/table.csv');
  expect(status).toBe(2);
  expect(stdout).toContain('20 → 19');
  expect(stdout).toContain('b.json was skipped: It has no target.');
  expect(stdout).toContain('c.json was skipped');
  const [header, first, ...rest] = folder
    .read('out/table.csv')
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  const row = Object.fromEntries(header.map((key, i) => [key, first[i]]));
  expect(row).toMatchObject({
    name: "'=Easy",
    target: '0.3',
    oldBudget: '20',
    newBudget: '19',
    runs: '60',
    seed: '1234',
  });
  for (const key of ['role', 'status', 'variable.rate', 'random.high', 'focused.movesLeft', 'skillGap']) {
    expect(row[key], key).toBeTruthy();
  }
  expect(rest).toHaveLength(2);
});

test.each(['', '--mode best'])('"tune . %s" names the option at fault', (mode) => {
  const { status, stderr } = folderWith({ 'a.json': EASY }).run(`tune . ${mode}`);
  expect(status).toBe(2);
  expect(stderr).toContain('--mode');
});

test('a file changed during the run is named and left as it is', { timeout: 90_000 }, async () => {
  const { folder, end } = await midRun();
  folder.write('b.json', EASY);
  const { status, stderr } = await end();
  expect(status).toBe(2);
  expect(stderr).toContain('b.json was changed by another program');
  expect(folder.read('b.json')).toBe(JSON.stringify(EASY));
});

// Windows cannot send a child a signal that it can handle.
test.skipIf(process.platform === 'win32')('Ctrl+C keeps what is finished', { timeout: 90_000 }, async () => {
  const { folder, child, end } = await midRun();
  child.kill('SIGINT');
  const { status, stdout } = await end();
  expect(status).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({ unfinished: 1, levels: [{ file: 'a.json', saved: 'written' }] });
  expect(folder.read('b.json')).toBe(JSON.stringify(SUN));
  expect(readdirSync(folder.path)).toEqual(['a.json', 'b.json']);
});
