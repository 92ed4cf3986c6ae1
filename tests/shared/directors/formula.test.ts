import { describe, expect, it } from 'vitest';
import { directorOf } from '../../../shared/directors/file';
import { follow, problemsOf, withFormula } from './helpers';

const valuesOf = (formula, xs, window = 10) =>
  follow(
    directorOf({ ...withFormula(formula), window }),
    xs.map((x) => ({ x })),
  ).map(({ y }) => y);

describe('a formula', () => {
  it.each([
    ['1 + 2 * x - 8 / 4', 5],
    ['(1 + 2) * -x', -9],
    ['7 % x', 1],
    ['(x > 2) + (x >= 4) + (x < 3) + (x <= 3) + (x == 3) + (x != 3)', 3],
    ['(x && 5) + (0 || 7) + !x + !0', 3],
    ['x > 5 ? 1 : x > 2 ? 2 : 3', 2],
    ['min(x, 1, 2) + max(x, p) + abs(-1.5) + floor(2.9) + round(2.5)', 10.5],
    ['pow(p, x) + clamp(x, 0, 1) + lerp(10, 20, 0.25)', 21.5],
    ['1e2 + .5', 100.5],
    ['x × 2 − 1', 5],
    ['x == 3 ? 0 : 1 / (x - 3)', 0],
    ['round(-0.2)', 0],
  ])('%s is %d', (formula, value) => expect(valuesOf(formula, [3])).toEqual([value]));

  it('looks over the window, the current row included', () => {
    expect(valuesOf('sum(x)', [1, 2, 4, 8], 3)).toEqual([1, 3, 7, 14]);
    expect(valuesOf('mean(x)', [1, 2, 6, 1], 3)).toEqual([1, 1.5, 3, 3]);
    expect(valuesOf('trend(x)', [1, 2, 6, 1], 3)).toEqual([0, 1, 2.5, -0.5]);
    expect(valuesOf('trend(x)', [0, 1, 1, 4]).at(-1)).toBeCloseTo(1.2, 12);
    expect(valuesOf('sum(x) + trend(x)', [5, 7], 1)).toEqual([5, 7]);
  });

  it('draws the same random numbers from the same seed', () => {
    const draws = (seed) => follow(directorOf(withFormula('random()')), [{ x: 0 }, { x: 0 }], seed);
    expect(draws(5)).toEqual(draws(5));
    expect(draws(5)).not.toEqual(draws(6));
    expect(draws(5)[0]).not.toEqual(draws(5)[1]);
  });

  it.each([
    ['constructor', 'unknown name "constructor"'],
    ['__proto__', 'unknown name "__proto__"'],
    ['toString', 'unknown name "toString"'],
    ['globalThis', 'unknown name "globalThis"'],
    ['constructor(1)', 'unknown function "constructor"'],
    ['mean(__proto__)', 'unknown name "__proto__"'],
    ['x.constructor', 'only plain names'],
    ['x["a"]', 'only plain names'],
    ['Math.max(1, 2)', 'only plain names'],
    ['x?.y', 'only plain names'],
    ['min(1)(2)', 'write * to multiply'],
    ['this', 'only numbers, names'],
    ['[1]', 'only numbers, names'],
    ['"text"', 'not a finite number'],
    ['1e999', 'not a finite number'],
    ['true', 'write 1'],
    ['x and p', 'Write "and" as &&'],
    ['0,5', 'decimals with a point'],
    ['x = 1', 'cannot be read at character 3'],
    ['x +', 'cannot be read at its end'],
    ['x ^ 2', 'write pow(x, y)'],
    ['~x', 'unknown operator ~'],
    ['clamp(x, 1)', 'write clamp(x, low, high)'],
    ['random(3)', 'nothing in its brackets'],
    ['mean(x + 1)', 'name of one input or step'],
    ['mean(p)', 'name of one input or step'],
    ['rond(x)', 'did you mean "round"?'],
    ['y', 'which is an output'],
    [' ', 'is empty'],
  ])('%s is refused', (formula, reason) => {
    expect(problemsOf(withFormula(formula))).toContain(reason);
    expect(problemsOf(withFormula(formula))).toContain('The formula of output "y"');
  });

  it('is refused when too long or too deep, but not for a long sum or list of cases', () => {
    expect(problemsOf(withFormula('1+'.repeat(200_000) + '1'))).toContain('too long');
    for (const deep of [
      '('.repeat(33) + '1' + ')'.repeat(33),
      '-'.repeat(999) + '1',
      '1?'.repeat(40) + '1' + ':1'.repeat(40),
    ]) {
      expect(problemsOf(withFormula(deep))).toContain('nested too deeply');
    }
    expect(problemsOf(withFormula('['.repeat(1000)))).toContain('cannot be read');
    expect(valuesOf('1+'.repeat(499) + '1', [0])).toEqual([500]);
    expect(valuesOf(`${'x ? 1 : '.repeat(60)}2`, [0])).toEqual([2]);
  });

  it.each([
    ['1 / x', 'not a finite number: 1 / 0'],
    ['0 / x > 1', 'not a finite number: 0 / 0'],
    ['pow(x - 1, 0.5)', 'not a finite number: pow(-1, 0.5)'],
    ['clamp(5, 1, x)', 'bad range: 1 is above 0'],
  ])('%s names itself and the row when it fails', (formula, reason) => {
    expect(() => valuesOf(formula, [1, 1, 0])).toThrow('Row 3: The formula of output "y"');
    expect(() => valuesOf(formula, [1, 1, 0])).toThrow(reason);
  });
});
