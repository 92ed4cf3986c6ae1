import { expect, test } from 'vitest';
import type { JsonObject } from '../../../shared/base/json';
import { Rng } from '../../../shared/base/rng';
import {
  copiesOf,
  flipped,
  linked,
  movedBy,
  readObjects,
  turned,
  withObjects,
} from '../../../shared/core/objects';
import { schemaFiles } from '../../../shared/level/jsonSchema';
import { readLevel } from '../../../shared/level/read';
import { typoFindings } from '../../../shared/level/typos';
import { writeLevel } from '../../../shared/level/write';
import { diffDesigns } from '../../../shared/library/diff';
import { gameReadyJson } from '../../../shared/library/exportLevels';
import { FIRST_CELL, GridSim } from '../../../shared/userGames/sim';
import { TWO_CRATES, checked, cratesWith, described, gameFrom } from './helpers';
import { LOT, TWO_ROOMS, cars, parkedCars, portals, tubes } from './smallGames';

const [carGame, tubeGame, portalGame] = [cars, tubes('colour'), portals].map((game) => gameFrom(game));
const JAM = {
  lot: LOT,
  objects: [
    { type: 'taxi', x: 1, y: 3 },
    { type: 'car', x: 4, y: 2, width: 1, height: 2 },
  ],
};
const MIXED = { stacks: ['RGR', 'GRG', '', ''] };
const withEntry = (i: number, changes: JsonObject) => ({
  ...TWO_ROOMS,
  objects: (TWO_ROOMS.objects as JsonObject[]).with(i, { ...TWO_ROOMS.objects[i], ...changes }),
});
const simOf = (game: typeof carGame, document: JsonObject) => game.createSim(game.parse(document).level!);

const BEAM = { label: 'Beam', palette: { '-': { label: 'Beam', paint: false } } };

test.each([
  [{ ...cars, layers: { beam: BEAM, ...cars.layers } }, 'The first layer, "beam", has no piece to paint'],
  [{ ...tubes(), stacks: BEAM }, '"stacks" has no piece to paint.'],
  [{ ...cars, layers: undefined }, '"objects" needs "layers" as well'],
  [{ ...tubes(), layers: cars.layers }, 'a board is either stacks or a grid'],
  [{ ...cars, size: { min: 2, max: 129 } }, '"size.max" is 129; it must be a whole number from 1 to 128.'],
  [{ ...cars, objects: { a: { label: 'A', maxsize: [2, 2] } } }, 'did you mean "maxSize"?'],
  [
    { ...cars, objects: { a: { label: 'A', size: 2 } } },
    '"objects.a.size" is 2; it must be two whole numbers',
  ],
  [{ ...cars, objects: { a: { label: 'A', size: [3, 1], maxSize: [2, 1] } } }, '"maxSize" of "a" is below'],
  [
    { ...cars, objects: { a: { label: 'A', art: 'a.jpg' } } },
    '"objects.a.art" is "a.jpg"; it must be the path of a PNG',
  ],
  [
    { ...cars, objects: { a: { label: 'A', art: { sheet: 'a.png', tile: 1 } } } },
    '"objects.a.art.size" is missing',
  ],
  [
    { ...cars, objects: { a: { label: 'A', links: { b: { label: 'B', to: 'c' } } } } },
    'leads to "c"; it must lead to a.',
  ],
  [{ ...tubes(), fields: {} }, '"stacks.capacity" is "depth"; it must be a number, or name'],
  [{ ...cars, fields: { q: { label: 'Q', default: [] } } }, '"fields.q.of" is missing'],
  [
    { ...cars, fields: { q: { ...portals.fields.winds, default: ['up'] } } },
    '"default" entry 1 is "up"; it must be east or west.',
  ],
  [{ ...cars, fields: { objects: portals.fields.lives } }, 'The name "objects" is taken'],
  [
    { ...cars, blank: { objects: [{ type: 'taxi', x: 7, y: 0 }] } },
    'In "blank": The taxi at row 1, column 8 does not fit',
  ],
])('a mistake in a description is named (%#)', (definition, words) => {
  expect(described(definition)).toEqual({ problem: expect.stringContaining(words) });
});

