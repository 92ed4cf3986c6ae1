import { describe, expect, test } from 'vitest';
import cratesFile from '../../fixtures/released/games/crates';
import { BotRunner } from '../../../shared/check/botRunner';
import { replay } from '../../../shared/core/replay';
import { readLevel } from '../../../shared/level/read';
import { writeLevel } from '../../../shared/level/write';
import type { Level } from '../../../shared/userGames/public';
import {
  LOOK_EVERY_MS,
  Lookout,
  NEXT_CALL,
  TIME_LIMIT_SECONDS,
  markOf,
} from '../../../shared/userGames/timeLimit';
import { userGame } from '../../../shared/userGames/userGame';
import { TWO_CRATES, checked, crateLevel, cratesWith, described } from './helpers';

const SETTINGS = {
  fields: {
    moves: { label: 'Moves', min: 1, max: 99, default: 30 },
    icy: { label: 'Icy', default: false },
    theme: { label: 'Theme', default: 'wood', options: ['wood', 'stone'] },
  },
  moveLimit: 'moves',
  knobs: { undos: { label: 'Undos', min: 0, max: 8, default: 2, harder: 'less' } },
};

describe('a mistake in what a game declares is named', () => {
  test.each([
    [{ apply: undefined }, '"apply" is missing; it must be a function.'],
    [{ heuristics: () => 0 }, '"heuristics" is not known; did you mean "heuristic"?'],
    [{ format: 2 }, 'needs a newer version'],
    [
      { layers: { a: { label: 'A', palette: { X: { label: 'X', color: 'red' } } } } },
      '"layers.a.palette.X.color" is "red"',
    ],
    [{ layers: { a: { label: 'A', palette: { '.': { label: 'Goal' } } } } }, 'The palette of "a" has "."'],
    [{ fields: { name: { label: 'Name', default: '' } } }, 'The name "name" is taken'],
    [{ fields: { n: { label: 'N', default: 3 } } }, '"n" is a number, so it needs "min" and "max".'],
    [{ knobs: { luck: { label: 'Luck', min: 0, max: 1, default: 0.5 } } }, 'needs a "step"'],
    [{ moveLimit: 'moves' }, 'it must name a whole-number entry of "fields"'],
    [{ blank: { floor: ['..', '.X'] } }, 'In "blank": Row 2, column 2 of "floor" is "X"'],
    [{ keys: { R: 'up' } }, 'the playtest keeps'],
    [{ keys: { Up: 'up' } }, '"keys" has "Up"; a key is one character, or a name such as ArrowUp'],
    [{ resume: () => 0 }, '"resume" needs "atSafePoint" as well.'],
  ])('%o', (change, message) => {
    expect(described({ ...cratesFile, ...change })).toEqual({ problem: expect.stringContaining(message) });
  });
});

describe("a mistake in a game's functions is an error finding, and keeps bots off the level", () => {
  let calls = 0;
  test.each([
    [
      'a throw',
      { moves: () => JSON.parse('null').x },
      "games/crates.ts, in moves(): Cannot read properties of null (reading 'x').",
    ],
    ['no return', { apply: () => {} }, 'apply() returned nothing; it must return a state.'],
    ['a wrong word', { outcome: () => 'win' }, 'outcome() returned "win"'],
    ['no number', { heuristic: () => 0 / 0 }, 'heuristic() returned NaN'],
    ['an object for a key', { key: (state: object) => state }, 'key() returned a group of fields'],
    ['an object in a key', { key: (state: object) => [state].join() }, 'key() returned "[object Object]"'],
    [
      'a misspelt field',
      { ...SETTINGS, progress: (_: unknown, level: Level) => level.fields.mvoes },
      'in progress(): there is no field "mvoes"; the game has "moves", "icy" and "theme".',
    ],
    [
      'an undeclared knob',
      { progress: (_: unknown, level: Level) => level.knobs.luck },
      'there is no knob "luck"; the game has none.',
    ],
    [
      'a misspelt layer',
      { start: (level: Level) => level.find('thing', 'P') },
      'there is no layer "thing"; the game has "floor" and "things".',
    ],
    [
      'a changed state',
      { apply: (state: { player: number }) => (state.player++, state) },
      'apply() changed the state',
    ],
    [
      'a changed level',
      { start: (level: { layers: { floor: string[] } }) => level.layers.floor.reverse() },
      'in start()',
    ],
    [
      'memory between calls',
      { start: () => ({ player: 8 + (calls++ % 2), crates: [16] }) },
      'the same moves gave two results',
    ],
    ['undeclared chance', { start: (_: unknown, random: () => number) => random() }, '"chance: true"'],
    ['a picture of the wrong size', { draw: () => ({ layers: { things: ['P'] } }) }, 'not 7 wide and 6 high'],
    [
      'an unknown letter',
      { draw: () => ({ layers: { things: ['Z'] } }) },
      '"Z", which is not in its palette',
    ],
  ])('%s', (_, change, message) => {
    expect(checked(cratesWith(change), TWO_CRATES)).toMatchObject({
      playable: false,
      findings: [{ code: 'game-error', severity: 'error', message: expect.stringContaining(message) }],
    });
  });
});

