import { gridProblems } from '../core/gridProblems';
import { EMPTY, type GridSpec } from '../core/grid';
import { isObject, valueAt, type JsonObject } from '../base/json';
import { listWords } from '../base/text';
import { describeValue, integer, oneOf, z } from '../base/validation';
import { envelopeSchema } from '../level/envelope';
import { resembledKey } from '../level/typos';

/** What stands for each function when a game file's export is turned into data. */
export const A_FUNCTION = '(a function)';

export const REQUIRED_RULES = ['start', 'moves', 'apply', 'outcome', 'progress', 'key', 'draw'] as const;
export const OPTIONAL_RULES = [
  ...['click', 'nameMove', 'heuristic', 'findings', 'rating'],
  ...['heatCells', 'readSignals', 'atSafePoint', 'resume'],
] as const;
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

const LARGEST_SIDE = 32;
const MOST_STATES = 5_000_000;
const RESERVED_NAMES = [...Object.keys(envelopeSchema.shape), 'report', 'knobs', 'constructor'];
/** The playtest keeps these for itself. */
const RESERVED_KEYS = ['h', 'r', 'Escape', 'Tab'];
/** One character, or a key's name in a browser. */
const KEY_NAME =
  /^(.|Arrow(Up|Down|Left|Right)|Space|Enter|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Shift|CapsLock|F\d\d?)$/iu;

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

const piece = group({
  label: text,
  description: text.optional(),
  color: color.optional(),
  look: oneOf(LOOKS).optional(),
  symbol: text.optional(),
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
});
const knob = group({
  ...setting,
  default: number,
  min: number,
  max: number,
  step,
  harder: oneOf(['more', 'less']).optional(),
});

function each<Name extends string, Value>(names: readonly Name[], value: Value): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, value])) as Record<Name, Value>;
}

const schema = group({
  format: z.literal(1, { error: '1; a higher number needs a newer version of Levelwright' }).optional(),
  title: text,
  layers: named(group({ label: text, palette: named(piece) })),
  size: group({ min: integer(1, LARGEST_SIDE), max: integer(1, LARGEST_SIDE) }).default({ min: 2, max: 16 }),
  blank: named(z.array(text, { error: 'a list of rows' })).optional(),
  background: color.default('#1D2839'),
  help: text.optional(),
  fields: named(field).default({}),
  moveLimit: text.optional(),
  budget: text.optional(),
  knobs: named(knob).default({}),
  chance: flag.default(false),
  keys: named(z.unknown()).default({}),
  heatLabel: text.optional(),
  symmetry: oneOf(['none', 'mirror', 'all']).default('mirror'),
  solverBudget: integer(1, MOST_STATES).default(250_000),
  botMoves: integer(1, 10_000).default(200),
  judgedBy: oneOf(['random', 'greedy', 'search']).default('search'),
  signals: named(text).default({}),
  ...each(REQUIRED_RULES, rule),
  ...each(OPTIONAL_RULES, rule.optional()),
});

/** All of a game file but its code, with the defaults filled in. It is all that the page ever holds of one. */
export type Description = Readonly<z.output<typeof schema>>;
export type FieldDescription = Description['fields'][string];
export type PieceDescription = z.output<typeof piece>;

/** `exported` is a game file's default export as JSON, with `A_FUNCTION` for each function. */
export function describeGame(exported: unknown): { description: Description } | { problem: string } {
  if (!isObject(exported)) return { problem: 'It has no game: it must end with "export default { … }".' };
  const { data, error } = schema.safeParse(exported);
  const problems = data ? [...mismatches(data)] : error.issues.flatMap((issue) => explain(exported, issue));
  return data && problems.length === 0 ? { description: data } : { problem: problems.slice(0, 3).join(' ') };
}

function explain(exported: JsonObject, issue: z.core.$ZodIssue): string[] {
  const path = issue.path as string[];
  if (issue.code !== 'unrecognized_keys')
    return [`"${path.join('.')}" is ${describeValue(valueAt(exported, path))}; it must be ${issue.message}.`];
  const known = [schema, piece, field, knob].flatMap(({ shape }): string[] => Object.keys(shape));
  return issue.keys.map((key) => {
    const meant = resembledKey(
      key,
      known.filter((name) => name !== key),
      valueAt(exported, path) as JsonObject,
    );
    return `"${[...path, key].join('.')}" is not known${meant ? `; did you mean "${meant}"?` : '.'}`;
  });
}