test('a later layer may be for draw() alone', () => {
  const game = gameFrom({ ...cars, layers: { ...cars.layers, beam: BEAM } });
  expect(checked(game, JAM).metrics).toEqual(checked(carGame, JAM).metrics);
  expect(checked(game, { ...JAM, beam: LOT.map((row) => '-'.repeat(row.length)) }).findings[0].code).toBe(
    'invalid',
  );
});

test('a game with no objects or stacks may use those names for its own fields', () => {
  const game = cratesWith({ fields: { objects: portals.fields.lives, stacks: portals.fields.lives } });
  expect(game.playFields(game.parse({ ...TWO_CRATES, objects: 5 }).level!)).toEqual({
    ...TWO_CRATES,
    objects: 5,
    stacks: 3,
  });
  expect([game, cratesWith({ chance: true })].map(({ description }) => description.undo)).toEqual([
    true,
    false,
  ]);
});

test.each([
  [withEntry(0, { x: 7 }), 'object-off-grid', 'The player at row 1, column 8 does not fit on the grid'],
  [withEntry(0, { x: 5, y: 1 }), 'object-overlap', 'The door at row 2, column 6 overlaps the player'],
  [withEntry(0, { type: 'ghost' }), 'unknown-object', '"type" of "objects" entry 1 is "ghost"'],
  [withEntry(0, { y: 0.5 }), 'invalid', '"y" of "objects" entry 1 is 0.5'],
  [withEntry(0, { width: 2 }), 'invalid', 'it must be 1 wide and 1 high'],
  [withEntry(3, { id: 'in' }), 'invalid', 'unlike that of entry 2'],
  [withEntry(3, { id: 'other' }), 'dangling-link', 'leads to "gate", which is the id of no object'],
  [
    withEntry(1, { links: {} }),
    'missing-link',
    '“Leads to” of the portal at row 2, column 3 leads to no portal',
  ],
  [withEntry(4, { links: { opens: 'in' } }), 'wrong-link', 'leads to the portal at row 2, column 3'],
  [{ ...TWO_ROOMS, waves: [{ size: 9 }] }, 'invalid', '"size" of "waves" entry 1 is 9'],
])('a fault in a level is a finding (%#)', (document, code, words) => {
  const { level, findings } = portalGame.parse(document);
  expect(level).toBeUndefined();
  expect(findings[0]).toMatchObject({ code, message: expect.stringContaining(words) });
});

test('stacks are checked, and read as people type them', () => {
  const messages = tubeGame.parse({ stacks: ['RRRR', 'R.G', 'X', 3] }).findings.map(({ message }) => message);
  expect(messages).toEqual([
    'Stack 1 has 4 pieces; it holds 3.',
    'Stack 2 has a gap under a piece; its bottom piece comes first.',
    'Stack 3 has "X"; a piece must be R, G, B, Y, P or C.',
    'Stack 4 is 3; it must be text in quotes.',
  ]);
  const { document } = readLevel('{ "game": "own", "Stacks": [" rg. ", "..."] }', [tubeGame]);
  expect(tubeGame.parse(document!).level!.stacks).toEqual(['RG', '']);
});

test('objects are read as people type them, warned about when misspelt, and written one a line', () => {
  const typed = {
    game: 'own',
    lot: LOT,
    objects: [{ Type: 'Car', x: '2', y: 1, direction: 'DOWN', heigth: 3, properties: { paint: 'Blue' } }],
  };
  const { document } = readLevel(JSON.stringify(typed), [carGame]);
  expect(carGame.parse(document!).level!.objects).toMatchObject([
    { id: 'car1', x: 2, height: 2, properties: { paint: 'blue' } },
  ]);
  expect(typoFindings(carGame, document!)).toMatchObject([{ message: expect.stringContaining('"height"?') }]);
  expect(carGame.mechanics(carGame.parse(document!).level!)).toEqual(['car']);

  const line = '\n    { "id": "in", "type": "portal", "x": 2, "y": 1, "links": { "twin": ["out"] } },\n';
  const unlinkedText = writeLevel(portalGame, withEntry(1, { links: undefined }));
  for (const earlier of [undefined, unlinkedText])
    expect(writeLevel(portalGame, TWO_ROOMS, earlier)).toContain(line);
  const schema = schemaFiles([portalGame])[1].text;
  expect(schema).toContain('"const": "portal"');
  expect(schema).not.toContain('oneLine');
});