test('a game may name its keys in any case, and print or copy its settings', () => {
  let printed = '';
  const game = cratesWith({
    ...SETTINGS,
    keys: { arrowup: 'up', ' ': 'down', é: 'left', PageDown: 'right' },
    rating: ({ fields, knobs }: Level) => (printed = JSON.stringify([fields, { ...knobs }])).length,
  });
  expect(checked(game, TWO_CRATES).findings).toEqual([]);
  expect(printed).toBe('[{"moves":30,"icy":false,"theme":"wood"},{"undos":2}]');
});

test.each([
  ['the crates', ({ player }: { player: number }) => player],
  ['the player', ({ crates }: { crates: number[] }) => crates.join()],
])('a key that leaves out %s is warned about', (_, key) => {
  expect(checked(cratesWith({ key }), TWO_CRATES).findings).toContainEqual(
    expect.objectContaining({ code: 'loose-key', severity: 'warning' }),
  );
});

test("a level with one of the game's own errors is never started", () => {
  const game = cratesWith({ start: () => expect.unreachable() });
  expect(checked(game, crateLevel('$.', '  '))).toMatchObject({
    playable: false,
    findings: [{ code: 'one-player', title: 'One player' }],
  });
});

test('without its code a game still reads and writes levels, but plays none', () => {
  const game = userGame(cratesWith(SETTINGS).source);
  const typed =
    '{ "Game": "Crates", "things": [" pc. ", "..."], "floor": ["..g", "..."], "MOVES": "4", "icy": "TRUE", "theme": "Stone" }';
  const document = readLevel(typed, [game]).document!;
  const { level } = game.parse(document);
  expect(game.playFields(level!)).toEqual({
    moves: 4,
    icy: true,
    theme: 'stone',
    knobs: { undos: 2 },
    floor: ['..G', '...'],
    things: ['PC.', '...'],
  });
  expect(Object.keys(JSON.parse(writeLevel(game, document)))).toEqual([
    'game',
    'moves',
    'icy',
    'theme',
    'floor',
    'things',
  ]);
  expect(
    game.parse({ ...document, moves: 0, things: ['PH.', '...'] }).findings.map(({ message }) => message),
  ).toEqual([
    '"moves" is 0; it must be a whole number from 1 to 99.',
    'Row 1, column 2 of "things" is "H"; it must be P, C or ".".',
  ]);
  expect(game).not.toHaveProperty('createSim');
});

test("a director's difficulty turns a knob from the level's own value to either end", () => {
  const game = cratesWith(SETTINGS);
  const level = game.parse({ ...TWO_CRATES, knobs: { undos: 4 } }).level!;
  expect([0, 0.25, 0.5, 1].map((difficulty) => game.directing!.knobsAt!(level, difficulty).undos)).toEqual([
    8, 6, 4, 0,
  ]);
  expect(game.applyKnobs(level, { undos: 99 }, { role: 'regular' }).knobs).toEqual({ undos: 8 });
});

