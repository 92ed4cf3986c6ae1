import { listWords } from '../base/text';
import { describeIssues } from '../base/validation';
import { EMPTY } from '../core/grid';
import { OBJECTS } from '../core/objects';
import { Pieces } from '../core/pieces';
import { STACKS, STACK_LIMIT } from '../core/stacks';
import { MOST_BUTTONS } from '../core/ticks';
import { envelopeSchema } from '../level/envelope';
import type {
  ActionDescription,
  Description,
  FieldDescription,
  ListDescription,
  PieceDescription,
} from './descriptionSchema';
import { LevelFormat, gridOf, stacksOf } from './level';
import { isWhole, listSchema } from './settings';

type Faults = Generator<string, void, void>;

const RESERVED_NAMES = [...Object.keys(envelopeSchema.shape), 'report', 'knobs', 'constructor'];
/** The playtest keeps these for itself. */
const RESERVED_KEYS = ['h', 'r', 'Escape', 'Tab'];
export const PAUSE_KEY = 'p';
/** One character, or a key's name in a browser. */
const KEY_NAME =
  /^(.|Arrow(Up|Down|Left|Right)|Space|Enter|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Shift|CapsLock|F\d\d?)$/iu;

/** The faults that no single entry shows. */
export function* descriptionFaults(game: Description): Faults {
  const { layers, objects, stacks, fields, lists, knobs, size } = game;
  const hasLayers = Object.keys(layers).length > 0;
  if (stacks && (hasLayers || objects))
    return yield `It has both "stacks" and "${hasLayers ? 'layers' : 'objects'}"; a board is either stacks or a grid.`;
  if (!stacks && !hasLayers) {
    return yield objects
      ? '"objects" needs "layers" as well: the first layer, such as a floor, gives the grid its size.'
      : '"layers" is empty; a game needs at least one, or else "stacks".';
  }
  if (size.min > size.max) return yield '"min" of "size" is above its "max".';
  yield* nameFaults(game);
  // A later layer may hold only what play shows, such as a beam of light.
  const [first] = Object.keys(layers);
  if (hasLayers && !hasBrush(layers[first].palette))
    yield `The first layer, "${first}", has no piece to paint; only a later one may be for draw() alone.`;
  for (const [name, { palette }] of Object.entries(layers)) yield* paletteFaults(name, palette);
  if (objects) yield* objectFaults(objects);
  if (stacks) yield* stackFaults(stacks, fields);
  yield* formatFaults(game);
  for (const [name, list] of Object.entries(lists)) yield* listFaults(name, list);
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
  if (game.chance && game.judgedBy === 'puzzler')
    yield '"judgedBy" is "puzzler", but that bot plays only games without "chance".';
  if (Object.keys(game.signals).length > 0 && !game.readSignals)
    yield '"signals" needs "readSignals" as well.';
  if (Object.keys(game.counts).length > 0 && !game.countMove) yield '"counts" needs "countMove" as well.';
  yield* keyFaults(Object.keys(game.keys), RESERVED_KEYS);
  if (game.action) yield* buttonFaults(game.action.buttons);
}

function* formatFaults(game: Description): Faults {
  const pieces = game.text && new Pieces({ grid: gridOf(game), stacks: stacksOf(game) });
  for (const [character, names] of Object.entries(game.text ?? {})) {
    if (character.length !== 1 || /[^\S ]/.test(character))
      yield `"text" has "${character}"; each of its keys is one character.`;
    for (const name of names.filter((one) => !pieces!.named(one)))
      yield `"${character}" of "text" is "${name}", which is not the label or letter of one piece.`;
  }
  for (const [id, { read, write }] of Object.entries(game.codecs ?? {}))
    if (!read && !write) yield `"codecs.${id}" needs "read", "write" or both.`;
}

function* buttonFaults(buttons: ActionDescription['action']['buttons']): Faults {
  const names = Object.keys(buttons);
  if (names.length > MOST_BUTTONS)
    yield `"buttons" has ${names.length} entries; the most is ${MOST_BUTTONS}.`;
  if (names.includes('wait')) yield 'The name "wait" is taken; give this button another.';
  yield* keyFaults(
    Object.values(buttons).flatMap(({ keys }) => keys),
    [PAUSE_KEY, ...RESERVED_KEYS],
  );
}

function* keyFaults(keys: readonly string[], reserved: readonly string[]): Faults {
  for (const key of keys) {
    if (reserved.some((taken) => taken.toLowerCase() === key.toLowerCase())) {
      yield `"keys" has "${key}"; the playtest keeps ${listWords(reserved, 'and')} for itself.`;
    } else if (!KEY_NAME.test(key)) {
      yield `"keys" has "${key}"; a key is one character, or a name such as ArrowUp, Space, Enter or Backspace.`;
    }
  }
}

