import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameOf } from '../../../shared/level/envelope';
import { fileStem } from '../../../shared/level/fileName';
import { naturalCompare } from '../../../shared/level/order';

test.each([
  ['Iron Span', 'iron-span'],
  ["Miller's Cafe\u0301!", 'millers-café'],
  ['東京タワー 2', '東京タワー-2'],
  ['पुल', 'पुल'],
  ['../../up\\a:b', 'up-a-b'],
  ['CON', 'con-level'],
  ['lpt1.', 'lpt1-level'],
  ['Campaign', 'campaign-level'],
  [' ... 🙂', 'level'],
])('the level %j is the file %s', (name, stem) => expect(fileStem(name)).toBe(stem));

test('any name gives a short, well-formed stem with nothing special in it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (name) => {
      expect(fileStem(name)).toMatch(/^[^\p{C}\s./\\:*?"<>|-][^\p{C}\s./\\:*?"<>|]*$/u);
      expect(Buffer.byteLength(fileStem(name))).toBeLessThanOrEqual(80);
    }),
    { seed: 3 },
  );
});

test('a level with no name goes by its file', () => {
  expect(nameOf({ name: ' ' }, 'collapse/old.gate.JSON')).toBe('old.gate');
});

test('natural order counts, and ignores case and accents', () => {
  const sorted = [
    '0.json',
    '2.json',
    '010.json',
    '11.json',
    'a/z.json',
    'a.json',
    'a-2.json',
    'B.json',
    'é.json',
    'f.json',
  ];
  expect(sorted.toReversed().sort(naturalCompare)).toEqual(sorted);
  expect(naturalCompare('9007199254740993a', '9007199254740992b')).toBeGreaterThan(0);
  expect(naturalCompare('A1', 'a01')).not.toBe(0);
});
