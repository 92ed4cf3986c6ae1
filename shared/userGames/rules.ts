import { isList, isObject } from '../base/json';
import { mapValues } from '../base/records';
import { cellsOf } from '../core/objects';
import { listWords } from '../base/text';
import { describeValue } from '../base/validation';
import type { Description } from './description';
import { GameFault, describeThrow, type Part } from './gameFile';
import type { GridLevel } from './level';
import type { Cell, GameObject, GridGame, Level, Random } from './public';
import type { FieldValue, ListItem } from './settings';
import { NEXT_CALL, RULE_NAMES, markOf, type RuleName } from './timeLimit';
import type { Happening } from './screen';

export type Fields = Record<string, FieldValue | readonly ListItem[]>;
export type Definition = GridGame<unknown, unknown, Fields>;
/** A game file's functions. Each throws only a `GameFault`, and returns only what its type says. */
export type Rules = {
  readonly [Name in keyof Pick<Definition, RuleName & keyof Definition>]: OmitThisParameter<Definition[Name]>;
} & Pick<Definition, 'keys'> & { readonly file: string } & ScreenRules;

/** What only the rules of a game with a `Screen` have. */
interface ScreenRules {
  /** `apply`, which also tells what happens on the way. With no `move`, it goes back to the last checkpoint. */
  readonly tell?: (
    state: unknown,
    move: unknown,
    level: Level<Fields>,
    random: Random,
    told: Happening[],
  ) => unknown;
  /** What one more state takes, where states share most of what they hold. */
  readonly stateBytes?: number;
  readonly hasCheckpoint?: (state: unknown) => boolean;
  /** In place of `solverBudget`, where one level's positions may cost a thousand times another's. */
  readonly budget?: (level: Level<Fields>) => number;
}

/** Where a worker leaves its mark for the time limit. */
export interface Watch {
  readonly mark: Int32Array;
  readonly game: number;
}

export const MOST_LEGAL_MOVES = 4096;

export type Expectation = readonly [holds: (answer: unknown) => boolean, what: string];

export function isCell(cell: unknown): boolean {
  return isList(cell) && cell.length === 2 && cell.every(Number.isInteger);
}

function isClick(click: unknown): boolean {
  if (!isObject(click)) return false;
  const { cell, from = cell, object, stack, fromStack = stack } = click;
  if (stack !== undefined) return Number.isInteger(stack) && Number.isInteger(fromStack);
  if (object !== undefined) return typeof object === 'string' && (cell === undefined || isCell(cell));
  return isCell(cell) && isCell(from);
}

function isLeap(leap: unknown): boolean {
  const { state, moves = 0 } = (leap ?? {}) as { state?: unknown; moves?: number };
  return state !== undefined && Number.isInteger(moves) && moves > 0;
}

function isFinding(finding: unknown): boolean {
  if (!isObject(finding)) return false;
  const { code, message, severity, title = '', why = '', fix = '', cells = [] } = finding;
  const texts = [code, message, title, why, fix].every((text) => typeof text === 'string');
  return texts && (severity === 'error' || severity === 'warning') && isList(cells) && cells.every(isCell);
}

const A_STATE: Expectation = [(answer) => answer !== undefined && !(answer instanceof Promise), 'a state'];
const A_NUMBER: Expectation = [Number.isFinite, 'a number'];
const NAMED_NUMBERS: Expectation = [
  (numbers) => isObject(numbers) && Object.values(numbers).every(Number.isFinite),
  'a number for each name',
];

const EXPECTED: Partial<Record<RuleName, Expectation>> = {
  start: A_STATE,
  apply: A_STATE,
  resume: A_STATE,
  moves: [
    (moves) => isList(moves) && moves.length <= MOST_LEGAL_MOVES,
    `a list of at most ${MOST_LEGAL_MOVES} moves`,
  ],
  outcome: [(word) => word === 'playing' || word === 'won' || word === 'lost', '"playing", "won" or "lost"'],
  progress: A_NUMBER,
  heuristic: A_NUMBER,
  rating: A_NUMBER,
  key: [(key) => typeof key === 'string' || Number.isFinite(key), 'text or a number'],
  draw: [
    (picture) =>
      isObject(picture) &&
      (picture.layers === undefined ? isList(picture.objects ?? picture.stacks) : isObject(picture.layers)),
    '{ layers: { … } }, { objects: [ … ] } or { stacks: [ … ] }',
  ],
  click: [
    (click) => click === undefined || [click].flat().every(isClick),
    '{ cell: [x, y] }, { object: id, cell: [x, y] } or { stack: n }, or a list of those',
  ],
  nameMove: [(name) => typeof name === 'string', 'text'],
  findings: [
    (list) => isList(list) && list.every(isFinding),
    'a list of { code, severity, message }, where severity is "error" or "warning"',
  ],
  heatCells: [(cells) => isList(cells) && cells.every(isCell), 'a list of [x, y]'],
  readSignals: NAMED_NUMBERS,
  leaps: [
    (leaps) => isList(leaps) && leaps.every(isLeap),
    'a list of { state, moves }, where moves is a whole number from 1',
  ],
  countMove: NAMED_NUMBERS,
  lowerBound: [(bound) => typeof bound === 'number' && bound >= 0, 'a number from 0 up, or Infinity'],
  atSafePoint: [(answer) => typeof answer === 'boolean', 'true or false'],
};

function describeAnswer(answer: unknown): string {
  if (answer === undefined) return 'nothing';
  if (answer instanceof Promise) return 'a promise';
  return ['object', 'string'].includes(typeof answer) ? describeValue(answer) : `${answer as number}`;
}

