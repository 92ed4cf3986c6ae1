import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevelText, writeLevelText } from '../../../shared/codecs/levelText';
import { sokoban } from '../../../shared/codecs/sokoban/codec';
import { crateLevel, cratesWith, described } from '../userGames/helpers';
import crates from '../../fixtures/released/games/crates';
import { added, exported } from './through';

const GAME = cratesWith({ size: { min: 2, max: 128 } });
const ROWS = [
  ['  ####', '###  #', '#@$ .#', '######'],
  ['#####', '#+$ #', '# * #', '#####'],
  ['#######', '#@ $ .#', '#######'],
];
const [A, B, C] = ROWS.map((rows) => rows.join('\n'));
const BOARDS = ROWS.map((rows) => {
  const { floor, things } = crateLevel(...rows);
  const put = (layer: string[], letter: string) =>
    layer.map((row, y) => [...row].map((one, x) => (rows[y][x] === '+' ? letter : one)).join(''));
  return { floor: put(floor, 'G'), things: put(things, 'P') };
});
const WORDS = ['One', 'Two', 'Three'];
const NUMBERS = ['1', '2', '3'];
const LEVELS = NUMBERS.map((one) => `Level ${one}`);
const each = (spell: (board: string, i: number) => string, between = '\n\n') =>
  [A, B, C].map(spell).join(between);

const PACKS: Record<string, [text: string, titles: string[]]> = {
  'numbers above': [`My pack\n\n${each((b, i) => `; ${i + 1}\n\n${b}`)}`, NUMBERS],
  'numbers below': [`My pack\n\n${each((b, i) => `${b}\n; ${i + 1}`)}`, NUMBERS],
  'numbers below, apart': [`My pack\n\n${each((b, i) => `${b}\n\n; ${i + 1}`)}`, NUMBERS],
  'names above': [each((b, i) => `${WORDS[i]}\n${b}`), WORDS],
  'names above, apart, with an ending': [`${each((b, i) => `${WORDS[i]}\n\n${b}`)}\n\nThe end`, WORDS],
  'names below': [each((b, i) => `${b}\n${WORDS[i]}`), WORDS],
  'names below, apart': [each((b, i) => `${b}\n\n${WORDS[i]}`), WORDS],
  'no blank lines': [`My pack\n${each((b, i) => `${LEVELS[i]}\n${b}`, '\n')}`, LEVELS],
  'no blank lines, below': [each((b, i) => `${b}\n${WORDS[i]}`, '\n'), WORDS],
  'no blank lines, authors': [each((b, i) => `${WORDS[i]}\n${b}\nAuthor: Me`, '\n'), WORDS],
  'no blank lines, keys below': [`My pack\n${each((b, i) => `${b}\nTitle: ${WORDS[i]}`, '\n')}`, WORDS],
  'no blank lines, keys above': [each((b, i) => `Title: ${WORDS[i]}\n${b}`, '\n'), WORDS],
  'keys above': [each((b, i) => `Title: ${WORDS[i]}\nAuthor: Me\n\n${b}`), WORDS],
  'keys below': [`Title: My pack\n\n${each((b, i) => `${b}\nTitle: ${WORDS[i]}\nAuthor: Me`)}`, WORDS],
  'keys below, apart': [`Title: My pack\n\n${each((b, i) => `${b}\n\nTitle: ${WORDS[i]}`)}`, WORDS],
  'numbers above and keys below': [each((b, i) => `${i + 1}\n${b}\ntitle : ${WORDS[i]}`), WORDS],
  'a comment before each title': [each((b, i) => `; by me\n${WORDS[i]}\n${b}`), WORDS],
  'titles like rows': [each((b, i) => `#${i + 1}\n${b}`), ['#1', '#2', '#3']],
  'hashes before titles': [each((b, i) => `# ${LEVELS[i]}\n${b}`), LEVELS],
  'rules and a banner': [
    `#########\n# Packs #\n#########\n\n${each((b, i) => `${WORDS[i]}\n-------\n${b}\n=====`)}`,
    WORDS,
  ],
  'a board in a comment': [
    each((b, i) => `${b}\nTitle: ${WORDS[i]}\nComment:\nOnce:\n\n${C}\nComment-End:`),
    WORDS,
  ],
  solutions: [each((b, i) => `${WORDS[i]}\n${b}\n\nSolution\nrRR`), WORDS],
  'a heading, and names below, apart': [`My pack\n\n${each((b, i) => `${b}\n\n${WORDS[i]}`)}`, WORDS],
  'a heading, and comments below, apart': [
    `; Mine\n; by me\n\n${each((b, i) => `${b}\n\n; ${WORDS[i]}`)}`,
    WORDS,
  ],
  'names above and remarks below, apart': [each((b, i) => `; ${WORDS[i]}\n\n${b}\n\nIt is hard`), WORDS],
  'no blank lines, keys on both sides': [each((b, i) => `Title: ${WORDS[i]}\n${b}\nAuthor: Me`, '\n'), WORDS],
  'solutions apart': [each((b, i) => `; ${WORDS[i]}\n\n${b}\n\nSolution: rRR`), WORDS],
  'solutions before titles below': [each((b, i) => `${b}\nrRR\n${WORDS[i]}`), WORDS],
  'titles like solutions': [each((b, i) => `${['Game 1', 'Dull', '3D'][i]}\n${b}`), ['Game 1', 'Dull', '3D']],
  'a blank line after every line': [each((b, i) => `${WORDS[i]}\n${b}`).replaceAll('\n', '\n\n'), WORDS],
  'a board on each line': [ROWS.map((rows) => rows.join('|')).join('\n'), ['pack 1', 'pack 2', 'pack 3']],
  'no titles': [`My pack\n\n${each((b) => b)}`, ['pack 1', 'pack 2', 'pack 3']],
  dashes: [each((b, i) => `${WORDS[i]}\n${b.replaceAll(' ', '-_-'[i])}`), WORDS],
  'hard spaces and CRLF': [
    each((b, i) => `${WORDS[i]}\n${b.replaceAll(' ', '\u00A0')} `).replaceAll('\n', '\r\n'),
    WORDS,
  ],
  'run lengths': [
    'One\n2-4#|3#2-#|#@$-.#|6#\n\nTwo\n5#\n#Pb-#|#-B-#|\n5#\n\nThree\n7#|#@-$-.#|3(2#)#',
    WORDS,
  ],
};

