import { expect, test } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import { compile, gridOf, keyOf, Playthrough, start, step } from '../../../shared/puzzlescript';
import type { Keypress, MapEntry } from '../../../shared/puzzlescript';
import { scriptOf, type ScriptParts } from '../../reference/generatedScripts';
import { PLAYS } from './plays';

function played(parts: ScriptParts, keys: string, seed = 0) {
  const text = scriptOf(parts);
  const { program, mistakes } = compile(text);
  expect(mistakes).toEqual([]);
  const rng = new Rng(seed);
  const play = new Playthrough(program!, program!.levels[0] as MapEntry, () => rng.float());
  for (const key of keys.split(' ')) play.press(key as Keypress);

  const { width, cells } = gridOf(play.state);
  const letters = cells.map(
    (cell) =>
      cell
        .slice(1)
        .map((object) => program!.objects[object].name)
        .sort()
        .join('') || '.',
  );
  const end = letters.map((cell, i) => (i === 0 ? '' : i % width ? ' ' : '/') + cell).join('');
  const { unsettled } = play.last;
  return {
    ...play.last,
    end: play.state.won ? `${end}!` : end,
    stopped: unsettled && `${text.split('\n')[unsettled.line - 1]}: ${unsettled.cause}`,
  };
}

test.each(PLAYS)('%s', (_name, parts, keys, end) => {
  expect(played(parts, keys)).toMatchObject({ end, stopped: null });
  expect(played({ ...parts, spares: 30 }, keys).end).toBe(end);
});

test('a turn shows its first message, as typed', () => {
  const rules = '[ > P ] -> message Mind (the) Gap\n[ > P ] -> message Second';
  expect(played({ rules }, 'right').messages).toEqual(['Mind (the) Gap']);
});

test.each([
  ['random [ A ] -> [ B ]', ['p a b', 'p b a']],
  ['right [ P | A ] -> [ P | random CD ]', ['p c a', 'p d a']],
  ['right [ A | A ] -> [ A | randomdir C ]', ['p a c', 'p ac .']],
])('%s has each of its outcomes, and one for each seed', (rules, outcomes) => {
  const ends = () =>
    Array.from({ length: 10 }, (_, seed) => played({ rules, maps: 'paa' }, 'tick', seed).end);
  expect([...new Set(ends())].sort()).toEqual(outcomes);
  expect(ends()).toEqual(ends());
});

test.each([
  ['[ A ] -> [ B ]\n+ [ B ] -> [ A ]', /^\+ \[ B .*: This rule never settles/],
  ['startloop\n[ A ] -> [ B ]\n[ B ] -> [ A ]\nendloop', /^startloop: This loop never settles/],
  [
    '[ B ] [ P no C ] -> [ B ] [ P C E ]\n[ P C no E ] -> [ P ] again\n[ E ] -> [ ] again',
    /again: This AGAIN never settles/,
  ],
  [
    '[ ] [ ] [ ] [ ] [ ] [ ] [ ] [ ] -> [ C ] [ ] [ ] [ ] [ ] [ ] [ ] [ ]',
    /^\[ \].*too many ways, so the move was undone/,
  ],
])('what never settles is stopped and named: %j', (rules, stopped) => {
  expect(played({ rules, maps: 'pab........' }, 'action').stopped).toMatch(stopped);
});

test('states keep their meaning while others are played, and equal positions share a key', () => {
  const program = compile(scriptOf({ rules: '[ > P | A ] -> [ > P | > A ]', maps: '.pa.' })).program!;
  const first = start(program, program.levels[0] as MapEntry).state;
  const drawn = gridOf(first);
  const pushed = step(first, 'right').state;
  expect(keyOf(step(step(first, 'left').state, 'right').state)).toBe(keyOf(first));
  expect(keyOf(step(pushed, 'left').state)).not.toBe(keyOf(first));
  expect(gridOf(first)).toEqual(drawn);
  expect(step(first, 'up').state).toBe(first);
});
