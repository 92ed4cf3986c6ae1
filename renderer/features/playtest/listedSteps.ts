import { range } from 'es-toolkit';

/** On each side of the present one. Ticks add thousands of moves, and every row is drawn again for each. */
const MOST_LISTED = 300;

export function listedSteps(step: number, count: number): number[] {
  if (count === 0) return [];
  return [0, ...range(Math.max(1, step - MOST_LISTED), Math.min(count, step + MOST_LISTED + 1))];
}
