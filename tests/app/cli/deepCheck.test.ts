import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TWO_CRATES } from '../../shared/userGames/helpers';
import { ROOT, folderWith } from './harness';

test('check searches past the first look, gives the shape, and says the same on any number of threads', () => {
  const game = readFileSync(join(ROOT, 'starters/games/crates.ts'), 'utf8');
  const levels = Array.from({ length: 5 }, (_, i) => [`crates/${i}.json`, { game: 'crates', ...TWO_CRATES }]);
  const folder = folderWith({ 'games/crates.ts': game, ...Object.fromEntries(levels) });
  const [alone, shared] = [1, 2].map((jobs) =>
    folder.run(`check crates --trust --json --jobs ${jobs}`).json(),
  );
  expect(shared).toEqual(alone);
  expect(alone.levels[4].metrics).toMatchObject({ shortest: 27, deadEndShare: expect.any(Number) });

  folder.write('games/crates.ts', game.replace('format: 1,', 'format: 1, solverBudget: 100,'));
  const [{ metrics, solution }] = folder.run('check crates/0.json --trust --json').json().levels;
  expect(metrics).toMatchObject({ shortest: 27, solutions: null, deadEndShare: null });
  expect(solution).toHaveLength(27);
});
