// Small PuzzleScript games, written from parts or drawn from a seed.
import { Rng } from '../../shared/base/rng';

export interface ScriptParts {
  prelude?: string;
  /** Objects that nothing uses, each on a layer of its own, to push the others into later words of a cell. */
  spares?: number;
  legend?: string;
  rules?: string;
  wins?: string;
  /** Rows are divided by "/" or by line ends. */
  maps?: string;
}

/** P is the player. P, A and B share a layer, C and D another, and E has its own. */
export function scriptOf({
  prelude = '',
  spares = 0,
  legend = '',
  rules = '',
  wins = '',
  maps = 'p.',
}: ScriptParts) {
  const unused = Array.from({ length: spares }, (_, i) => `Spare${i}`);
  const objects = ['Background', ...unused, ...'PABCDE'].map((name) => `${name}\nred\n`);
  return [
    prelude,
    `OBJECTS\n\n${objects.join('\n')}`,
    'LEGEND\n\n. = Background\nPlayer = P\nAB = A or B\nCD = C or D\nAC = A or C\nBDE = B or D or E',
    `Solid = P or AB\n1 = A and C\n2 = B and D and E\n${legend}`,
    'SOUNDS',
    `COLLISIONLAYERS\n\n${['Background', ...unused, 'Solid', 'C, D', 'E'].join('\n')}`,
    `RULES\n\n${rules}`,
    `WINCONDITIONS\n\n${wins}`,
    `LEVELS\n\n${maps.replaceAll('/', '\n')}\n`,
  ].join('\n\n');
}

const OBJECTS = [...'PPAAABCCDE'];
const NAMES = [...OBJECTS, 'AB', 'CD', 'AC', 'BDE', 'Solid'];
const MOVEMENTS = ['>', '>', '<', '^', 'down', 'action', 'stationary'];
const COMMANDS = [
  'again',
  'again',
  'again',
  'cancel',
  'restart',
  'checkpoint',
  'checkpoint',
  'win',
  'message Hello',
];

export function generatedScript(seed: number): string {
  const rng = new Rng(seed);
  const pick = <T>(items: readonly T[]) => items[rng.int(items.length)];
  const maybe = (chance: number, text: string) => (rng.float() < chance ? text : '');
  const several = <T>(counts: number[], make: () => T) => Array.from({ length: pick(counts) }, make);
  const usesChance = pick([0, 0, 0.3]);

  function cell(late: boolean): [before: string, after: string] {
    const moved = (name: string) => `${late ? '' : maybe(0.35, pick(MOVEMENTS))} ${name}`;
    const name = pick(NAMES);
    const made =
      maybe(usesChance, late ? 'random CD' : pick(['random AB', 'randomdir A'])) || moved(pick(OBJECTS));
    if (rng.float() < 0.25) return [maybe(0.5, `no ${name}`), maybe(0.5, made)];
    const before = !late && rng.float() < 0.1 ? `${pick(['moving', 'parallel'])} ${name}` : moved(name);
    return [
      before,
      pick([before, before, moved(name), moved(name), made, '', `${before} no E`, `${name} E`]),
    ];
  }

  function rule(): string {
    const late = maybe(0.2, 'late');
    const patterns = several([1, 1, 1, 2], () =>
      several([1, 2, 2, 3], () => cell(late !== '')).flatMap((one, i) =>
        i > 0 && rng.float() < 0.2 ? [['...', '...'], one] : [one],
      ),
    );
    const side = (i: number) =>
      patterns.map((cells) => `[ ${cells.map((one) => one[i]).join(' | ')} ]`).join(' ');
    const opening = [maybe(0.2, '+'), late || maybe(0.3, 'rigid'), maybe(usesChance, 'random')];
    const direction = maybe(0.4, pick(['up', 'left', 'right', 'vertical']));
    return [...opening, direction, side(0), '->', side(1), maybe(0.3, pick(COMMANDS))].join(' ');
  }

  const push = `${maybe(0.4, 'rigid')} [ > Solid | AC ] -> [ > Solid | > AC ] ${maybe(0.2, pick(COMMANDS))}`;
  const rules = [push, ...several([1, 2, 4], rule)];
  const loopStart = rng.int(rules.length * 3);
  if (loopStart < rules.length)
    rules.splice(loopStart, 2, 'startloop', ...rules.slice(loopStart, loopStart + 2), 'endloop');
  const width = pick([3, 5, 9]);
  const rows = several([1, 3, 4], () => several([width], () => pick([...'......paabcde12'])).join(''));
  return scriptOf({
    prelude: `${maybe(0.3, 'run_rules_on_level_start')}\n${maybe(0.15, 'require_player_movement')}`,
    spares: pick([0, 0, 28]),
    rules: rules.join('\n'),
    wins: maybe(0.5, `${pick(['all', 'some', 'no'])} ${pick(NAMES)} on ${pick([...NAMES, '1'])}`),
    maps: [`p${rows[0].slice(1)}`, ...rows.slice(1)].join('/'),
  });
}
