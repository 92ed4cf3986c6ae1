import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CommandGames } from '../../app/games/commandGames';
import { hasRules } from '../../shared/core/playable';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { newLevel } from '../../shared/level/envelope';
import { runnableGame } from '../../shared/userGames/runnableGame';
import { checked, cratesWith, TWO_CRATES } from '../shared/userGames/helpers';
import { folderWith, workspaceWith } from './fixtures';

const CRATES = readFileSync('tests/fixtures/released/games/crates.ts', 'utf8');
const own = (games) => games.all.slice(BUILT_IN_GAMES.length).map(({ id }) => id);

test('two workspaces in one process each keep their own games', async () => {
  const ids = ['boxes', 'barrels'];
  const opened = [];
  for (const id of ids) {
    const { workspace } = await workspaceWith({
      [`games/${id}.ts`]: CRATES,
      ...Object.fromEntries(ids.map((game) => [`${game}.json`, JSON.stringify({ game, ...TWO_CRATES })])),
    });
    await workspace.games.refresh(true);
    opened.push(workspace);
  }
  const read = await Promise.all(opened.map((one) => one.read(['boxes.json', 'barrels.json'])));
  expect(read.map((levels) => levels.map(({ game }) => game))).toEqual([
    ['boxes', null],
    [null, 'barrels'],
  ]);
  const level = newLevel(opened[0].games.all.at(-1), 'New');
  expect(await opened[0].create(level)).toMatchObject({ game: 'boxes' });
  await expect(opened[1].create(level)).rejects.toThrow('"game" is "boxes"');
  expect(opened.flatMap(({ games }) => games.all).filter(hasRules)).toEqual([]);
});

test('a command knows nothing of the games that another has met', async () => {
  const [first, second] = [new CommandGames(), new CommandGames()];
  await first.loadAbove([folderWith({ 'games/boxes.ts': CRATES }).root]);
  await second.loadAbove([folderWith({ 'games/barrels.ts': CRATES }).root]);
  expect([own(first), own(second)]).toEqual([['boxes'], ['barrels']]);
});

test('a game whose file does not load has no rules, and its levels get the fault', async () => {
  const game = await runnableGame(cratesWith().source, () => Promise.reject(new Error('It broke')));
  expect(hasRules(game)).toBe(false);
  expect(checked(game, TWO_CRATES)).toMatchObject({
    playable: false,
    metrics: { solvable: null },
    findings: [{ code: 'game-error', message: 'games/crates.ts, while loading: It broke.' }],
  });
});

test('a game whose trust was withdrawn is not called faulty', async () => {
  const source = { ...cratesWith().source, trusted: false, problem: 'Its rules are not run.' };
  expect(await runnableGame(source, () => Promise.resolve())).toMatchObject({
    fault: { code: 'game-error', title: 'The workspace is not trusted' },
  });
});
