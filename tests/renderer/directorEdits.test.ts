import { expect, it } from 'vitest';
import {
  added,
  nameRefusal,
  raised,
  removed,
  renamed,
  restored,
} from '../../renderer/features/directors/edits';
import { sameJson } from '../../shared/base/json';

const DIRECTOR = {
  params: { min: 1, minimum: 2 },
  presets: { easy: { min: 0 } },
  state: { level: 0 },
  steps: [
    { name: 'a', value: 'min(min, minimum)' },
    { name: 'level', value: 'level+a' },
  ],
  outputs: [{ name: 'level', value: 'level' }],
};

it('a new name reaches formulas and presets, but no function or longer name', () => {
  expect(renamed(DIRECTOR, ['params', 'min'], 'low')).toMatchObject({
    params: { low: 1, minimum: 2 },
    presets: { easy: { low: 0 } },
    steps: [{ value: 'min(low, minimum)' }, {}],
  });
});

it('a step is renamed with its state entry, and the output keeps the name that a game knows', () => {
  const { state, steps, outputs } = renamed(DIRECTOR, ['steps', 1], 'd');
  expect({ state, steps, outputs }).toEqual({
    state: { d: 0 },
    steps: [DIRECTOR.steps[0], { name: 'd', value: 'd+a' }],
    outputs: [{ name: 'level', value: 'd' }],
  });
});

it('only a new state entry may share the name of a step', () => {
  expect(nameRefusal(DIRECTOR, 'state', 'a', true)).toBeUndefined();
  expect(nameRefusal(DIRECTOR, 'state', 'a', false)).toBe('"a" is taken.');
  expect(nameRefusal(DIRECTOR, 'params', 'a', true)).toBe('"a" is taken.');
});

it('steps are reordered, and a removed param leaves its presets', () => {
  expect(raised(DIRECTOR, 1).steps).toEqual(DIRECTOR.steps.toReversed());
  // Or the move would not count as an edit to save.
  expect(sameJson(raised(DIRECTOR, 1), DIRECTOR)).toBe(false);
  expect(removed(DIRECTOR, ['params', 'min']).presets).toEqual({ easy: {} });
});

it.each([[['steps', 0]], [['params', 'min']]])('%j goes back to its place, and later edits stay', (path) => {
  const later = (document) => added(document, 'steps', 'b');
  expect(restored(later(removed(DIRECTOR, path)), DIRECTOR, path)).toEqual(later(DIRECTOR));
});

it('one of two steps with one name is renamed alone', () => {
  expect(renamed(added(DIRECTOR, 'steps', 'a'), ['steps', 2], 'b')).toEqual(added(DIRECTOR, 'steps', 'b'));
});
