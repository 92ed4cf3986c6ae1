import { isList, isObject } from '../base/json';
import { integer, oneOf, z } from '../base/validation';
import { DIRECTIONS } from '../core/objects';
import { STACK_LIMIT } from '../core/stacks';
import { ACTION_RULES, OPTIONAL_RULES, REQUIRED_RULES } from './ruleNames';
import type { LegendSpec } from '../core/grid';
import type { Screen } from './screen';

/** What stands for each function when a game file's export is turned into data. */
export const A_FUNCTION = '(a function)';

export const LOOKS = [
  'block',
  'circle',
  'diamond',
  'triangle',
  'star',
  'ring',
  'cross',
  'dot',
  'tile',
] as const;

export const LARGEST_SIDE = 128;
const MOST_STATES = 5_000_000;
const LONGEST_LIST = 999;

const text = z.string({ error: 'text in quotes' }).min(1);
const number = z.number({ error: 'a number' });
const flag = z.boolean({ error: 'true or false' });
const color = z.string({ error: 'a colour such as "#3FA7D6"' }).regex(/^#[\da-f]{6}$/i);
const rule = z.literal(A_FUNCTION, { error: 'a function' });
const A_GROUP = { error: 'a group of entries in { }' };

function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, A_GROUP);
}

function named<Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> {
  return z.record(z.string(), value, A_GROUP);
}

/** One of several forms, chosen by a look at the value, so that a mistake is worded for the form that was meant. */
function either<Form extends z.ZodType>(formOf: (value: unknown) => Form): z.ZodType<z.output<Form>> {
  return z.unknown().transform((value, { issues }) => {
    const { data, error } = formOf(value).safeParse(value);
    issues.push(...((error?.issues ?? []) as z.core.$ZodRawIssue[]));
    return data as z.output<Form>;
  });
}

function pair(least: number, most: number, what: string): z.ZodTuple<[z.ZodInt, z.ZodInt], null> {
  return z.tuple([integer(least, most), integer(least, most)], { error: `two whole numbers, as ${what}` });
}

const picture = z
  .string({ error: 'the path of a PNG or SVG file from the game file, such as "art/crate.png"' })
  .regex(/^(?![/\\]|[a-z][a-z\d+.-]*:).+\.(png|svg)$/i);
const sheetTile = group({
  sheet: picture,
  tile: either((tile) => (isList(tile) ? pair(0, 9999, '[column, row]') : integer(0, 99_999))),
  size: either((size) => (isList(size) ? pair(1, 4096, '[width, height]') : integer(1, 4096))),
});
const art = either((value) => (isObject(value) ? sheetTile : picture));

const piece = group({
  label: text,
  description: text.optional(),
  color: color.optional(),
  look: oneOf(LOOKS).optional(),
  symbol: text.optional(),
  art: art.optional(),
  kind: text.optional(),
  paint: flag.default(true),
  teach: flag.default(false),
});
const setting = { label: text, description: text.optional() };
const step = z.number({ error: 'a number above 0' }).positive().default(1);
const field = group({
  ...setting,
  default: z.union([number, flag, z.string()], { error: 'a number, true or false, or text' }),
  min: number.optional(),
  max: number.optional(),
  step,
  options: z.array(text, { error: 'a list of words' }).min(1).optional(),
  colors: named(color).optional(),
});
const knob = group({
  ...setting,
  default: number,
  min: number,
  max: number,
  step,
  harder: oneOf(['more', 'less']).optional(),
});

const list = group({
  ...setting,
  default: z.array(z.unknown(), { error: 'a list in [ ]' }),
  of: either((of) =>
    isObject(of) && Object.values(of).every(isObject)
      ? named(field).transform((parts) => ({ parts, item: undefined }))
      : field.transform((item) => ({ item, parts: undefined })),
  ),
  min: integer(0, LONGEST_LIST).default(0),
  max: integer(1, LONGEST_LIST).default(99),
});
const fieldOrList = either((value) =>
  isObject(value) && (isList(value.default) || value.of !== undefined)
    ? list.transform(({ of, ...rest }) => ({ ...rest, ...of }))
    : field,
);

const link = group({
  label: text,
  to: z
    .union([text, z.array(text).min(1)], { error: 'the name of a type of object, or a list of those' })
    .transform((to) => [to].flat()),
  many: flag.default(false),
  mutual: flag.default(false),
  required: flag.default(false),
});
const extent = pair(1, LARGEST_SIDE, '[length, breadth]');
const objectType = group({
  ...piece.shape,
  size: extent.default([1, 1]),
  maxSize: extent.optional(),
  directions: z
    .array(oneOf(DIRECTIONS), { error: 'a list such as ["right", "down"]' })
    .min(1)
    .default(['right']),
  properties: named(field).default({}),
  links: named(link).default({}),
  flat: flag.default(false),
});
const sizedType = objectType.transform((type) => ({ ...type, maxSize: type.maxSize ?? type.size }));
const stacks = group({
  label: text,
  palette: named(piece),
  capacity: either((value) => (typeof value === 'string' ? text : integer(1, STACK_LIMIT))).optional(),
  count: group({ min: integer(1, STACK_LIMIT), max: integer(1, STACK_LIMIT) }).default({ min: 1, max: 16 }),
  look: oneOf(['tube', 'pile']).default('tube'),
  art: art.optional(),
});

const pieceNames = z
  .union([text, z.array(text)], { error: 'a piece’s label or letter, or a list of those' })
  .transform((names) => [names].flat());
