import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rng } from '../../shared/base/rng';
import { compile, gridOf, Playthrough } from '../../shared/puzzlescript';
import { generatedScript } from '../reference/generatedScripts';
import { LONG_ENOUGH, Refused, damagedText, expectClear, fuzz } from './damage';

const SAMPLES = [1, 2, 3, 4, 5, 6].map((seed) =>
  `title Game\nzoomscreen 3x3\n${generatedScript(seed)}\nmessage End`.replace(
    'red',
    `red #123${'\n.010.'.repeat(5)}`,
  ),
);
const WORDS = (
  '[ ] | -> ... + ( ) = > v no random randomdir moving perpendicular late rigid startloop endloop again message ' +
  'and or on all AB BDE 1 Player Background legend rules levels __proto__ constructor goto İ 😀 \n \n\n'
).split(' ');

/** Damage by bytes rarely makes a word of the language. */
const misworded = fc
  .tuple(
    fc.constantFrom(...SAMPLES),
    fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...WORDS)), { minLength: 1, maxLength: 3 }),
  )
  .map(([sample, edits]) => {
    const words = sample.split(/(?<=\S)(?=\s)/);
    for (const [place, dropped, word] of edits) words.splice(place % words.length, dropped, ` ${word}`);
    return words.join('');
  });

function tryGame(text: string) {
  const { program, mistakes, warnings } = compile(text);
  const lines = text.split(/\r\n|\r|\n/).length;
  for (const { line, cause } of [...mistakes, ...warnings]) {
    expectClear(cause);
    expect(line >= 1 && line <= lines, cause).toBe(true);
  }
  const rng = new Rng(1);
  for (const map of program?.levels.filter((entry) => entry.kind === 'map') ?? []) {
    const play = new Playthrough(program!, map, () => rng.float());
    for (const key of ['right', 'action', 'undo', 'restart'] as const)
      if (!play.last.unsettled) play.press(key);
    expect(gridOf(play.state).cells).toHaveLength(map.width * map.height);
  }
  if (!program || mistakes.length > 0) throw new Refused(mistakes[0].cause);
}

test('a damaged PuzzleScript game gets a line and a cause, or plays', LONG_ENOUGH, () =>
  fuzz(fc.noBias(fc.oneof(damagedText(SAMPLES), misworded)), { count: 200 }, tryGame),
);
