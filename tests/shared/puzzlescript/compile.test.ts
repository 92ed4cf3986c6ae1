import { expect, test } from 'vitest';
import { compile, LIMITS, withFixedDecoration, type Finding } from '../../../shared/puzzlescript';
import { scriptOf, type ScriptParts } from '../../reference/generatedScripts';

const told = (text: string, findings: readonly Finding[]) =>
  findings.map(({ line, cause }) => ({ at: text.split('\n')[line - 1], cause }));

/** Each case is one line, and the finding must point at it. */
function expectFinding(kind: 'mistakes' | 'warnings', part: keyof ScriptParts, line: string, cause: string) {
  const text = scriptOf({ [part]: line });
  const compiled = compile(text);
  expect(told(text, compiled[kind])[0]).toEqual({ at: line, cause: expect.stringContaining(cause) });
  return compiled;
}

test.each<[keyof ScriptParts, string, string]>([
  ['rules', '[ > P | Crate ] -> [ > P | > Crate ]', '"Crate" is not the name'],
  ['rules', '[ P | A ] -> [ P ]', 'as many cells'],
  ['rules', '[ P ] [ A ]', 'needs an arrow'],
  ['rules', '[ >P ] -> [ P ]', 'Put a space'],
  ['rules', '[ P ] -> [ AB ]', 'which kind of "AB"'],
  ['rules', '[ P ] -> [ moving P ]', 'which way "P"'],
  ['rules', 'late [ > P ] -> [ P ]', 'late rule cannot have movements'],
  ['rules', '[ P | ... | A ] -> [ P | | A ]', 'same place'],
  ['rules', '[ no 1 ] -> [ ]', 'made with AND'],
  ['rules', 'startloop', 'no ENDLOOP'],
  ['rules', 'endloop', 'no STARTLOOP'],
  ['legend', 'X = A and C or E', 'not both'],
  ['legend', 'X = AB and E', 'made with OR'],
  ['legend', 'a = C', 'already used'],
  ['wins', 'every A on C', 'must read like'],
  ['maps', 'p?.', 'uses "?"'],
])('a mistake in %s gets its line and cause: %s', (part, line, cause) => {
  expectFinding('mistakes', part, line, cause);
});

test.each<[keyof ScriptParts, string, string]>([
  ['rules', '[ A B ] -> [ ]', 'can never match'],
  ['rules', '[ P ] [ A ] -> [ P ]', 'left out'],
  ['rules', '[ P ][ -> [ A ]', 'left out'],
  ['rules', '[ P ] -> [ P ] A', 'inside square brackets'],
  ['rules', '[ P ] -> A ]', 'left out'],
  ['rules', '[ P | no A ... | C ] -> [ P | ... | D ]', 'left out'],
  ['rules', '[ > P | C ] -> [ ... | P ]', 'counts as an empty cell'],
  ['rules', '(A whole sentence).', 'not a rule'],
  ['legend', '. = A', 'That line counts'],
  ['legend', 'X = A and B', 'A map gets the first'],
  ['wins', 'WINCONDITIONS', 'second WINCONDITIONS'],
  ['legend', 'X = A)', 'closes no comment'],
  ['prelude', 'zoomscreen big', 'a size'],
])('an oddity in %s leaves a game that plays: %s', (part, line, cause) => {
  expect(expectFinding('warnings', part, line, cause)).toMatchObject({ mistakes: [], program: {} });
});

test.each<[keyof ScriptParts, string, string]>([
  ['prelude', 'mouse_left A', 'PuzzleScript Plus'],
  ['prelude', 'sprite_size 8', 'PuzzleScript Plus'],
  ['rules', '[ P ] -> goto End', 'PuzzleScript Plus'],
  ['rules', 'once [ P ] -> [ A ]', 'PuzzleScript Next'],
  ['rules', '[ P:up ] -> [ A ]', 'Pattern:Script'],
  ['maps', 'section One', 'PuzzleScript Plus'],
])("a fork's extension in %s is named: %s", (part, line, fork) => {
  expectFinding('mistakes', part, line, `is an extension from ${fork}`);
});

