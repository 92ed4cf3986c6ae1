import { expect, test } from 'vitest';
import { z } from '../../../shared/base/validation';
import { schemaFiles } from '../../../shared/level/jsonSchema';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { IRON_SPAN } from './fixtures';

// After changing a validator, run this file with `vitest -u` to write schemas/ again.
test.each(schemaFiles(PLAYABLE_GAMES))('$path is current', async ({ path, text }) => {
  await expect(text).toMatchFileSnapshot(`../../../${path}`);
});

test('the level schema accepts a level with unknown fields, and refuses bad values', () => {
  const { text } = schemaFiles(PLAYABLE_GAMES).find(({ path }) => path.includes('collapse'))!;
  const accepts = (fields: object) =>
    z.fromJSONSchema(JSON.parse(text)).safeParse({ ...IRON_SPAN, ...fields }).success;
  expect([{ author: 'me' }, { moves: 9 }, { role: 'boss' }, { rows: ['X'] }].map(accepts)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