test.each(Object.entries(PACKS))('a pack with %s', async (_, [text, titles]) => {
  const { levels, warnings } = await added(GAME, 'pack.txt', text);
  expect(warnings.filter((one) => !one.includes('solutions'))).toEqual([]);
  expect(levels).toMatchObject(BOARDS.map((board, i) => ({ ...board, name: titles[i] })));
});

test('authors, comments and the pack’s own text are kept, and solutions are said to be left out', async () => {
  const text = `Title: Mine\nAuthor: Me\nFree to share\n\n; 1\n${A}\nAuthor: You\nComment: Hard\nSolution:\nRR\n\n; 2\n${B}`;
  const { levels, warnings, source } = await added(GAME, 'pack.sok', text);
  expect(source).toMatchObject({ title: 'Mine', chapter: { author: 'Me', note: 'Free to share' } });
  expect(levels.map(({ author, note }) => [author, note])).toEqual([
    ['You', 'Hard'],
    [undefined, undefined],
  ]);
  expect(warnings).toEqual(['pack.sok: Its solutions were left out.']);
});

test.each([
  [`Autumn\n\n${each((b, i) => `${b}\n\n${WORDS[i]}`)}`, /above or below.*first level is "Autumn"/],
  ['#####\n#@$.#\n\n#   #\n#####', /rows at line 4 are no whole board/],
  [`${A}\nSolution/Moves\nRR`, /solutions were left out/],
])('%j is added with a warning', async (text, warning) =>
  expect((await added(GAME, 'pack.sok', text)).warnings).toEqual([expect.stringMatching(warning)]),
);

test.each([
  ['#####\n#@x.#\n# $ #\n#####', /Line 2, column 3 has "x"/],
  ['#####\n#@$.#\n##x##', /Line 3, column 3/],
  ['#####\n#\t@$.#\n#####', /Line 2, column 2 has a tab/],
  ['99999999#|#@$.#', /line 1 is more than 128/],
  ['9(9(9(9(9(9(9(9(9(#)))))))))', /more than 128/],
  ['Only words', /no board/],
])('%j is refused', (text, message) => expect(added(GAME, 'pack.sok', text)).rejects.toThrow(message));

const anyRows = fc
  .tuple(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 2, max: 5 }))
  .chain(([width, height]) =>
    fc.array(fc.string({ unit: fc.constantFrom(...'    #.$*'), minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  )
  .map((rows) => rows.with(1, `@$${rows[1].slice(2)}`));

test('any level goes out and comes in the same, whatever its text', () => {
  const text = fc
    .array(fc.constantFrom(...'a1 \n#;-"é', A, 'Title: ', 'Comment-End:', 'Solution'))
    .map((parts) => parts.join(''));
  const level = fc.record(
    {
      rows: anyRows,
      name: text.filter((one) => one.trim() !== ''),
      note: text,
      author: text,
      role: fc.constant('finale'),
    },
    { requiredKeys: ['rows', 'name'], noNullPrototype: true },
  );
  const property = fc.asyncProperty(fc.array(level, { minLength: 1, maxLength: 3 }), async (some) => {
    const documents = some.map(({ rows, ...rest }) => ({
      format: 1,
      game: 'crates',
      ...rest,
      ...crateLevel(...rows),
    }));
    const [{ path, content }] = exported(sokoban, GAME, documents);
    expect((await added(GAME, path, content)).levels).toEqual(documents);
  });
  return fc.assert(property, { seed: 3, numRuns: 200 });
});

test('a text legend decides what the characters are, and serves copy and paste', async () => {
  const text = { ' ': [], '#': 'G', '.': 'wall', $: 'C', '@': 'Player', '*': ['C', '#'], '+': ['P', '#'] };
  const game = cratesWith({ text });
  expect((await added(game, 'a.xsb', C)).levels[0].floor).toEqual(['GGGGGGG', 'G....#G', 'GGGGGGG']);
  const cells = readLevelText(game, A)!;
  expect(writeLevelText(game, cells)).toBe(A);
  expect(
    readLevelText(game, `Try this:\n[code]\n${A.replace(/^/gm, '>     ')}\n[/code]\nTitle: Mine`),
  ).toEqual(cells);
  expect(() => readLevelText(game, `${A}\n\n${B}`)).toThrow('2 levels');
  expect(described({ ...crates, text: { x: 'Lava' } })).toEqual({
    problem: expect.stringContaining('"x" of "text" is "Lava"'),
  });
  // Here a dot is the floor, and a goal must not vanish into it.
  const dotted = cratesWith({ text: { '.': [], '#': '#' } });
  expect((await added(dotted, 'a.xsb', C)).levels[0]).toMatchObject(BOARDS[2]);
});
