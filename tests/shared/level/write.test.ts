import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { JsonObject } from '../../../shared/base/json';
import { collapse } from '../../../shared/games/collapse/playable';
import { readLevel } from '../../../shared/level/read';
import { writeLevel } from '../../../shared/level/write';
import { IRON_SPAN, TWO_GAMES } from './fixtures';

const SEEDED = { seed: 20, numRuns: 300 };
const read = (text: string) => readLevel(text, TWO_GAMES);

test('the order is envelope, game, unknown fields, report, with one grid row a line', () => {
  const document = {
    report: { heatmap: [[null, 0.5]] },
    zebra: true,
    rows: ['.R', 'BB'],
    kinds: undefined,
    buttons: [{ id: 7, count: 2, color: 'B' }],
    apple: [],
    moves: 1,
    name: 'Café "1"',
    format: 1,
  };
  expect(writeLevel(collapse, document)).toBe(`{
  "format": 1,
  "name": "Café \\"1\\"",
  "moves": 1,
  "buttons": [
    { "color": "B", "count": 2, "id": 7 }
  ],
  "rows": [
    ".R",
    "BB"
  ],
  "zebra": true,
  "apple": [],
  "report": {
    "heatmap": [
      [null, 0.5]
    ]
  }
}
`);
});

test('numbers that a double cannot hold survive a trip through plain JSON', () => {
  const { document } = read('{"buttons": [{"id": 9007199254740993}], "ids": [-18446744073709551615, 1e999]}');
  const text = writeLevel(collapse, JSON.parse(JSON.stringify(document)));
  expect(text).toContain('{ "id": 9007199254740993 }');
  expect(text).toContain('"ids": [\n    -18446744073709551615,\n    1e999\n  ]');
});

test('__proto__ is an ordinary field', () => {
  const { document } = read('{"__proto__": {"moves": 3}, "buttons": [{"__proto__": 1}]}');
  expect(document?.moves).toBeUndefined();
  expect(writeLevel(collapse, document!).match(/"__proto__"/g)).toHaveLength(2);
});

test('any unknown values are written as valid JSON, read back equal, and written the same again', () => {
  const anything = fc.jsonValue({ maxDepth: 4, stringUnit: 'binary' });
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), anything, anything, (name, top, inButton) => {
      const fields = { ...IRON_SPAN, name, mine: top, buttons: [{ color: 'R', count: 1, mine: inButton }] };
      const document = JSON.parse(JSON.stringify(fields)) as JsonObject;
      const text = writeLevel(collapse, document);
      expect(JSON.parse(text)).toEqual(document);
      expect(read(text).document).toEqual(document);
      expect(writeLevel(collapse, read(text).document!)).toBe(text);
    }),
    SEEDED,
  );
});

test('the text does not depend on the order of known keys', () => {
  const entries = Object.entries(IRON_SPAN);
  fc.assert(
    fc.property(fc.shuffledSubarray(entries, { minLength: entries.length }), (shuffled) => {
      expect(writeLevel(collapse, Object.fromEntries(shuffled))).toBe(writeLevel(collapse, IRON_SPAN));
    }),
    SEEDED,
  );
});

test('a damaged file is either refused with one finding, or read and written without loss', () => {
  const clean = writeLevel(collapse, IRON_SPAN);
  const scrap = fc.string({ unit: fc.constantFrom(...'{}[]",:/*\\\n 09e-.R'), maxLength: 3 });
  fc.assert(
    fc.property(fc.nat(clean.length), fc.nat(4), scrap, (at, cut, inserted) => {
      const { game, document, findings } = read(clean.slice(0, at) + inserted + clean.slice(at + cut));
      if (game && document) expect(read(writeLevel(game, document)).document).toEqual(document);
      else expect(findings.map((finding) => finding.code)).toEqual(['unreadable']);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