export function gridOf({ layers, size }: Description): GridSpec {
  return {
    layers: Object.entries(layers).map(([name, { label, palette }], i) => ({
      field: name,
      label,
      optional: i > 0,
      palette: Object.entries(palette)
        .filter(([, { paint }]) => paint)
        .map(([letter, { label, description }]) => ({ letter, label, description })),
    })),
    minSize: size.min,
    maxSize: size.max,
    edges: size.min === size.max ? [] : ['left', 'right', 'top', 'bottom'],
  };
}

/** The faults that no single entry shows. */
function* mismatches(game: Description): Generator<string, void, void> {
  const { layers, fields, knobs, size, blank } = game;
  if (Object.keys(layers).length === 0) return yield '"layers" is empty; a game needs at least one.';
  if (size.min > size.max) return yield '"min" of "size" is above its "max".';
  yield* nameFaults(game);
  for (const [name, { palette }] of Object.entries(layers)) {
    if (!Object.values(palette).some(({ paint }) => paint))
      yield `The layer "${name}" has no piece to paint.`;
    for (const letter of Object.keys(palette).filter(
      (one) => !/^[!-~]$/.test(one) || `${EMPTY}?`.includes(one),
    )) {
      yield `The palette of "${name}" has "${letter}"; a letter is one ASCII character, other than ".", "?" or a space.`;
    }
  }
  for (const [name, one] of [...Object.entries(fields), ...Object.entries(knobs)])
    yield* rangeFaults(name, one);
  for (const key of ['moveLimit', 'budget'] as const) {
    const name = game[key];
    if (name !== undefined && !(Object.hasOwn(fields, name) && isWhole(fields[name]))) {
      yield `"${key}" is "${name}"; it must name a whole-number entry of "fields".`;
    }
  }
  for (const [one, other] of [
    ['atSafePoint', 'resume'],
    ['resume', 'atSafePoint'],
    ['heatCells', 'heatLabel'],
  ] as const) {
    if (game[one] && !game[other]) yield `"${one}" needs "${other}" as well.`;
  }
  if (Object.keys(game.signals).length > 0 && !game.readSignals)
    yield '"signals" needs "readSignals" as well.';
  for (const key of Object.keys(game.keys)) {
    if (RESERVED_KEYS.some((taken) => taken.toLowerCase() === key.toLowerCase())) {
      yield `"keys" has "${key}"; the playtest keeps ${listWords(RESERVED_KEYS, 'and')} for itself.`;
    } else if (!KEY_NAME.test(key)) {
      yield `"keys" has "${key}"; a key is one character, or a name such as ArrowUp, Space, Enter or Backspace.`;
    }
  }
  if (!blank) return;
  for (const name of Object.keys(blank).filter((one) => !Object.hasOwn(layers, one))) {
    yield `"blank" has "${name}", which is not one of the layers.`;
  }
  for (const { message } of gridProblems(gridOf(game), blank)) yield `In "blank": ${message}`;
}

function* nameFaults({ layers, fields, knobs, signals }: Description): Generator<string, void, void> {
  const inFile = [layers, fields, knobs].flatMap((names) => Object.keys(names));
  for (const name of [...inFile, ...Object.keys(signals)].filter((one) => !/^[a-z]\w*$/i.test(one))) {
    yield `"${name}" cannot be a name; use letters and digits, starting with a letter.`;
  }
  // Level files are read without regard to case.
  const taken = new Set(RESERVED_NAMES);
  for (const name of inFile) {
    if (taken.has(name.toLowerCase()))
      yield `The name "${name}" is taken; give this layer, field or knob another.`;
    taken.add(name.toLowerCase());
  }
}

function* rangeFaults(
  name: string,
  { default: usual, min, max, step, options }: FieldDescription,
): Generator<string, void, void> {
  if (typeof usual !== 'number') {
    if (options && !options.includes(String(usual)))
      yield `The default of "${name}" is not one of its options.`;
  } else if (min === undefined || max === undefined)
    yield `"${name}" is a number, so it needs "min" and "max".`;
  else if (usual < min || usual > max)
    yield `The default of "${name}" is ${usual}; it must be from ${min} to ${max}.`;
  else if (Number.isInteger(step) && ![usual, min, max].every(Number.isInteger)) {
    yield `"${name}" has fractions, so it needs a "step" such as 0.1.`;
  }
}

export function isWhole(setting: FieldDescription): boolean {
  return typeof setting.default === 'number' && Number.isInteger(setting.step);
}
