import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TWO_CRATES } from '../../shared/userGames/helpers';
import { ROOT, folderWith } from './harness';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const sample = (game: string) =>
  read(`levels/${game}/${readdirSync(join(ROOT, 'levels', game)).find((name) => name !== 'campaign.json')}`);
const CRATES = {
  'games/crates.ts': read('tests/fixtures/released/games/crates.ts'),
  'two.json': { game: 'crates', ...TWO_CRATES },
};
const replay = (moves: string[], ...more: string[]) => [
  'replay',
  ...more,
  '--moves',
  moves.join(' '),
  '--json',
];

test.each(['collapse', 'balance'])('the solution of a %s level replays to a win', (game) => {
  const folder = folderWith({ 'a.json': sample(game) });
  const [{ solution }] = folder.run('check a.json --json').json().levels;
  expect(solution.join('')).toMatch(/^\S+$/);
  expect(folder.run(replay(solution, 'a.json')).json()).toMatchObject({
    outcome: 'won',
    moves: solution.length,
  });
  expect(folder.run(replay(solution.slice(0, -1), 'a.json')).json().outcome).toBe('playing');
  const tooLong = folder.run(replay([...solution, solution[0]], 'a.json'));
  expect([tooLong.status, tooLong.stderr]).toEqual([2, expect.stringContaining('already won')]);
});

test('a game of chance has no solution, and replays by its seed', () => {
  const folder = folderWith({ 'a.json': sample('mosaic') });
  expect(folder.run('check a.json --json').json().levels[0].solution).toBeNull();
  const tap = /Legal moves: (tap:\d+,\d+)/.exec(folder.run(['replay', 'a.json', '--moves', '']).stdout)![1];
  const grid = (moves: string[], seed: string) =>
    folder.run(replay(moves, 'a.json', '--seed', seed)).json().grid;
  expect(grid([tap], '0')).toEqual(grid([tap], '0'));
  expect(grid([], '1')).not.toEqual(grid([], '0'));
  expect(folder.run('export a.json --out out --traces').stdout).toContain('Mosaic has no traces');
  expect(JSON.parse(folder.read('out/mosaic/a.json')).rules).toHaveProperty('sealRadius');
});

test("an own game's words are its moves' names, in solutions, replays and traces", () => {
  const folder = folderWith(CRATES);
  const [{ solution }] = folder.run('check two.json --json --trust').json().levels;
  expect(new Set(solution)).toEqual(new Set(['up', 'down', 'left', 'right']));
  const end = folder.run(replay(solution, 'two.json', '--trust')).json();
  expect(end).toMatchObject({ outcome: 'won', moves: 27 });
  expect(end.grid[3]).toMatch(/^#.#.HH#$/);
  expect(folder.run(replay(['right', 'up'], 'two.json', '--trust')).stderr).toContain(
    'move 2, "up", is not legal. Legal moves: left right',
  );
  expect(folder.run(replay([], 'two.json')).stderr).toContain('--trust');
  expect(folder.run('export two.json --out out --traces --trust').stdout).toContain('Traced 1 level');
  const { steps } = JSON.parse(folder.read('out/traces/crates/two.json'));
  expect(steps.map(({ move }) => move.name)).toEqual(solution);
  expect(steps.at(-1).state).toMatchObject({ status: 'won', layers: { floor: TWO_CRATES.floor } });
});

test('moves of any shape get names that differ and hold no space', () => {
  const game = `export default { title: 'Odd', layers: { rows: { label: 'A', palette: { X: { label: 'X' } } } },
    start: () => 0, moves: () => ['go on', 'go-on', { car: 'a', to: [1, -2] }, {}, 7], apply: (n) => n + 1,
    outcome: (n) => (n > 1 ? 'won' : 'playing'), progress: () => 0, key: (n) => n, draw: () => ({ layers: {} }) };`;
  const folder = folderWith({ 'games/odd.js': game, 'a.json': { game: 'odd', rows: ['X.', '..'] } });
  expect(folder.run(['replay', 'a.json', '--trust', '--moves', 'go-on~2']).stdout).toContain(
    'Legal moves: go-on go-on~2 a,1,-2 move 7',
  );
});
