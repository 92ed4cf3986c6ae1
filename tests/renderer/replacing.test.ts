import { expect, test } from 'vitest';
import { replaced, type Wish } from '../../renderer/features/replace/replacing';
import { REPLACEABLES as ofBalance } from '../../renderer/games/balance/edit/replacing';
import { REPLACEABLES as ofCollapse } from '../../renderer/games/collapse/replacing';
import { REPLACEABLES as ofMosaic } from '../../renderer/games/mosaic/replacing';
import { replaceablesOf } from '../../renderer/games/user/replacing';
import type { JsonObject } from '../../shared/base/json';
import { gameFrom } from '../shared/userGames/helpers';
import { cars, portals, tubes } from '../shared/userGames/smallGames';

const replace = (
  level: JsonObject,
  group: Wish['group'],
  from: string,
  to: string,
  more: Partial<Wish> = {},
) => replaced(level, { group, from, to, swaps: false, within: null, elsewhere: true, ...more });

test('Collapse’s two-tones, marks and queue follow a colour', () => {
  const buttons = (colors: string) => [...colors].map((color, count) => ({ color, count, mine: true }));
  const level = { rows: ['RBY', 'POG'], kinds: ['S..', '...'], buttons: buttons('RBY') };
  const [blocks] = ofCollapse;
  expect(replace(level, blocks, 'R', 'B', { swaps: true })).toEqual({
    ...level,
    rows: ['BRY', 'PGO'],
    buttons: buttons('BRY'),
  });
  expect(replace(level, blocks, 'R', 'B')).toEqual({
    ...level,
    rows: ['BBY', 'BGG'],
    buttons: buttons('BBY'),
  });
  expect(replace(level, blocks, 'R', 'P')).toEqual({ rows: ['PBY', 'POG'], buttons: level.buttons });
  const within = { x: -1, y: 0, width: 3, height: 1 };
  expect(replace(level, blocks, 'R', 'Y', { within, elsewhere: false })).toEqual({
    ...level,
    rows: ['YBY', 'POG'],
  });
});

test('Mosaic’s colours that fall follow, and stay at least two', () => {
  const level = { rows: ['TK..'], spawnColors: [0, 1] };
  expect(replace(level, ofMosaic[0], 'T', 'Z')).toEqual({ rows: ['ZK..'], spawnColors: [1, 4] });
  expect(replace(level, ofMosaic[0], 'T', 'K')).toEqual({ rows: ['KK..'], spawnColors: [0, 1] });
  expect(replace(level, ofMosaic[0], 'T', '.')).toEqual({ rows: ['.K..'], spawnColors: [0, 1] });
});

test('Balance’s cards follow, and a piece with no colour written is white', () => {
  const level = {
    tray: [{ weight: 1 }, { weight: 2, color: 'red' }],
    cards: [{ kind: 'apart', color: 'red' }, null],
  };
  expect(replace(level, ofBalance[0], 'white', 'red', { swaps: true })).toEqual({
    tray: [
      { weight: 1, color: 'red' },
      { weight: 2, color: 'white' },
    ],
    cards: [{ kind: 'apart', color: 'white' }, null],
  });
});

test('an own game’s settings follow a piece that they name by letter or label', () => {
  const game = gameFrom({
    ...tubes(),
    stacks: { label: 'Tubes', palette: { r: { label: 'Red' }, b: { label: 'Blue' } } },
    fields: {
      goal: { label: 'Goal', default: 'red', options: ['red', 'blue'] },
      queue: {
        label: 'Queue',
        default: [],
        of: { ball: { label: 'Ball', default: 'r', options: ['r', 'b'] } },
      },
      mood: { label: 'Mood', default: 'calm', options: ['calm', 'wild'] },
    },
  });
  const [balls] = replaceablesOf(game);
  expect(balls.elsewhere!.label).toBe('Goal and Queue');
  expect(
    replace({ stacks: ['rrb', ''], queue: [{}, { ball: 'b' }] }, balls, 'r', 'b', { swaps: true }),
  ).toEqual({
    ...{ stacks: ['bbr', ''], goal: 'blue' },
    queue: [{ ball: 'b' }, { ball: 'r' }],
  });
});

test('objects change their paint or type, where there is room, and lose only the wires that no longer fit', () => {
  const game = gameFrom(cars);
  const [, types, paints] = replaceablesOf(game);
  const level = { lot: ['....', '....'], objects: [0, 1].map((y) => ({ type: 'car', x: 0, y, width: 3 })) };
  const within = { x: 0, y: 1, width: 4, height: 1 };
  expect(replace(level, paints, 'red', 'blue', { within })).toMatchObject({
    objects: [level.objects[0], { properties: { paint: 'blue' } }],
  });
  const taxis = replace(level, types, 'car', 'taxi') as JsonObject;
  expect(taxis.objects).toMatchObject([
    { type: 'taxi', y: 0 },
    { type: 'taxi', y: 1 },
  ]);
  expect(game.parse(taxis).findings).toEqual([]);

  const [, things] = replaceablesOf(
    gameFrom({ ...portals, objects: { ...portals.objects, taxi: cars.objects.taxi } }),
  );
  const wired = {
    floor: ['..', '..'],
    objects: [
      { id: 'gate', type: 'door', x: 1, y: 0, prefab: 'oak' },
      { type: 'lever', x: 0, y: 0, links: { opens: ['gate'] } },
    ],
  };
  expect(replace(wired, things, 'door', 'taxi')).toBe('There is no room for the taxi at row 1, column 2.');
  expect((replace(wired, things, 'door', 'player') as JsonObject).objects).toEqual([
    { id: 'gate', type: 'player', x: 1, y: 0, prefab: 'oak' },
    { id: 'lever1', type: 'lever', x: 0, y: 0 },
  ]);
});