test('sprites, palettes and the prelude are read', () => {
  const prelude = 'title Über (draft)\ncolor_palette 5\nflickscreen 4x3\nrealtime_interval .5\nNOACTION';
  const sprite = 'A@\nDarkBlue #f00 transparent\n.012.\n00000\n00000\n00000\n00000\n.000.';
  const { program, mistakes } = compile(
    scriptOf({ prelude, maps: 'message Hi (you)\np@' }).replace('\nA\nred', `\n${sprite}`),
  );
  expect(mistakes).toEqual([]);
  expect(program!.prelude).toMatchObject({
    title: 'Über',
    flickScreen: { width: 4, height: 3 },
    realtimeInterval: 0.5,
    noAction: true,
  });
  const a = program!.objects.findIndex(({ name }) => name === 'a');
  expect(program!.objects[a].colours).toEqual(['#0000bc', '#ff0000', 'transparent']);
  expect(program!.objects[a].sprite[0]).toEqual([-1, 0, 1, 2, -1]);
  expect(program!.levels).toMatchObject([{ text: 'Hi (you)' }, { cells: [expect.anything(), [0, a]] }]);
});

test('colours need no space between them', () => {
  const coloured = (colours: string) => compile(scriptOf({}).replace('\nA\nred', `\nA\n${colours}`));
  expect(coloured('RedLightRed#123456black#f00darkgray')).toEqual(
    coloured('red lightred #123456 black #f00 darkgrey'),
  );
  expect(coloured('reddish').mistakes).toMatchObject([{ cause: expect.stringContaining('not a colour') }]);
});

test('a line of comment ends a map only if a space follows the comment', () => {
  const mapsWith = (line: string) => compile(scriptOf({ maps: `pa/${line}/pb` })).program!.levels.length;
  expect(['(two)', ' (two)', '(two/ /)', '(two) ', '(two/)\t'].map(mapsWith)).toEqual([1, 1, 1, 2, 2]);
});

test('an object on no layer is left out, unless something uses it', () => {
  const withGhost = (parts: ScriptParts) => compile(scriptOf(parts).replace('\nA\nred', '\nGhost\nred\n$&'));
  const { program, mistakes, warnings } = withGhost({});
  expect([mistakes, warnings]).toMatchObject([[], [{ cause: expect.stringContaining('left out') }]]);
  expect(program!.names).toEqual(compile(scriptOf({})).program!.names);
  for (const parts of [{ rules: '[ Ghost ] -> [ ]' }, { legend: 'X = Ghost' }, { wins: 'no Ghost' }])
    expect(withGhost(parts).mistakes).toMatchObject([{ cause: '"Ghost" is not on any collision layer.' }]);
});

test('line ends and a byte-order mark make no difference', () => {
  const clean = scriptOf({ prelude: 'title One', rules: '[ > P ] -> message Hi' });
  for (const end of ['\r\n', '\r']) expect(compile(clean.replaceAll('\n', end))).toEqual(compile(clean));
  expect(compile(`\uFEFF${clean}`)).toEqual(compile(clean));
});

test.each<[ScriptParts, string]>([
  [{ prelude: ' '.repeat(LIMITS.characters) }, 'characters long at most'],
  [{ spares: LIMITS.objects }, 'objects at most'],
  [{ spares: LIMITS.layers }, 'collision layers at most'],
  [{ maps: `${'.'.repeat(300)}/`.repeat(300) }, 'cells at most'],
  [{ rules: `[ ${'BDE | '.repeat(40)} ] -> cancel` }, 'limit of 100,000 rules'],
  [{ rules: `[ ${'A | '.repeat(1001)} ] -> cancel` }, 'A rule can name'],
])('a game past a limit is refused: %#', (parts, cause) => {
  expect(compile(scriptOf(parts))).toMatchObject({
    program: null,
    mistakes: [{ cause: expect.stringContaining(cause) }],
  });
});

test.each<[string, ScriptParts, boolean]>([
  ['is never looked at', { rules: '[ C ] -> [ random AB ]' }, false],
  [
    'is seen only as a whole',
    { rules: '[ C ] -> [ random AB ]\n[ > P | AB ] -> cancel', wins: 'no AB' },
    false,
  ],
  ['is told apart by a rule', { rules: '[ C ] -> [ random AB ]\n[ > P | no A ] -> cancel' }, true],
  ['is told apart by a win', { rules: '[ C ] -> [ random AB ]', wins: 'some A' }, true],
  ['may be removed', { rules: '[ C ] -> [ random AB ]\n[ E ] -> [ E no A ]' }, true],
  ['decides whether AGAIN follows', { rules: '[ AB ] -> [ random AB ] again' }, true],
  ['picks a layer', { rules: '[ C ] -> [ random BDE ]' }, true],
  ['picks a match', { rules: 'random [ C ] -> [ ]' }, true],
  ['picks a direction', { rules: '[ C ] -> [ randomdir C ]' }, true],
])('chance that %s', (_, parts, counts) => {
  expect(withFixedDecoration(compile(scriptOf(parts)).program!).usesChance).toBe(counts);
});