test('editing objects keeps the others’ ids and lines, and the designer’s own keys', () => {
  const specs = portalGame.grid!.objects!;
  const objects = readObjects(specs, TWO_ROOMS);
  expect(withObjects(specs, TWO_ROOMS, objects)).toBe(TWO_ROOMS);
  expect(withObjects(specs, TWO_ROOMS, objects.with(2, movedBy(objects[2], 1, 0)))).toEqual(
    withEntry(2, { x: 5 }),
  );

  const all = [...objects, ...copiesOf(objects.slice(1, 3), objects)];
  const relinked = readObjects(
    specs,
    withObjects(specs, TWO_ROOMS, linked(specs, all, 'in', 'twin', 'portal2')),
  );
  expect(relinked.flatMap(({ id, links }) => (links.twin ? `${id}>${links.twin.join()}` : []))).toEqual([
    'in>portal2',
    'out>',
    'portal1>',
    'portal2>in',
  ]);

  const nameless = { objects: [0, 1].map((x) => ({ type: 'door', x, y: 0 })) };
  const second = readObjects(specs, nameless).slice(1);
  expect(readObjects(specs, withObjects(specs, nameless, second))).toEqual(second);
});

test('an object turns and flips only in the ways that its type allows', () => {
  const specs = carGame.grid!.objects!;
  const [taxi] = readObjects(specs, JAM);
  expect(turned(specs.taxi, taxi)).toMatchObject({ direction: 'down', width: 1, height: 2 });
  const board = { x: 0, y: 0, width: 7, height: 7 };
  expect(flipped(specs.taxi, taxi, 'x', board)).toMatchObject({ x: 4, direction: 'right' });
  expect(flipped({ ...specs.taxi, directions: ['right', 'left'] }, taxi, 'x', board).direction).toBe('left');
});

test('objects and stacks are solved, and their views say what is where and how to move it', () => {
  const shortest = (
    [
      [carGame, JAM],
      [tubeGame, MIXED],
      [portalGame, TWO_ROOMS],
    ] as const
  ).map(([game, level]) => checked(game, level).metrics.shortest);
  expect(shortest).toEqual([5, 6, 7]);

  const jam = simOf(carGame, JAM);
  expect(jam.view().choices[0].clicks).toEqual([{ object: 'taxi1', cell: [2, 3] }]);
  jam.play(0);
  expect(jam.view().objects).toMatchObject([
    { id: 'taxi1', x: 2 },
    { id: 'car1', direction: 'down' },
  ]);

  const mixed = simOf(tubeGame, MIXED);
  expect(mixed.view().choices[0]).toMatchObject({
    name: 'Stack 1 to stack 3',
    clicks: [{ from: [0, 0], cell: [2, 0] }],
  });
  mixed.play(0);
  expect(mixed.view()).toMatchObject({ stacks: ['RG', 'GRG', 'R', ''], capacity: 3 });
  const level = tubeGame.parse(MIXED).level!;
  const heatOf = (sim: GridSim) => {
    const sums = new Float64Array(tubeGame.bots.measureCount(level));
    sim.measure(sums);
    return [...sums.slice(FIRST_CELL)];
  };
  // It can still be won, so no stack is to blame. By what has changed, two are.
  expect(heatOf(mixed)).toEqual([0, 0, 0, 0]);
  const byChanges = new GridSim(mixed.game, mixed.rules, level);
  byChanges.play(0);
  expect(heatOf(byChanges)).toEqual([1, 0, 1, 0]);
});

test('the view of a grid of 128 a side follows the player', () => {
  const sim = simOf(portalGame, {
    floor: Array(128).fill('.'.repeat(128)),
    objects: [{ type: 'player', x: 100, y: 90 }],
  });
  expect(sim.view().follow).toEqual([100, 90]);
  sim.play(0);
  expect(sim.view().follow).toEqual([100, 89]);
});

