import { realpathSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGames } from '../../../app/games/gameFiles';
import { keepTraits, readTraits } from '../../../app/games/puzzlerFile';
import { folderWith } from './harness';
import { CRATES, CRATES_WORKSPACE, hastyResults } from './hastyPlayers';

function imported(players: number) {
  const folder = folderWith({ ...CRATES_WORKSPACE, 'results.csv': hastyResults(players) });
  expect(folder.run('import results.csv --into runs/live --workspace . --trust').stderr).toBe('');
  return folder;
}

test('fit finds the traits behind the results, and --save has the bots use them', () => {
  const folder = imported(100);
  const measure = () =>
    folder.run('bots crates/two.json --trust --save --runs 30 --jobs 1 --json').json().levels[0];
  const before = measure().profiles.puzzler.rate;
  const fit = folder.run('fit runs/live --trust --save --json').json();
  expect(fit).toMatchObject({ sample: { tries: 400, levels: 4 }, saved: 'games/crates.puzzler.json' });
  expect(fit.error.leftOut).toBeLessThan(0.08);
  expect(fit.error.present).toBeGreaterThan(0.2);
  expect(JSON.parse(folder.read(fit.saved))).toMatchObject({ skill: fit.skill, patience: fit.patience });

  expect(folder.run('check crates/two.json --trust --json').json().levels[0].status).toBe('stale');
  expect(measure().profiles.puzzler.rate).toBeLessThan(before - 0.3);
  // The levels are still those that were played.
  expect(
    folder.run('import results.csv --into runs/live --workspace . --trust --json').json().olderAttempts,
  ).toBe(0);
}, 60_000);

test('a puzzler file that was edited wrongly is named, with the cause', async () => {
  const { path } = folderWith({
    'games/crates.ts': CRATES,
    'games/crates.puzzler.json': { skill: 80, patience: 15 },
  });
  const [{ problem }] = await readGames(realpathSync(path), true);
  expect(problem).toMatch(/crates\.puzzler\.json: "skill" is 80.*0 to 1/);
});

test('new traits leave the rest of a puzzler file as it was written', async () => {
  const start = '{\n  // From the spring test.\n  "ticket": 12.0,\n  "skill": 0.50,\n';
  const folder = folderWith({ 'games/crates.puzzler.json': `${start}  "patience": 15\n}\n` });
  const root = realpathSync(folder.path);
  const file = await keepTraits(root, 'games/crates.ts', { skill: 0.5, patience: 40 });
  expect(folder.read(file).startsWith(`${start}  "patience": 40,`)).toBe(true);
  expect((await readTraits(root, 'games/crates.ts'))!.history).toEqual([
    { skill: 0.5, patience: 15 },
    { skill: 0.5, patience: 40 },
  ]);
});

test('fit says what it lacks, and saves nothing', () => {
  const folder = imported(3);
  expect(folder.run('fit runs/live')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--trust'),
  });
  expect(folder.run('fit runs/live --trust --save')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('too few attempts'),
  });
  expect(folder.has('games/crates.puzzler.json')).toBe(false);
}, 60_000);
