import { expect, test } from 'vitest';
import { defaultSettings } from '../../../shared/lab/settings';
import crates from '../../fixtures/released/games/crates';
import { gameFrom } from './helpers';

const sharesOf = (more: object) => defaultSettings(gameFrom({ ...crates, ...more })).population.shares;

test('the puzzler alone plays the campaign of a game that it judges', () => {
  expect(sharesOf({})).toEqual({ random: 0, greedy: 0, search: 0, puzzler: 1 });
  expect(sharesOf({ judgedBy: 'search' })).toEqual({
    random: 0.25,
    greedy: 0.25,
    search: 0.25,
    puzzler: 0.25,
  });
  expect(sharesOf({ chance: true })).toEqual({ random: 1 / 3, greedy: 1 / 3, search: 1 / 3 });
});
