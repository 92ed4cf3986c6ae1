import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withValue, type Json, type JsonObject, type JsonPath } from '../../../shared/base/json';
import { readCampaign, removeLevel, withChapters, writeCampaign } from '../../../shared/level/campaign';
import { parseObject } from '../../../shared/level/parseJson';
import { patchJson } from '../../../shared/level/patch';
import { ANYTHING } from '../../../shared/level/shape';

const patch = (text: string, document: JsonObject) => patchJson(text, document, { shape: ANYTHING });
const read = (text: string) => {
  const parsed = parseObject(text);
  if (parsed.problem !== undefined) throw new Error(`${parsed.problem}\n${text}`);
  return parsed.value;
};
const edit = (text: string, path: JsonPath, value?: Json) => patch(text, withValue(read(text), path, value));

interface Span {
  path: JsonPath;
  /** Of the value, and of the entry with the gaps and commas on both sides of it. */
  value: [number, number];
  around: [number, number];
  /** For an object or a list: where its last value ends, and its entries. */
  lastEnd?: number;
  size?: number;
}

/** Writes a file at random, noting where each value is, so that the product's parser is not the judge. */
function oddFile(choices: Iterator<number>) {
  const pick = <T>(options: readonly T[]) => options[choices.next().value % options.length];
  const lineEnd = pick(['\n', '\r\n', '\r']);
  const spans: Span[] = [];
  let [text, count] = ['', 0];
  const gap = () => {
    const [block, line] = [`/* c${++count}, "] */`, `// c${count}, }${lineEnd}`];
    text += pick([
      '',
      '',
      ' ',
      '\t',
      lineEnd,
      `${lineEnd}   `,
      lineEnd + lineEnd,
      block,
      ` ${line}`,
      `${lineEnd} ${line}`,
    ]);
  };
  const value = (path: JsonPath): Span => {
    const span: Span = { path, value: [text.length, 0], around: [0, 0] };
    const kind = path.length === 0 ? '{}' : pick(path.length < 3 ? ['', '', '[]', '{}'] : ['']);
    const n = ++count;
    if (kind === '') {
      text += pick([
        `${n}.0`,
        `${n}.10`,
        `${n}e0`,
        `${n}.12345678901234567890123`,
        `${n}9007199254740993123`,
        `"\\u00e9\\/${n}"`,
        `"// ${n}"`,
      ]);
    } else {
      text += kind[0];
      span.size = pick(path.length === 0 ? [2, 3, 5] : [1, 2, 3, 4]);
      let [from, before] = [text.length, undefined as Span | undefined];
      for (let i = 0; i < span.size; i++) {
        gap();
        const key = kind === '[]' ? i : pick([`k${++count}`, `${1000 - count}`]);
        if (before) before.around[1] = text.length;
        if (kind === '{}') {
          text += `"${key}"`;
          gap();
          text += ':';
          gap();
        }
        before = value([...path, key]);
        before.around[0] = from;
        from = span.lastEnd = text.length;
        gap();
        if (i < span.size - 1 || pick([true, false])) text += ',';
      }
      gap();
      before!.around[1] = text.length;
      text += kind[1];
    }
    span.value[1] = text.length;
    spans.push(span);
    return span;
  };
  gap();
  value([]);
  gap();
  return { text, spans, pick };
}

const files = fc.infiniteStream(fc.noBias(fc.nat(9999))).map((choices) => oddFile(choices));
const SEEDED = { seed: 14, numRuns: 400, endOnFailure: true };
const commentsIn = (text: string) => (text.match(/\bc\d+,/g) ?? []).sort();
const at = (document: JsonObject, path: JsonPath) =>
  path.reduce((node, key) => node[key as never], document as never) as Json;

function expectOnlyBetween(after: string, before: string, [from, to]: [number, number]) {
  expect(after.slice(0, from)).toBe(before.slice(0, from));
  expect(after.slice(after.length - (before.length - to))).toBe(before.slice(to));
}

