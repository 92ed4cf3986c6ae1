import { expect, test } from 'vitest';
import { fingerprint } from '../../../shared/check/report';
import { KnobRefused } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { sealReachMap } from '../../../shared/games/mosaic/preview';
import { readLevel } from '../../../shared/level/read';
import { check, parsed, runBots, vectorLevel } from './helpers';

const SMALL = { moves: 12, spawnColors: [0, 1, 2], rows: ['....', '.TK.', '.MM.', '....'] };
const printOf = (fields: object) => fingerprint(mosaic, parsed({ ...SMALL, ...fields }));

test.each([
  { spawnColors: [2, 0, 1] },
  { obstacles: ['....', '....', '....', '....'] },
  { rules: {} },
  { rules: { guidance: 0.3, toolThresholds: [7, 10, 13] } },
])('%j is another spelling of the same level', (fields) => {
  expect(printOf(fields)).toBe(printOf({}));
  expect(runBots(parsed({ ...SMALL, ...fields }), 10)).toEqual(runBots(parsed(SMALL), 10));
});

test('every field and rule is in the fingerprint', () => {
  const rules = {
    protectPainted: false,
    guidance: 0,
    tools: false,
    toolThresholds: [3, 4, 5],
    bucketCapacity: 1,
    sealRadius: 1,
  };
  const variants = [
    {},
    { moves: 13 },
    { spawnColors: [0, 1, 3] },
    { rows: SMALL.rows.toReversed() },
    { obstacles: ['1...', '....', '....', '....'] },
    ...Object.entries(rules).map(([key, value]) => ({ rules: { [key]: value } })),
  ];
  expect(new Set(variants.map(printOf)).size).toBe(variants.length);
});

test('a file as people type it reads as the clean one', () => {
  const text = `{ "Moves": "12", "spawnColors": ["0", 1, 2,], "rows": [" .... ", ".tk.", ".mM.", "...."],
    "rules": { "Guidance": "40%", "tools": "False", "toolThresholds": ["4", 5, 6] } }`;
  const rules = { guidance: 0.4, tools: false, toolThresholds: [4, 5, 6] };
  expect(parsed(readLevel(text, [mosaic]).document!)).toEqual(parsed({ ...SMALL, rules }));
});

test.each<[JsonObject, string, string]>([
  [{ rules: { gravity: 'up' } }, 'bad-rules', '"gravity" is not a rule'],
  [
    { rules: { sealRadius: 10 } },
    'bad-rules',
    '"sealRadius" of "rules" is 10; it must be a whole number from 1 to 9',
  ],
  [{ rules: { toolThresholds: [9, 8, 13] } }, 'bad-rules', 'rising order'],
  [{ rules: null }, 'bad-rules', '"rules" is null'],
  [{ rules: [] }, 'bad-rules', 'a group of rules'],
  [{ obstacles: null }, 'bad-shape', '"obstacles" is null'],
  [{ spawnColors: [1, 1] }, 'bad-colors', 'different colours'],
  [{ moves: undefined }, 'bad-moves', '"moves" is missing'],
  [
    { rows: ['Q...', '....', '....', '....'], obstacles: ['...3', '....', '....', '....'] },
    'bad-letter',
    'column 4',
  ],
])('%j is %s', (fields, code, words) => {
  expect(mosaic.parse({ ...SMALL, ...fields }).findings).toMatchObject([
    { code, message: expect.stringContaining(words) },
  ]);
});

test('a missing colour points at its targets and at the pool', () => {
  const [{ place }] = check(vectorLevel('Coral never falls')).findings;
  expect(place).toEqual({
    cells: [
      [1, 2],
      [2, 2],
    ],
    fields: [['spawnColors']],
  });
});

test('the seal reach map counts the targets around each cell', () => {
  expect(sealReachMap(parsed({ ...SMALL, rules: { sealRadius: 1 } })).map((row) => row.join(''))).toEqual([
    '0110',
    '1331',
    '1331',
    '0110',
  ]);
});

test('the headline gives targets and moves', () => {
  expect(mosaic.headline(check(vectorLevel('Bands')).metrics)).toBe('35 targets in 33 moves');
});

test('knobs keep the budget within its limits, leave what they do not name, and refuse what is out of range', () => {
  const turn = (moves: number, knobs: Record<string, number>) =>
    mosaic.applyKnobs(parsed({ ...SMALL, moves, rules: { guidance: 0.7 } }), knobs, { role: 'regular' });
  expect(turn(12, { moveBonus: 3 })).toMatchObject({ moves: 15, rules: { guidance: 0.7 } });
  expect(turn(12, { guidance: 0 })).toMatchObject({ moves: 12, rules: { guidance: 0 } });
  expect([turn(4, { moveBonus: -10 }).moves, turn(95, { moveBonus: 10 }).moves]).toEqual([1, 99]);
  for (const knobs of [{ moveBonus: 11 }, { moveBonus: 0.5 }, { guidance: 2 }, { guidance: NaN }]) {
    expect(() => turn(12, knobs)).toThrow(KnobRefused);
  }
});
