import { oneOf, z } from '../base/validation';
import { answersSchema } from '../level/questions';

/** What a tester may choose when giving a level up. */
export const GIVE_UP_REASONS = ['too_hard', 'confusing', 'boring', 'other'] as const;
/** `restart`: tried again in mid-attempt. `stopped`: ended the whole playtest. */
export const QUIT_REASONS = [...GIVE_UP_REASONS, 'restart', 'stopped'] as const;
export type GiveUpReason = (typeof GIVE_UP_REASONS)[number];
export type QuitReason = (typeof QUIT_REASONS)[number];

export const text = z.string({ error: 'text in quotes' });
export const flag = z.boolean({ error: 'true or false' });
export const ordinal = z.int({ error: 'a whole number from 1' }).min(1);
const whole = z.int({ error: 'a whole number' });
const count = z.int({ error: 'a whole number from 0' }).min(0);
const seconds = z.number({ error: 'a number of seconds' }).min(0);
const progress = z.number({ error: 'a number from 0 to 1' }).min(0).max(1);
export const numbers = z.record(z.string(), z.number({ error: 'a number' }), {
  error: 'a group of numbers in { }',
});

/** `id` counts a tester's events from 1, and `at` is the time by the tester's clock. */
const stamp = { id: ordinal, at: text };
/** `level` is a number in the file's `levels`, and `attempt` counts the tester's attempts at it. */
const inAttempt = { ...stamp, level: ordinal, attempt: ordinal };
/** `figures` are the game's and the director's own columns of the `attempts` table, by name. */
const summary = { duration: seconds, moves: count, progress, continued: flag, figures: numbers };
const goods = { item: text, count: ordinal, price: count };

function event<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export const eventSchema = z.discriminatedUnion(
  'type',
  [
    event('session_start', { ...stamp, resumed: flag, touch: flag, width: count, height: count }),
    event('config_applied', {
      ...stamp,
      when: oneOf(['assignment', 'level_start', 'safe_point']),
      experiment: text.nullable(),
      arm: text.nullable(),
      level: ordinal.optional(),
      attempt: ordinal.optional(),
      knobs: numbers,
    }),
    event('level_start', { ...inAttempt, seed: count, knobs: numbers, stock: numbers.optional() }),
    event('move', { ...inAttempt, move: whole, seconds }),
    // In real time: the moves since the last such event.
    event('input', { ...inAttempt, moves: z.array(count, { error: 'a list of moves' }), seconds }),
    // `moves` and `safePoints` are how many of each still stand.
    event('undo', { ...inAttempt, moves: count, safePoints: count, seconds }),
    event('booster_used', { ...inAttempt, item: text }),
    event('out_of_moves', {
      ...inAttempt,
      progress,
      offers: z.array(z.object({ ...goods, affordable: flag }), { error: 'a list of offers' }),
    }),
    event('purchase', { ...inAttempt, ...goods }),
    event('currency_spent', { ...inAttempt, amount: count, reason: text, held: count }),
    event('currency_earned', { ...inAttempt, amount: count, reason: text, held: count }),
    event('level_end', { ...inAttempt, result: oneOf(['won', 'lost']), nearMiss: flag, ...summary }),
    event('level_quit', { ...inAttempt, reason: oneOf(QUIT_REASONS), ...summary }),
    event('level_skip', { ...stamp, level: ordinal, reason: oneOf(GIVE_UP_REASONS) }),
    event('playtest_end', { ...stamp, early: flag }),
    event('questionnaire', { ...stamp, answers: answersSchema }),
  ],
  { error: 'the name of a playtest event' },
);

export type PlayEvent = z.output<typeof eventSchema>;
export type EventOf<Type extends PlayEvent['type']> = Extract<PlayEvent, { type: Type }>;
export const EVENT_TYPES = eventSchema.options.map((option) => option.shape.type.value);
