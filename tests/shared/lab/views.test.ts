import { expect, test } from 'vitest';
import { OFFER_COLUMN } from '../../../shared/core/campaignRules';
import { ATTEMPT_COLUMNS, LEVEL_COLUMNS, PLAYER_COLUMNS } from '../../../shared/lab/run';
import { tableOf } from '../../../shared/lab/table';
import { continues, economy } from '../../../shared/lab/views/economy';
import { difficultyFit, walls } from '../../../shared/lab/views/findings';
import { byProfile, funnel, overview } from '../../../shared/lab/views/funnel';

const tables = {
  levels: tableOf(LEVEL_COLUMNS, [
    [1, 'a.json', 'A', 'One', 'regular', null, 1],
    [2, 'b.json', 'B', 'Two', 'regular', null, 2],
    [3, 'c.json', 'C', 'Two', 'regular', null, 3],
  ]),
  players: tableOf(PLAYER_COLUMNS, [
    [0, 'bot', 'weak', null, 0, 0, 1, 2, 0, 0],
    [1, 'bot', 'strong', null, 1, 0, 2, 3, 50, 30],
    [2, 'bot', 'strong', null, 2, 0, 3, 3, 60, 30],
    [900, 'human', null, null, 0, 0, null, 1, 0, 0],
  ]),
  attempts: tableOf(
    [...ATTEMPT_COLUMNS, OFFER_COLUMN],
    [
      [0, 1, 1, 0, 0.95, 1, 0, 0, 0, 9, 0.95],
      [0, 1, 2, 0, 0.5, 0, 0, 0, 0, 9, 0.5],
      [1, 1, 1, 0, 0.5, 0, 0, 0, 0, 9, 0.5],
      [1, 1, 2, 1, 1, 0, 0, 50, 0, 9, null],
      [1, 2, 1, 0, 0.9, 1, 1, 0, 30, 14, 0.85],
      [2, 1, 1, 1, 1, 0, 0, 50, 0, 9, null],
      [2, 2, 1, 1, 1, 0, 1, 10, 30, 12, 0.89],
      [2, 3, 1, 0, 0.1, 0, 0, 0, 0, 9, 0.1],
      [900, 1, 1, null, null, null, 0, null, null, null, null],
    ],
  ),
};

test('the funnel counts quitters, and an unknown outcome is neither a win nor a loss', () => {
  expect(funnel(tables)).toMatchObject([
    { reach: 1, dropOff: 1 / 4, firstTry: 1 / 3, attemptsPerClear: 3, nearMissShare: 1 / 3 },
    { reach: 1 / 2, dropOff: 1 / 2, firstTry: 1 / 2, attemptsPerClear: 2, nearMissShare: 1 },
    { reach: 1 / 4, dropOff: 1, firstTry: 0, attemptsPerClear: null, nearMissShare: 0 },
  ]);
  expect(funnel(tables, { source: 'human' })[0]).toMatchObject({
    reached: 1,
    dropOff: 0,
    firstTry: null,
    losses: 0,
  });
  expect(byProfile(tables, funnel).map(({ profile, view }) => [profile, view[1].reach])).toEqual([
    ['strong', 1],
    ['weak', 0],
  ]);
  expect(overview(tables, { profile: 'strong' })).toMatchObject({
    players: 2,
    attempts: 6,
    levelsCleared: 1.5,
    earned: 55,
  });
  expect(funnel(tables, { group: 'none' })[0]).toMatchObject({ reached: 0, reach: null });
});

test('the economy is over those who reached each chapter, and continues are banded by the offer', () => {
  expect(economy(tables)).toMatchObject([
    { chapter: 'One', firstLevel: 1, players: 4, earnedPerPlayer: 25, spentPerPlayer: 0, heldPerPlayer: 25 },
    { chapter: 'Two', firstLevel: 2, players: 2, earnedPerPlayer: 5, spentPerPlayer: 30, heldPerPlayer: 25 },
  ]);
  expect(continues(tables)).toMatchObject([{ from: 0.85, to: 0.9, runs: 2, wins: 1 }]);
});

/** Each level is a role, a difficulty score, and how many of 1,000 starters lose it and quit. */
function campaign(levels: [string, number, number][]) {
  const stops = levels.flatMap(([, , quit], i) => Array<number>(quit).fill(i + 1));
  const ids = [...Array(1000).keys()];
  return {
    levels: tableOf(
      LEVEL_COLUMNS,
      levels.map(([role, score], i) => [i + 1, 'a.json', 'A', 'One', role, null, score]),
    ),
    players: tableOf(
      PLAYER_COLUMNS,
      ids.map((id) => [id, 'bot', 'any', null, 0, 0, stops[id] ?? null]),
    ),
    attempts: tableOf(
      ATTEMPT_COLUMNS,
      ids.flatMap((id) =>
        levels.slice(0, stops[id]).map((_, i) => [id, i + 1, 1, Number(stops[id] !== i + 1)]),
      ),
    ),
  };
}

test('a wall stands out from its neighbours, and is planned only as a checkpoint or a finale', () => {
  const steps = campaign([
    ['regular', 1, 5],
    ['regular', 2, 120],
    ['regular', 3, 10],
    ['regular', 4, 15],
    ['checkpoint', 5, 150],
    ['regular', 6, 8],
  ]);
  expect(walls(steps).map(({ level, planned }) => [level, planned])).toEqual([
    [5, true],
    [2, false],
  ]);
  expect(
    walls(
      campaign([
        ['regular', 1, 100],
        ['regular', 2, 100],
        ['regular', 3, 100],
      ]),
    ),
  ).toEqual([]);
});

test('a handful of players cannot make a wall', () => {
  const steps = campaign([
    ['regular', 1, 0],
    ['regular', 1, 0],
    ['finale', 1, 998],
    ['regular', 1, 0],
    ['regular', 1, 2],
  ]);
  expect(walls(steps).map(({ level }) => level)).toEqual([3]);
});

test('the fit names the level that plays harder than its score', () => {
  const fit = difficultyFit(
    campaign([
      ['regular', 1, 200],
      ['regular', 2, 10],
      ['regular', 3, 20],
      ['regular', 4, 30],
      ['regular', 5, 40],
    ]),
  );
  expect(fit.correlation).toBeCloseTo(0);
  expect(fit.worst[0]).toMatchObject({ level: 1, misfit: 4 });
  expect(
    difficultyFit(
      campaign([
        ['regular', 1, 10],
        ['regular', 2, 20],
        ['regular', 3, 30],
      ]),
    ),
  ).toMatchObject({ correlation: -1, worst: [] });
});
