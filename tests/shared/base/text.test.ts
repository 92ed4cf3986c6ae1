import { expect, test } from 'vitest';
import { fold, listWords, percent, plural } from '../../../shared/base/text';

test('only all and none are shown as 100% and 0%', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('counts and lists read as English', () => {
  expect([plural(1, 'run'), plural(1234567, 'run')]).toEqual(['1 run', '1,234,567 runs']);
  expect([listWords(['a'], 'or'), listWords(['a', 'b', 'c'], 'or')]).toEqual(['a', 'a, b or c']);
});

test('folding drops case and accents, the Turkish i included', () => {
  expect(fold('İZMİR Kapı Café')).toBe('izmir kapi cafe');
});
