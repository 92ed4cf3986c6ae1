import { expect, test } from 'vitest';
import { canonicalJson, sameJson, valueAt, withValue } from '../../../shared/base/json';

test('key order does not matter, and list order does', () => {
  expect(canonicalJson({ b: [{ y: 1, x: 2 }], a: 0 })).toBe('{"a":0,"b":[{"x":2,"y":1}]}');
  expect(sameJson({ a: 1, b: [1, 2], c: undefined }, { b: [1, 2], a: 1 })).toBe(true);
  expect(sameJson({ b: [1, 2] }, { b: [2, 1] })).toBe(false);
  expect(sameJson({ a: 1 }, { a: 1, b: null })).toBe(false);
});

test('withValue sets, creates and removes, sharing all that it does not touch', () => {
  const before = { list: [{ n: 1 }, { n: 2 }], other: {} };
  const after = withValue(before, ['list', 1, 'n'], 5);
  expect(after.list).toEqual([{ n: 1 }, { n: 5 }]);
  expect(after.other).toBe(before.other);
  expect(before.list[1].n).toBe(2);
  expect(withValue(before, ['list', 0], undefined).list).toEqual([{ n: 2 }]);
  expect(withValue({}, ['rules', 'tools'], false)).toEqual({ rules: { tools: false } });
});

test('paths never reach the prototype', () => {
  expect(valueAt({}, ['constructor'])).toBeUndefined();
  expect(JSON.stringify(withValue({}, ['__proto__', 'x'], 1))).toBe('{"__proto__":{"x":1}}');
});