describe('any edit of a commented, oddly formatted file', () => {
  test('changed values alter their own characters and no others', () =>
    fc.assert(
      fc.property(files, ({ text, spans, pick }) => {
        const leaves = spans.filter(({ size }) => !size);
        const chosen = new Set([pick(leaves), pick(leaves), pick(leaves)]);
        let [document, expected] = [read(text), text];
        for (const { path, value } of leaves.filter((leaf) => chosen.has(leaf)).reverse()) {
          document = withValue(document, path, `new ${value[0]}`);
          expected = `${expected.slice(0, value[0])}"new ${value[0]}"${expected.slice(value[1])}`;
        }
        expect(patch(text, document)).toBe(expected);
      }),
      SEEDED,
    ));

  test('a removed entry takes only what lies between its neighbours', () =>
    fc.assert(
      fc.property(files, ({ text, spans, pick }) => {
        const { path, around } = pick(spans.slice(0, -1));
        const after = edit(text, path);
        expect(read(after)).toEqual(withValue(read(text), path, undefined));
        expectOnlyBetween(after, text, around);
      }),
      SEEDED,
    ));

  test('an added entry deletes nothing', () =>
    fc.assert(
      fc.property(files, ({ text, spans, pick }) => {
        const { path, size, lastEnd, value } = pick(spans.filter((span) => span.size));
        const place = [...path, Array.isArray(at(read(text), path)) ? size! : 'added'];
        const added = pick<Json>([7, 'text', { a: [1, 2], b: ['x'] }]);
        const after = edit(text, place, added);
        expect(read(after)).toEqual(withValue(read(text), place, added));
        expectOnlyBetween(after, text, [lastEnd!, value[1] - 1]);
        expect(commentsIn(after)).toEqual(commentsIn(text));
      }),
      SEEDED,
    ));

  test('a shuffled list keeps every comment and spelling', () =>
    fc.assert(
      fc.property(files, ({ text, spans, pick }) => {
        const lists = spans.filter(({ path }) => Array.isArray(at(read(text), path)));
        fc.pre(lists.length > 0);
        const { path, value } = pick(lists);
        const items = [...(at(read(text), path) as Json[])];
        const shuffled = [...items].map(() => items.splice(pick([...items.keys()]), 1)[0]);
        const after = edit(text, path, shuffled);
        expect(read(after)).toEqual(withValue(read(text), path, shuffled));
        expectOnlyBetween(after, text, value);
        expect(commentsIn(after)).toEqual(commentsIn(text));
        for (const span of spans.filter(
          (one) => one.path.length > path.length && one.value[0] > value[0] && one.value[1] < value[1],
        ))
          expect(after).toContain(text.slice(...span.value));
      }),
      SEEDED,
    ));

  test('any other document can be written over it', () =>
    fc.assert(
      fc.property(files, files, fc.jsonValue({ maxDepth: 3 }), ({ text, spans, pick }, other, value) => {
        const moved = at(read(text), pick(spans).path);
        for (const item of [
          JSON.parse(JSON.stringify(value)),
          read(other.text),
          moved,
          [moved, moved],
          [],
          {},
        ]) {
          const document = withValue(read(text), pick(spans.slice(0, -1)).path, item);
          expect(read(patch(text, document))).toEqual(read(JSON.stringify(document)));
        }
      }),
      { ...SEEDED, numRuns: 150 },
    ));
});

test.each<[string, string, JsonPath, Json | undefined, string]>([
  [
    'a row among equal rows',
    '{"r": [\n"..", // a\n"..", // b\n"R." // c\n]}',
    ['r', 1],
    'R.',
    '{"r": [\n"..", // a\n"R.", // b\n"R." // c\n]}',
  ],
  [
    'a new last entry',
    '{\r\n\t"a": 1.0 // one\r\n}',
    ['b'],
    { c: ['x'] },
    '{\r\n\t"a": 1.0, // one\r\n\t"b": {\r\n\t\t"c": [\r\n\t\t\t"x"\r\n\t\t]\r\n\t}\r\n}',
  ],
  [
    'a removed entry',
    '{\n  // heading\n  "a": 1, // of a\n  "b": 2\n}',
    ['a'],
    undefined,
    '{\n  // heading\n  "b": 2\n}',
  ],
  ['a list on one line', '{"a": [1.0, 2.0]}', ['a'], [2, 3, 1], '{"a": [2.0, 3, 1.0]}'],
  [
    'a renamed key',
    '{"p": {"x": 1.0 /* why */, "y": 2}}',
    ['p'],
    { z: 1, y: 2 },
    '{"p": {"z": 1.0 /* why */, "y": 2}}',
  ],
  [
    'one entry removed and one changed',
    '{"b": [\n{"c":"R","n":1}, // r\n{"c":"B","n":2} // b\n]}',
    ['b'],
    [{ c: 'B', n: 3 }],
    '{"b": [\n{"c":"B","n":3} // b\n]}',
  ],
  [
    'a long decimal that moves deeper',
    '{"a": {"w": 0.12345678901234567890123}}',
    ['a'],
    { b: { w: 0.12345678901234568 } },
    '{"a": {"b": { "w": 0.12345678901234567890123 }}}',
  ],
])('%s', (_name, before, path, value, after) => expect(edit(before, path, value)).toBe(after));

test('equal reports are equal text, whatever report they replace, but a comment in one stays', () => {
  const store = (text: string, report: Json) =>
    patchJson(text, { a: 1, report }, { shape: ANYTHING, lastKey: 'report' });
  const [bare, long] = ['{\n  "a": 1\n}', { profile: { rate: 1, note: 'x'.repeat(100) } }];
  expect(store(store(bare, { profile: { rate: 0 } }), long)).toBe(store(bare, long));
  expect(store('{"a": 1, "report": {"n": 1 /* low */}}', { n: 2 })).toBe(
    '{"a": 1, "report": {"n": 2 /* low */}}',
  );
});

describe('a campaign', () => {
  const TEXT = `{
  "Chapters": [
    // The start
    {
      "name": "One",
      "levels": [
        "./a.json", // gentle
        // needs art
        "b.json"
      ]
    },
    {
      "name": "Two",
      "levels": [
        "c.json" // hard
      ]
    }
  ]
}`;
  const document = readCampaign(TEXT).document!;

  test('comments follow their levels into other chapters, new ones too', () => {
    const plans = [
      { name: 'Two', levels: ['b.json'], from: 1 },
      { name: 'One', levels: ['c.json'], from: 0 },
      { name: 'Three', levels: ['a.json'] },
    ];
    expect(writeCampaign(withChapters(document, plans), TEXT)).toBe(`{
  "Chapters": [
    {
      "name": "Two",
      "levels": [
        // needs art
        "b.json"
      ]
    },
    // The start
    {
      "name": "One",
      "levels": [
        "c.json" // hard
      ]
    },
    {
      "name": "Three",
      "levels": [
        "./a.json" // gentle
      ]
    }
  ]
}`);
  });

  test('the comment beside a deleted level stays, since the level may be restored', () => {
    expect(writeCampaign(removeLevel(document, 'a.json'), TEXT)).toBe(TEXT.replace('"./a.json", ', ''));
  });
});