function* nameFaults(game: Description): Faults {
  const { fields, lists, knobs, signals, objects = {} } = game;
  const inFile = [...boardKeys(game), ...[fields, lists, knobs].flatMap((names) => Object.keys(names))];
  const inner = [
    ...[signals, game.counts, objects, game.action?.buttons ?? {}],
    ...Object.values(objects).flatMap(({ properties, links }) => [properties, links]),
    ...Object.values(lists).map(({ parts = {} }) => parts),
  ].flatMap((names) => Object.keys(names));
  for (const name of [...inFile, ...inner].filter((one) => !/^[a-z]\w*$/i.test(one))) {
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
  { default: usual, min, max, step, options, colors = {} }: FieldDescription,
): Faults {
  for (const option of Object.keys(colors).filter((one) => !options?.includes(one)))
    yield `"colors" of "${name}" has "${option}", which is not one of its options.`;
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

function hasBrush(palette: Readonly<Record<string, PieceDescription>>): boolean {
  return Object.values(palette).some(({ paint }) => paint);
}

function* paletteFaults(name: string, palette: Readonly<Record<string, PieceDescription>>): Faults {
  for (const letter of Object.keys(palette)) {
    if (!/^[!-~]$/.test(letter) || `${EMPTY}?`.includes(letter))
      yield `The palette of "${name}" has "${letter}"; a letter is one ASCII character, other than ".", "?" or a space.`;
  }
}

function* listFaults(name: string, list: ListDescription): Faults {
  if (list.min > list.max) return yield `"min" of "${name}" is above its "max".`;
  if (list.item) yield* rangeFaults(`${name}.of`, list.item);
  else if (Object.keys(list.parts).length === 0)
    yield `"of" of "${name}" is empty; it must be a field, or a group of fields.`;
  for (const [part, field] of Object.entries(list.parts ?? {}))
    yield* rangeFaults(`${name}.of.${part}`, field);
  const issues = (listSchema(list).safeParse(list.default).error?.issues ?? []).map((issue) => ({
    ...issue,
    path: ['default', ...issue.path],
  }));
  for (const { message } of describeIssues(list, issues)) yield `In "${name}": ${message}`;
}

function* objectFaults(types: NonNullable<Description['objects']>): Faults {
  if (!Object.values(types).some(({ paint }) => paint)) yield '"objects" has no type to place.';
  for (const [name, { size, maxSize, properties, links }] of Object.entries(types)) {
    if (size.some((cells, side) => cells > maxSize[side]))
      yield `"maxSize" of "${name}" is below its "size".`;
    for (const [property, field] of Object.entries(properties))
      yield* rangeFaults(`${name}.${property}`, field);
    for (const [link, { to, mutual }] of Object.entries(links)) {
      for (const target of to) {
        if (!Object.hasOwn(types, target)) {
          yield `The link "${link}" of "${name}" leads to "${target}"; it must lead to ${listWords(Object.keys(types), 'or')}.`;
        } else if (
          mutual &&
          !(types[target].links[link]?.mutual && types[target].links[link].to.includes(name))
        ) {
          yield `The link "${link}" of "${name}" is mutual, so "${target}" needs a mutual link "${link}" to "${name}".`;
        }
      }
    }
  }
}

function* stackFaults(
  { palette, count, capacity }: NonNullable<Description['stacks']>,
  fields: Description['fields'],
): Faults {
  if (!hasBrush(palette)) yield '"stacks" has no piece to paint.';
  yield* paletteFaults(STACKS, palette);
  if (count.min > count.max) yield '"min" of "stacks.count" is above its "max".';
  if (typeof capacity !== 'string') return;
  if (!Object.hasOwn(fields, capacity) || !isWhole(fields[capacity]))
    yield `"stacks.capacity" is "${capacity}"; it must be a number, or name a whole-number entry of "fields".`;
  else if (fields[capacity].min! < 1 || fields[capacity].max! > STACK_LIMIT)
    yield `"${capacity}" is the capacity of a stack, so its range must be within 1 to ${STACK_LIMIT}.`;
}

/** Only for a description with no other fault. A new level may still lack a link, as any draft may. */
export function* blankFaults(game: Description): Faults {
  if (!game.blank) return;
  const known = boardKeys(game);
  for (const name of Object.keys(game.blank).filter((one) => !known.includes(one)))
    yield `"blank" has "${name}", which is not ${game.stacks ? `"${STACKS}"` : 'one of the layers'}.`;
  const format = new LevelFormat(game);
  for (const { code, message } of format.parse(format.blank()).findings)
    if (code !== 'missing-link') yield `In "blank": ${message}`;
}

/** The keys that the board takes in a level's file. */
function boardKeys({ layers, objects, stacks }: Description): string[] {
  return [...Object.keys(layers), ...(objects ? [OBJECTS] : []), ...(stacks ? [STACKS] : [])];
}
