import { expect, it } from 'vitest';
import { changeKinds } from '../../renderer/features/lab/experiments/changeKinds';
import * as answers from '../../renderer/features/lab/questions/answers';
import { figuresOf } from '../../shared/lab/views/figures';
import { sharedPlaces } from '../../renderer/features/lab/questions/series';
import { OFFER_COLUMN } from '../../shared/core/campaignRules';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { experimentSchema } from '../../shared/lab/experiment';
import { ATTEMPT_COLUMNS, LEVEL_COLUMNS, PLAYER_COLUMNS } from '../../shared/lab/run';
import { tableOf } from '../../shared/lab/table';

const LEVELS = tableOf(LEVEL_COLUMNS, [
  [1, 'a.json', 'Gate', 'One', 'regular', null, 1],
  [2, 'b.json', 'Tower', 'Two', 'regular', null, 2],
]);

/** All 40 clear Gate. On Tower 30 buy a continue and win; 10 buy one, lose and quit, 3 of them narrowly. */
function campaign() {
  const ids = [...Array(40).keys()];
  const players = ids.map((id) => [
    id,
    'bot',
    'p',
    null,
    id < 30 ? 2 : 1,
    +(id < 30),
    id < 30 ? null : 2,
    2,
    0,
    0,
  ]);
  const attempts = ids.flatMap((id) => [
    [id, 1, 1, 1, 1, 0, 0, 100, 0, 5, null],
    [id, 2, 1, +(id < 30), 0.9, +(id >= 37), 1, 0, 30, 5, 0.85],
  ]);
  return figuresOf({
    players: tableOf(PLAYER_COLUMNS, players),
    attempts: tableOf([...ATTEMPT_COLUMNS, OFFER_COLUMN], attempts),
    levels: LEVELS,
  }).all;
}

it('answers each question with the figures of a campaign small enough to count', () => {
  const figures = campaign();
  expect(answers.dropOffAnswer(figures)).toBe(
    'At level 2 “Tower”: 10 of the 40 who reach it quit there (25%). Of all who start, 75% finish.',
  );
  expect(answers.wallsAnswer(figures)).toMatch(/^1 wall: level 2 “Tower” loses 10 players/);
  expect(answers.nearMissAnswer(figures)).toMatch(/^Often: 30% of 10 losses came close/);
  expect(answers.continueAnswer(figures)).toBe('Usually: 75% of 40 continues end in a win.');
  expect(answers.currencyAnswer(figures, 'gold')).toMatch(
    /^Yes: players spend 30% .* 100 on leaving “One”, and 70 on leaving “Two”/,
  );
  expect(answers.attemptsAnswer(figures)).toMatch(
    /^1.14 attempts for each clear. The most is 1.33, on level 2/,
  );
  expect(answers.fitAnswer(figures)).toMatch(/^There is no telling/);
});

it('has plain answers when nobody played', () => {
  const { all } = figuresOf({
    players: tableOf(PLAYER_COLUMNS, []),
    attempts: tableOf(ATTEMPT_COLUMNS, []),
    levels: LEVELS,
  });
  const { dropOffAnswer, nearMissAnswer, continueAnswer, attemptsAnswer, currencyAnswer } = answers;
  expect(
    [dropOffAnswer, nearMissAnswer, continueAnswer, attemptsAnswer, currencyAnswer].map((answer) =>
      answer(all, 'gold'),
    ),
  ).toEqual([
    'Nowhere: no player quits.',
    'There are no losses.',
    'No player bought one.',
    'No player clears a level.',
    'No: players earn no gold.',
  ]);
});

it.each(BUILT_IN_GAMES)('offers only changes that a $id experiment can hold', (game) => {
  const sample = game.playFields(game.parse(game.blank()).level);
  const changes = changeKinds(game, true, sample).flatMap(({ first }) => (first.file === '' ? [] : [first]));
  expect(changes).toContainEqual(expect.objectContaining({ kind: 'field', name: game.budget!.field }));
  const arms = [{ name: 'A' }, { name: 'B', changes }];
  expect(
    experimentSchema.safeParse({ name: 'X', primary: { metric: 'finished' }, arms }).error,
  ).toBeUndefined();
});

it('two runs are drawn level against level, however each numbers them', () => {
  const series = [
    ['a.json', 'b.json'],
    ['new.json', 'b.json', 'a.json'],
  ].map((files) => ({ figures: { funnel: files.map((file, i) => ({ file, level: i + 1 })) } }));
  const place = sharedPlaces(series as never);
  expect(series.map(({ figures }) => figures.funnel.map(place))).toEqual([
    [1, 2],
    [3, 2, 1],
  ]);
});