export function guardRules(
  file: string,
  definition: Definition,
  watch?: Watch,
  parts?: readonly Part[],
): Rules {
  return { file, keys: definition.keys, ...guardEach(file, definition, {}, watch, parts) } as Rules;
}

/** Every function of a game file, by name. `own` is what its kind of game expects, where that is not the usual. */
export function guardEach(
  file: string,
  definition: Partial<Record<RuleName, unknown>>,
  own: typeof EXPECTED,
  watch?: Watch,
  parts?: readonly Part[],
): Partial<Record<RuleName, unknown>> {
  const mark = watch?.mark ?? new Int32Array(1);
  const guard = (name: RuleName): unknown => {
    const rule = (definition[name] as ((...given: unknown[]) => unknown) | undefined)?.bind(definition);
    const expected = own[name] ?? EXPECTED[name];
    if (!rule || !expected) return undefined;
    const [holds, what] = expected;
    let call = markOf(watch?.game ?? 0, name);
    const threw = (error: unknown): never => {
      mark[0] = 0;
      throw new GameFault(describeThrow(file, `in ${name}()`, error, parts));
    };
    const refuse = (answer: unknown): never => {
      throw new GameFault(`${file}: ${name}() returned ${describeAnswer(answer)}; it must return ${what}.`);
    };
    // Kept short, since V8 inlines only so much code into a caller, and the game's own should be most of it.
    const guarded = (a: unknown, b: unknown, c: unknown, d: unknown): unknown => {
      let answer: unknown;
      mark[0] = call = (call + NEXT_CALL) & 0x3fffffff;
      try {
        answer = rule(a, b, c, d);
      } catch (error) {
        threw(error);
      }
      mark[0] = 0;
      return holds(answer) ? answer : refuse(answer);
    };
    return guarded;
  };
  return Object.fromEntries(RULE_NAMES.map((name) => [name, guard(name)]));
}

/** What a game without `chance` gets for `random`. */
export const noChance: Random = () => {
  throw new Error('random() is only for a game that has "chance: true"');
};

/** Shared by all levels: with a prototype each, V8 would see a new shape in every level and stop optimising reads. */
const onMisses = new Map<string, object>();

function onMiss(what: string, owner: string): object {
  const id = `${what} of ${owner}`;
  const proxy =
    onMisses.get(id) ??
    new Proxy(
      {},
      {
        get(plain, name, values: object): unknown {
          if (typeof name === 'symbol' || name in plain || name === 'toJSON') return Reflect.get(plain, name);
          const names = Object.keys(values).map((one) => `"${one}"`);
          throw new Error(`there is no ${what} "${name}"; ${owner} has ${listWords(names, 'and') || 'none'}`);
        },
      },
    );
  onMisses.set(id, proxy);
  return proxy;
}

/** A frozen copy in which a misspelt name throws. Only a miss reaches the proxy, so the rules lose no speed. */
export function declared<Value>(
  what: string,
  values: Readonly<Record<string, Value>>,
  owner = 'the game',
): Readonly<Record<string, Value>> {
  const copy: unknown = Object.create(onMiss(what, owner), Object.getOwnPropertyDescriptors(values));
  return Object.freeze(copy as typeof values);
}

function frozen<Value>(value: Value): Value {
  if (isList(value)) return Object.freeze(value.map(frozen)) as Value;
  return isObject(value) ? (Object.freeze(mapValues(value, frozen)) as Value) : value;
}

/** `level.at`, which rules call more than anything else. A list is quicker to index than text. */
function cellReader(rowsOf: (layer: string) => readonly string[]): Level<Fields>['at'] {
  const grids: { readonly layer: string; readonly letters: readonly (readonly string[])[] }[] = [];
  const split = (layer: string): (typeof grids)[number] => {
    const grid = { layer, letters: rowsOf(layer).map((row) => row.split('')) };
    grids.push(grid);
    return grid;
  };
  return (layer, x, y) => {
    for (let i = 0; i < grids.length; i++) if (grids[i].layer === layer) return grids[i].letters[y]?.[x];
    return split(layer).letters[y]?.[x];
  };
}

/** The level as a game file sees it. It gets a frozen copy, so that it cannot change what is measured or saved. */
export function publicLevel({ objects: types = {} }: Description, level: GridLevel): Level<Fields> {
  const objects = Object.freeze(
    level.objects.map((object): GameObject =>
      Object.freeze({
        ...object,
        cells: frozen(cellsOf(object)),
        properties: declared('property', object.properties, `"${object.type}"`),
        links: declared('link', frozen(object.links), `"${object.type}"`),
      }),
    ),
  );
  const byId = new Map(objects.map((object) => [object.id, object]));
  const byType = declared(
    'type of object',
    mapValues(types, (_, name) => Object.freeze(objects.filter(({ type }) => type === name))),
  );
  const layers = declared(
    'layer',
    mapValues(level.layers, (rows) => Object.freeze([...rows])),
  );
  const rowsOf = (layer: string): readonly string[] => level.layers[layer] ?? layers[layer];
  return Object.freeze({
    width: level.width,
    height: level.height,
    layers,
    objects,
    objectsOf: (type: string) => [...byType[type]],
    object(id: string) {
      const object = byId.get(id);
      if (!object) throw new Error(`the level has no object with the id ${describeValue(id)}`);
      return object;
    },
    stacks: frozen(level.stacks),
    fields: declared<Fields[string]>('field', { ...level.fields, ...frozen(level.lists) }),
    knobs: declared('knob', level.knobs),
    at: cellReader(rowsOf),
    find: (layer: string, letters: string) =>
      rowsOf(layer).flatMap((row, y) =>
        [...row].flatMap((letter, x): Cell[] => (letters.includes(letter) ? [[x, y]] : [])),
      ),
  });
}
