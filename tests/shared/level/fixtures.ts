import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import { integer, oneOf, z } from '../../../shared/base/validation';
import { collapse } from '../../../shared/games/collapse/playable';

/** Two of its 27 orders win, and it has no finding. */
export const IRON_SPAN = {
  format: 1,
  game: 'collapse',
  name: 'Iron Span',
  moves: 3,
  buttons: [
    { color: 'R', count: 3 },
    { color: 'B', count: 1 },
    { color: 'Y', count: 6 },
    { color: 'B', count: 2 },
    { color: 'B', count: 5 },
  ],
  rows: ['R....B....B', 'BBBBBBBBBBB', '.R...B...B.', '.R...B...B.', '.R...B...B.', '.R...Y...B.'],
  kinds: ['...........', '...........', '...........', '.....S.....', '...........', '.S...S.....'],
} satisfies JsonObject;

const arm: z.ZodType = z.looseObject({
  hooks: z.array(integer(-3, 3)),
  get arms() {
    return z.array(arm).optional();
  },
});

/** Only a schema, with what collapse lacks: recursion, a union, a tuple, defaults and switches. */
export const mobile: Game = {
  ...(collapse as Game),
  id: 'mobile',
  title: 'Mobile',
  marker: 'arm',
  schema: z.looseObject({
    arm,
    cards: z
      .array(
        z.discriminatedUnion('kind', [
          z.object({ kind: z.literal('side'), side: oneOf(['left', 'right']) }),
          z.object({ kind: z.literal('mostWeight'), weight: integer(1, 9) }),
        ]),
      )
      .default([]),
    rules: z
      .strictObject({
        guidance: z.number().min(0).max(1).default(0.3),
        tools: z.boolean().default(true),
        thresholds: z.tuple([z.int(), z.int()]).refine(([a, b]) => a < b),
      })
      .partial()
      .optional(),
  }),
};

export const TWO_GAMES: readonly Game[] = [collapse, mobile];