const codec = group({
  label: text,
  extension: z.string({ error: 'a file name’s ending, such as ".map"' }).regex(/^\.\w+$/),
  read: rule.optional(),
  write: rule.optional(),
});

function each<Name extends string, Value>(names: readonly Name[], value: Value): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, value])) as Record<Name, Value>;
}

const game = group({
  format: z.literal(1, { error: '1; a higher number needs a newer version of Levelwright' }).optional(),
  title: text,
  layers: named(group({ label: text, palette: named(piece) })).default({}),
  objects: named(sizedType).optional(),
  stacks: stacks.optional(),
  size: group({ min: integer(1, LARGEST_SIDE), max: integer(1, LARGEST_SIDE) }).default({ min: 2, max: 16 }),
  blank: named(z.array(z.json(), { error: 'a list in [ ]' })).optional(),
  background: color.default('#1D2839'),
  floor: art.optional(),
  help: text.optional(),
  text: named(pieceNames).optional(),
  codecs: named(codec).optional(),
  fields: named(fieldOrList).default({}),
  moveLimit: text.optional(),
  budget: text.optional(),
  knobs: named(knob).default({}),
  chance: flag.default(false),
  undo: flag.optional(),
  keys: named(z.unknown()).default({}),
  heatLabel: text.optional(),
  symmetry: oneOf(['none', 'mirror', 'all']).default('mirror'),
  solverBudget: integer(1, MOST_STATES).default(250_000),
  botMoves: integer(1, 10_000).default(200),
  judgedBy: oneOf(['random', 'greedy', 'search', 'puzzler']).optional(),
  signals: named(text).default({}),
  counts: named(text).default({}),
  ...each(REQUIRED_RULES, rule),
  ...each(OPTIONAL_RULES, rule.optional()),
});

const button = group({
  label: text,
  keys: z.array(text, { error: 'a list such as ["ArrowLeft", "a"]' }).min(1),
});
const clock = group({
  ticksPerSecond: integer(10, 60),
  timeLimit: integer(1, 3600).default(300),
  buttons: named(button).default({}),
  sprites: named(art).default({}),
});
const actionGame = group({
  ...game.pick({
    ...each(
      ['format', 'title', 'layers', 'objects', 'size', 'blank', 'background', 'floor', 'help'],
      true as const,
    ),
    ...each(
      ['text', 'codecs', 'fields', 'budget', 'knobs', 'symmetry', 'signals', 'start', 'outcome', 'progress'],
      true as const,
    ),
    ...each(['draw', 'findings', 'rating', 'readSignals', 'atSafePoint', 'resume'], true as const),
  }).shape,
  ...clock.shape,
  judgedBy: oneOf(['novice', 'regular', 'expert']).default('regular'),
  ...each(ACTION_RULES, rule),
});
/** A game in real time has none of what only turns need. */
const NO_TURNS = game.parse({ title: '-', chance: true, ...each(REQUIRED_RULES, A_FUNCTION) });

type Entries = Omit<z.output<typeof game>, 'judgedBy'> & {
  judgedBy?: string;
  action?: z.output<typeof clock>;
  /** Only a PuzzleScript game has these two. */
  legend?: LegendSpec;
  screen?: Screen;
};

const inRealTime = actionGame.transform(
  ({ ticksPerSecond, timeLimit, buttons, sprites, ...rest }): Entries => ({
    ...NO_TURNS,
    ...rest,
    action: { ticksPerSecond, timeLimit, buttons, sprites },
  }),
);
const anyGame = either((value): z.ZodType<Entries> =>
  isObject(value) && ('tick' in value || 'ticksPerSecond' in value) ? inRealTime : game,
);

export const descriptionSchema = anyGame.transform((read, { issues }) => {
  // An unknown key does not stop a transform, and leaves what holds it unread.
  if (issues.length > 0) return z.NEVER;
  const { fields, undo, judgedBy, ...rest } = read;
  const entries = Object.entries(fields);
  return {
    ...rest,
    undo: undo ?? !rest.chance,
    judgedBy: judgedBy ?? (rest.chance ? 'search' : 'puzzler'),
    /** Those of the game file's fields that hold one value. */
    fields: Object.fromEntries(entries.filter(([, one]) => !isList(one.default))) as Record<
      string,
      FieldDescription
    >,
    /** Those that hold a list. */
    lists: Object.fromEntries(entries.filter(([, one]) => isList(one.default))) as Record<
      string,
      ListDescription
    >,
  };
});

/** Every key that a game file may use, at any depth. */
export const KNOWN_KEYS = [
  game,
  actionGame,
  button,
  objectType,
  field,
  knob,
  list,
  link,
  stacks,
  sheetTile,
  codec,
].flatMap(({ shape }): string[] => Object.keys(shape));

/** All of a game file but its code, with the defaults filled in. It is all that the page ever holds of one. */
export type Description = Readonly<z.output<typeof descriptionSchema>>;
export type ActionDescription = Description & Required<Pick<Description, 'action'>>;
export type FieldDescription = z.output<typeof field>;
/** Each entry is one value, as `item` describes it, or a group of `parts`. */
export type ListDescription = Omit<z.output<typeof list>, 'of'> & z.output<typeof list>['of'];
export type PieceDescription = z.output<typeof piece>;
export type ObjectDescription = z.output<typeof sizedType>;
export type ArtDescription = z.output<typeof art>;
