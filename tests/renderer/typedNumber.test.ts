import { expect, test } from 'vitest';
import { readNumber } from '../../renderer/ui/controls/typedNumber';

const share = { min: 0, max: 1, step: 0.01, percent: true };

test.each([
  ['0,8', share, 0.8],
  ['80', share, 0.8],
  [' 86 % ', share, 0.86],
  ['1%', share, 0.01],
  ['250', share, 1],
  ['１２', { min: 1, max: 99 }, 12],
  ['2.6', { min: 1, max: 8 }, 3],
  ['−4', { min: -9, max: 9 }, -4],
  ['5,000', { min: 10, max: 100_000 }, 5000],
  ['3x', { min: 1, max: 8 }, undefined],
  ['', { min: 1, max: 8 }, undefined],
])('%j is read as a designer means it', (text, rules, expected) => {
  expect(readNumber(text, rules)).toBe(expected);
});
