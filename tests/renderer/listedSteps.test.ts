import { expect, test } from 'vitest';
import { listedSteps } from '../../renderer/features/playtest/listedSteps';

test('a short attempt is listed whole, and a long one around the present move', () => {
  expect([0, 1, 3].map((count) => listedSteps(0, count))).toEqual([[], [0], [0, 1, 2]]);
  const long = listedSteps(5000, 9000);
  expect([long.length, long[0], long[1], long.at(-1)]).toEqual([602, 0, 4700, 5300]);
});
