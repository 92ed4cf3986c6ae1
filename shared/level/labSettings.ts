import { integer, z } from '../base/validation';

export const MAX_PATIENCE = 1000;

const share = z.number({ error: 'a number from 0 to 1, or a percentage such as "30%"' }).min(0).max(1);
const losses = integer(1, MAX_PATIENCE);

/** The lab's fields in a campaign or an experiment. What is left out takes the game's default. */
export const labSettingsSchema = z.object({
  population: z
    .object(
      {
        shares: z
          .record(z.string(), share, { error: 'shares by profile, such as { "novice": 0.3 }' })
          .optional()
          .describe('The mix of bot profiles. A profile that is not listed does not play.'),
        patience: z
          .object({ min: losses, max: losses }, { error: 'a range such as { "min": 3, "max": 8 }' })
          .optional()
          .describe('The losses in a row after which a player quits.'),
      },
      { error: 'a group with "shares" and "patience"' },
    )
    .optional(),
  economy: z
    .record(z.string(), z.number({ error: 'a number' }), { error: 'a group of named numbers' })
    .optional()
    .describe("The game's rewards, prices and starting stock."),
});