test.each([
  [{ draw: () => ({ objects: [{ id: 'bus' }] }) }, 'a new one needs "type", "x" and "y"'],
  [{ draw: () => ({ objects: [{ id: 'car1', properties: { pain: 'red' } }] }) }, 'a property "pain"'],
  [{ click: () => ({ object: 'bus', cell: [0, 0] }) }, 'the object "bus", which draw() does not show'],
  [
    { start: (level: never) => (level as { objectsOf(type: string): [] }).objectsOf('cars') },
    'no type of object "cars"',
  ],
])('a rule’s mistake with objects is named (%#)', (changes, words) => {
  expect(checked(gameFrom({ ...cars, ...changes }), JAM).findings[0].message).toContain(words);
});

test('every suggested edit parses, changes the level and has words of its own', () => {
  const cases = [
    [
      carGame,
      parkedCars(new Rng(3), 4),
      ['add object', 'move object', 'turn object', 'resize object', 'remove object', 'property paint'],
    ],
    [tubeGame, MIXED, ['stack', 'move', 'swap', 'remove', 'add']],
    [
      portalGame,
      { ...TWO_ROOMS, winds: ['east', 'west'], waves: [{}] },
      ['link', 'swap winds', 'change waves', 'add waves', 'remove winds'],
    ],
  ] as const;
  for (const [game, document, kinds] of cases) {
    const level = game.parse(document).level!;
    const edits = [...game.edits!(document, level)];
    expect(edits.map(({ kind }) => kind)).toEqual(expect.arrayContaining([...kinds]));
    expect(new Set(edits.map(({ description }) => description)).size).toBe(edits.length);
    for (const edit of edits) {
      expect(game.parse(edit.document).findings, edit.description).toEqual([]);
      expect(game.parse(edit.document).level, edit.description).not.toEqual(level);
    }
  }
});

test('a diff follows objects through a resize and a new order, and lists entry by entry', () => {
  const [player, entrance, exit, door, lever] = TWO_ROOMS.objects.map((object) => ({
    ...object,
    x: object.x + 1,
  }));
  const { grid, objects, fields } = diffDesigns(portalGame, TWO_ROOMS, {
    floor: TWO_ROOMS.floor.map((row) => `.${row}`),
    objects: [
      { ...lever, links: {} },
      exit,
      entrance,
      { ...door, properties: { open: true } },
      { ...player, y: 1 },
      { type: 'door', x: 0, y: 0 },
    ],
    winds: ['west', 'east'],
    lives: 3,
  });
  expect(grid).toMatchObject({ shift: { x: 1, y: 0 }, layers: [] });
  expect(objects!.map(({ description }) => description)).toEqual([
    'The player at row 1, column 1: moved to row 2, column 2',
    'The door at row 2, column 6: “Open” false → true',
    'The lever at row 3, column 1: “Opens” the door at row 2, column 6 → nothing',
    'The door at row 1, column 1: added',
  ]);
  expect(fields).toEqual([{ path: ['winds', 0], after: 'west' }]);
  const { stacks } = diffDesigns(tubeGame, MIXED, { stacks: ['RG', 'GRG', '', ''] });
  expect(stacks).toEqual([
    { stack: 0, before: 'RGR', after: 'RG', description: 'Stack 1: Red, Green, Red → Red, Green' },
  ]);
});

test('an exported level spells out every default, and plays as it did', () => {
  const document = { ...TWO_ROOMS, waves: [{ fast: true, mine: 1 }] };
  const exported = JSON.parse(gameReadyJson(portalGame, document, writeLevel(portalGame, document)));
  expect(exported).toMatchObject({
    lives: 3,
    winds: ['east'],
    waves: [{ size: 2, fast: true, mine: 1 }],
    knobs: { speed: 1 },
  });
  expect(exported.objects.slice(2, 4)).toEqual([
    {
      id: 'out',
      type: 'portal',
      x: 4,
      y: 0,
      width: 1,
      height: 1,
      direction: 'right',
      properties: {},
      links: { twin: ['in'] },
      note: 'mine',
    },
    {
      id: 'gate',
      type: 'door',
      x: 5,
      y: 1,
      width: 1,
      height: 1,
      direction: 'right',
      properties: { open: false },
      links: {},
    },
  ]);
  expect(portalGame.parse(exported).level).toEqual(portalGame.parse(document).level);
});