test('the bots rank from random to search, and with chance the heatmap shows where lost attempts leave things', () => {
  const game = cratesWith({ chance: true });
  const level = game.parse(crateLevel('@    ', ' $ $ ', '     ', ' . . ', '     ')).level!;
  const { profiles } = game.bots.summarise(level, new BotRunner(game, level, 1234).play(0, 100));
  expect(profiles.random.high).toBeLessThan(profiles.greedy.high);
  expect(profiles.greedy.high).toBeLessThan(profiles.search.low);
  const corridor = game.parse(crateLevel('.@$ ', '####')).level!;
  const { heatmap } = game.bots.summarise(corridor, new BotRunner(game, corridor, 1234).play(0, 20));
  // The crate always ends against the edge, and after an even number of moves the player is back at the start.
  expect(heatmap).toEqual([
    [null, null, 1, 1],
    [null, null, null, null],
  ]);
});

test('a view names the moves and their keys', () => {
  const game = cratesWith();
  const { view } = replay(game, game.parse(crateLevel('@$.', '   ')).level, { seed: 0, moves: [] })!;
  expect(view).toMatchObject({
    status: '0 of 1 crates home',
    choices: [
      { name: 'Down', keys: ['ArrowDown'] },
      { name: 'Right', keys: ['ArrowRight'] },
    ],
  });
});

test("a tray's move is named by the cell to click, under the middle of its piece", () => {
  const game = cratesWith({
    draw: () => ({ layers: {}, tray: [['CCCC', 'C...', 'C...']] }),
    click: () => ({ tray: 0, cell: [2, 0] }),
  });
  const { view } = replay(game, game.parse(TWO_CRATES).level, { seed: 0, moves: [] })!;
  expect(view).toHaveProperty('choices.0.name', 'Piece 1 to row 2, column 4');
});

test('twins are found under the symmetries that the game declares, and walls do not drown out the crates', () => {
  const similarity = (symmetry: string, other: typeof TWO_CRATES) => {
    const { twins, parse } = cratesWith({ symmetry });
    const [a, b] = [TWO_CRATES, other].map((document) => twins!.signature(parse(document).level!));
    const { similarity } = twins!.compare(a, b);
    expect(twins!.compare(b, a).similarity).toBe(similarity);
    expect(twins!.mayBeTwins!(a, b) || similarity < 0.9).toBe(true);
    return similarity;
  };
  const each = (change: (rows: string[]) => string[]) => ({
    floor: change(TWO_CRATES.floor),
    things: change(TWO_CRATES.things),
  });
  const mirrored = each((rows) => rows.map((row) => [...row].reverse().join('')));
  const turned = each((rows) =>
    [...rows[0]].map((_, x) =>
      rows
        .map((row) => row[x])
        .reverse()
        .join(''),
    ),
  );
  const found = ['none', 'mirror', 'all'].map((symmetry) =>
    [mirrored, turned].map((other) => similarity(symmetry, other) >= 0.9),
  );
  expect(found).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
  expect(
    similarity('all', crateLevel('#######', '#@    #', '#   $ #', '# #$..#', '#     #', '#######')),
  ).toBeLessThan(0.9);
});

test('every edit parses, changes the level and has words of its own', () => {
  const game = cratesWith(SETTINGS);
  const level = game.parse(TWO_CRATES).level!;
  const edits = [...game.edits!(TWO_CRATES, level)];
  expect(new Set(edits.map(({ description }) => description)).size).toBe(edits.length);
  for (const { document } of edits)
    expect(game.playFields(game.parse(document).level!)).not.toEqual(game.playFields(level));
  expect(edits.map(({ description }) => description)).toEqual(
    expect.arrayContaining([
      'Raise “Moves” from 30 to 31',
      'Switch “Icy” on',
      'Move the crate at row 3, column 3 up',
    ]),
  );
});

test('the lookout names a call that stays, and never many quick ones', () => {
  const games = [
    { id: 'a', file: 'games/a.ts' },
    { id: 'b', file: 'games/b.ts' },
  ];
  const looks = (TIME_LIMIT_SECONDS * 1000) / LOOK_EVERY_MS + 1;
  const watch = (markAt: (look: number) => number) => {
    const lookout = new Lookout();
    return Array.from({ length: looks }, (_, look) => lookout.look(markAt(look), games)).filter(Boolean);
  };
  expect(watch(() => 0)).toEqual([]);
  expect(watch((look) => markOf(1, 'apply') + look * NEXT_CALL)).toEqual([]);
  expect(watch(() => markOf(1, 'resume') + 7 * NEXT_CALL)).toEqual([
    { id: 'b', problem: expect.stringContaining('games/b.ts: resume() did not finish') },
  ]);
});
