import { expect, it } from 'vitest';
import { nameRefusal, raised, removed, renamed } from '../../renderer/directors/edits';

const DIRECTOR = {
  params: { min: 1, minimum: 2 },
  presets: { easy: { min: 0 } },
  state: { level: 0 },
  steps: { a: 'min(min, minimum)', level: 'level+a' },
  outputs: { level: { value: 'level' } },
};

it('a new name reaches formulas and presets, but no function or longer name', () => {
  expect(renamed(DIRECTOR, 'params', 'min', 'low')).toMatchObject({
    params: { low: 1, minimum: 2 },
    presets: { easy: { low: 0 } },
    steps: { a: 'min(low, minimum)' },
  });
});

it('a step is renamed with its state entry, and the output keeps the name that a game knows', () => {
  const { state, steps, outputs } = renamed(DIRECTOR, 'steps', 'level', 'd');
  expect({ state, steps, outputs }).toEqual({
    state: { d: 0 },
    steps: { a: DIRECTOR.steps.a, d: 'd+a' },
    outputs: { level: { value: 'd' } },
  });
});

it('only a new state entry may share the name of a step', () => {
  expect(nameRefusal(DIRECTOR, 'state', 'a', true)).toBeUndefined();
  expect(nameRefusal(DIRECTOR, 'state', 'a', false)).toBe('"a" is taken.');
  expect(nameRefusal(DIRECTOR, 'params', 'a', true)).toBe('"a" is taken.');
});

it('steps are reordered, and a removed param leaves its presets', () => {
  expect(Object.keys(raised(DIRECTOR, 'level').steps)).toEqual(['level', 'a']);
  expect(removed(DIRECTOR, 'params', 'min').presets).toEqual({ easy: {} });
});
