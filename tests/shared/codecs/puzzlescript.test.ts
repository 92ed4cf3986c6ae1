import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rewriteLevels, type Wanted } from '../../../shared/codecs/puzzlescript/rewrite';
import { compile } from '../../../shared/puzzlescript';
import { pushGame } from '../../fixtures/scriptGames';

const SECTIONS = [
  undefined,
  '',
  '#P#',
  'message a\n#P#\nmessage b\nmessage\n.G.',
  '#P#\n(between\nrows)\n#*# (opens\nand closes)\n\n\n(last)',
  '(first) #P#\n#G\n\n..\n',
];

test('any maps and messages read back from the text, which keeps its rules and comments', () => {
  const { objects } = compile(pushGame()).program!;
  const oneOf = (...names: string[]) =>
    fc.constantFrom(...names.map((name) => objects.findIndex((object) => object.name === name)));
  const cell = fc
    .tuple(oneOf('background', 'ice'), oneOf('', 'goal'), oneOf('', 'wall', 'player', 'parcel'))
    .map((held) => held.filter((object) => object >= 0));
  const map = fc
    .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 3 }), fc.array(cell, { minLength: 9 }))
    .map(([width, height, cells]) => ({ kind: 'map', width, height, cells: cells.slice(0, width * height) }));
  const message = fc.constantFrom('a', '', 'so (it', 'goes)').map((text) => ({ kind: 'message', text }));
  const entries = fc.array(fc.oneof(map, message, fc.nat()), { maxLength: 5 });

  const property = fc.property(fc.constantFrom(...SECTIONS), entries, (levels, chosen) => {
    const text = pushGame({ levels });
    const program = compile(text).program!;
    const wanted = chosen.flatMap((one) =>
      typeof one === 'number' ? (program.levels[one % program.levels.length] ?? []) : one,
    ) as Wanted[];
    const written = rewriteLevels(text, program, wanted)!;
    const meaning = (entry: Wanted) => (entry.kind === 'map' ? [entry.width, entry.cells] : entry.text);
    expect(compile(written).program!.levels.map(meaning)).toEqual(wanted.map(meaning));
    const rulesOf = (whole: string) => whole.split('LEVELS')[0].replace(/(?<=floor\)\n)(. = .*\n)*/, '');
    expect(rulesOf(written)).toBe(rulesOf(text));
    for (const comment of text.match(/\((?!really)[^)]*\)/g)!) expect(written).toContain(comment);
  });
  fc.assert(property, { seed: 20, numRuns: 150 });
});
