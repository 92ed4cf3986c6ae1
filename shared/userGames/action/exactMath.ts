import atan2 from '@stdlib/math-base-special-atan2';
import cos from '@stdlib/math-base-special-cos';
import exp from '@stdlib/math-base-special-exp';
import log from '@stdlib/math-base-special-ln';
import pow from '@stdlib/math-base-special-pow';
import sin from '@stdlib/math-base-special-sin';

const sinh = (x: number): number => (exp(x) - exp(-x)) / 2;
const cosh = (x: number): number => (exp(x) + exp(-x)) / 2;

/** The whole number that is next to `root`, if that is the true answer, as it is for the cube root of 27. */
function whole(root: number, isTrue: (rounded: number) => boolean): number {
  return isTrue(Math.round(root)) ? Math.round(root) : root;
}

/**
 * `Math` for games in real time. Browsers may round its harder functions as they like, and one last digit can turn
 * a replay of thousands of ticks into another game. These use only arithmetic, which is the same everywhere.
 */
export const EXACT_MATH: Math = {
  ...(Object.fromEntries(
    Object.getOwnPropertyNames(Math).map((name) => [name, Reflect.get(Math, name)]),
  ) as Math),
  ...{ sin, cos, exp, log, pow, atan2, sinh, cosh },
  tan: (x) => sin(x) / cos(x),
  atan: (x) => atan2(x, 1),
  asin: (x) => atan2(x, Math.sqrt(1 - x * x)),
  acos: (x) => atan2(Math.sqrt(1 - x * x), x),
  tanh: (x) => 1 - 2 / (exp(2 * x) + 1),
  asinh: (x) => Math.sign(x) * log(Math.abs(x) + Math.sqrt(x * x + 1)),
  acosh: (x) => log(x + Math.sqrt(x * x - 1)),
  atanh: (x) => log((1 + x) / (1 - x)) / 2,
  expm1: (x) => exp(x) - 1,
  log1p: (x) => log(1 + x),
  log2: (x) => whole(log(x) / Math.LN2, (n) => pow(2, n) === x),
  log10: (x) => whole(log(x) / Math.LN10, (n) => pow(10, n) === x),
  cbrt: (x) => whole(Math.sign(x) * pow(Math.abs(x), 1 / 3), (n) => n * n * n === x),
  hypot: (...sides) => Math.sqrt(sides.reduce((sum, side) => sum + side * side, 0)),
};
