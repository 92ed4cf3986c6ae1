import { describe, expect, test } from 'vitest';
import { collapse } from '../../../shared/games/collapse/playable';
import { MAX_LEVEL_BYTES, readLevel } from '../../../shared/level/read';
import { IRON_SPAN, TWO_GAMES } from './fixtures';

const CLEAN = JSON.stringify(IRON_SPAN, null, 2);
const withFields = (fields: object) => JSON.stringify({ ...IRON_SPAN, ...fields });
const read = (text: string) => readLevel(text, TWO_GAMES);
const nested = (depth: number) => `{"buttons": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

describe('input as people save it', () => {
  test.each([
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['comments', `// first\n${CLEAN.replace('"moves"', '/* budget */ "moves"')}`],
    ['trailing commas', CLEAN.replace(/(["\d\]}])\n/g, '$1,\n')],
    ['lower-case letters', CLEAN.replace(/"[.RBYS]+"/g, (letters) => letters.toLowerCase())],
    ['upper-case keys', CLEAN.replace(/"\w+":/g, (key) => key.toUpperCase())],
    ['a keyword in another case', withFields({ game: ' Collapse ' })],
    ['spaces around rows', withFields({ rows: IRON_SPAN.rows.map((row) => `  ${row}\t`) })],
    ['numbers as text', CLEAN.replace(/: (\d)/g, ': "$1"')],
    ['full-width letters and digits', withFields({ game: 'ｃｏｌｌａｐｓｅ', moves: '３' })],
  ])('%s read as the clean file', (_name, text) => {
    expect(text).not.toBe(CLEAN);
    expect(read(text).document).toEqual(IRON_SPAN);
  });

  test.each([
    ['86%', 0.86],
    [' 57 % ', 0.57],
    ['12,5%', 0.125],
    ['0,125', 0.125],
    ['.5', 0.5],
  ])('the target %j is exactly %d', (target, expected) => {
    expect(read(withFields({ target })).document?.target).toBe(expected);
  });

  test.each(['1,000', '300%', '', '0x3', 'three'])('%j is not guessed to be a number of moves', (moves) => {
    expect(read(withFields({ moves })).document?.moves).toBe(moves);
  });

  test('text and unknown fields stay as typed, and no default is added', () => {
    const fields = { name: ' 12 橋 ', mine: { Moves: '3', rows: [' r '] }, buttons: [] };
    expect(read(JSON.stringify(fields)).document).toEqual(fields);
  });

  test('reading follows any schema: recursion, unions, tuples and switches', () => {
    const typed = {
      Arm: { hooks: ['−1'], arms: [{ HOOKS: ['2'], arms: [{ hooks: ['+3'] }] }] },
      cards: [
        { kind: 'SIDE', side: 'Left' },
        { kind: 'mostweight', weight: '4' },
      ],
      rules: { guidance: '40%', tools: 'FALSE', thresholds: ['7', '10'] },
    };
    expect(read(JSON.stringify(typed)).document).toEqual({
      arm: { hooks: [-1], arms: [{ hooks: [2], arms: [{ hooks: [3] }] }] },
      cards: [
        { kind: 'side', side: 'left' },
        { kind: 'mostWeight', weight: 4 },
      ],
      rules: { guidance: 0.4, tools: false, thresholds: [7, 10] },
    });
  });

  test('two spellings of one key are both kept', () => {
    expect(read('{"Moves": 1, "moves": 2, "buttons": []}').document).toEqual({
      Moves: 1,
      moves: 2,
      buttons: [],
    });
  });

  test('what looks like a comment inside text is text', () => {
    const note = 'see http://a /* b */';
    expect(read(withFields({ note })).document?.note).toBe(note);
  });
});

test('a missing game is told by its marker', () => {
  expect(read('{"buttons": []}').game?.id).toBe('collapse');
  expect(read('{"arm": {}}').game?.id).toBe('mobile');
});

test('ragged rows leave the file readable, for the game to report', () => {
  const { document, findings } = read(withFields({ rows: ['RR', 'R', 'RR'], kinds: undefined }));
  expect(findings).toEqual([]);
  expect(collapse.parse(document!).findings[0].message).toContain('Row 2 of "rows" has 1 cell');
});

test('a depth of 32 is allowed', () => {
  expect(read(nested(32)).findings).toEqual([]);
});

test.each([
  ['nothing', ' \n', /empty/],
  ['a list', '[1]', /holds the list \[1\]; it must hold fields/],
  ['other text', '```json\n{}', /Line 1, column 1: found ‘```json’; JSON must start with \{/],
  ['a missing comma', '{\n"a": 1\n"b": 2}', /Line 3, column 1: found "b"; a comma/],
  ['a cut-off file', '{"a": [1,\n', /Line 2.*the end of the file/],
  ['a no-break space', '{"a":\u00A01}', /<U\+00A0>/],
  [
    'a conflict',
    '{\r\n<<<<<<< HEAD\r\n"a": 1\r\n=======\r\n"a": 2\r\n>>>>>>> b\r\n}',
    /Line 2 .*merge-conflict/,
  ],
  ['a duplicate key', '{"b": [{\n"a": 1,\n"a": 2}]}', /Line 3 .*duplicate key "a", first given on line 2/],
  ['a depth of 33', nested(33), /at most 32/],
  ['a depth that would overflow the stack', nested(400_000), /at most 32/],
  ['over 1 MB', withFields({ note: 'x'.repeat(MAX_LEVEL_BYTES) }), /over 1 MB/],
  ['a newer format', '{"format": "2", "role": "boss"}', /made by a newer version/],
  ['format 0', withFields({ format: 0 }), /"format" is 0; it must be 1/],
  ['an unknown game', withFields({ game: 'chess' }), /"game" is "chess"; it must be collapse or mobile/],
  ['no marker', '{"name": "x"}', /"game" is missing.*"buttons" or "arm"/],
  ['two markers', '{"buttons": [], "arm": {}}', /different games/],
  ['an unknown role', withFields({ role: 'boss' }), /"role" is "boss"; it must be tutorial, /],
  ['a target of 86', withFields({ target: 86 }), /"target" is 86; it must be a number from 0 to 1/],
  ['a name that is not text', withFields({ name: {} }), /"name" is .*; it must be text/],
])('%s gives the one finding unreadable', (_name, text, message) => {
  expect(read(text)).toMatchObject({
    game: null,
    document: null,
    findings: [{ code: 'unreadable', severity: 'error', message: expect.stringMatching(message) }],
  });
});
