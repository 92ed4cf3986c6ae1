import { expect, test } from 'vitest';
import { gridProblems } from '../../../shared/core/gridProblems';
import { collapse } from '../../../shared/games/collapse/playable';

test.each([
  [{}, 'shape', '"rows" is missing'],
  [{ rows: ['R', 3] }, 'shape', 'Row 2 of "rows" is 3'],
  [{ rows: ['R', 'RX', 'RR'] }, 'shape', 'Row 1 of "rows" has 1 cell; it must have 2, like row 2'],
  [{ rows: ['R', 'R'], kinds: ['.'] }, 'shape', '"kinds" has 1 row; it must have 2'],
  [{ rows: ['R'.repeat(25)] }, 'size', 'is 25 wide and 1 high'],
  [{ rows: ['R🙂', 'XR'] }, 'letter', 'Row 1, column 2 of "rows" is "🙂" (and 1 more)'],
  [{ rows: ['RP'], kinds: ['SS'] }, 'mark', 'Row 1, column 2 of "kinds"'],
])('%j has one %s problem', (document, kind, message) => {
  expect(gridProblems(collapse.grid!, document)).toMatchObject([
    { kind, message: expect.stringContaining(message) },
  ]);
});
