import { clamp } from '../base/numbers';

type Binary = (a: number, b: number) => number;

export const OPERATORS: ReadonlyMap<string, Binary> = new Map<string, Binary>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['<', (a, b) => Number(a < b)],
  ['<=', (a, b) => Number(a <= b)],
  ['>', (a, b) => Number(a > b)],
  ['>=', (a, b) => Number(a >= b)],
  ['==', (a, b) => Number(a === b)],
  ['!=', (a, b) => Number(a !== b)],
]);

interface PlainFunction {
  readonly usage: string;
  /** Left out: one or more. */
  readonly takes?: number;
  readonly apply: (...values: number[]) => number;
}

export const FUNCTIONS: ReadonlyMap<string, PlainFunction> = new Map<string, PlainFunction>([
  ['min', { usage: 'min(a, b)', apply: Math.min }],
  ['max', { usage: 'max(a, b)', apply: Math.max }],
  ['abs', { usage: 'abs(x)', takes: 1, apply: Math.abs }],
  ['floor', { usage: 'floor(x)', takes: 1, apply: Math.floor }],
  ['round', { usage: 'round(x)', takes: 1, apply: Math.round }],
  ['pow', { usage: 'pow(x, power)', takes: 2, apply: Math.pow }],
  ['clamp', { usage: 'clamp(x, low, high)', takes: 3, apply: clamp }],
  [
    'lerp',
    { usage: 'lerp(from, to, share)', takes: 3, apply: (from, to, share) => from + (to - from) * share },
  ],
]);

type OverWindow = (earlier: readonly number[], now: number) => number;

const sum: OverWindow = (earlier, now) => earlier.reduce((total, value) => total + value, 0) + now;

/** The least-squares slope. Values are taken relative to the newest, so a flat line gives exactly 0. */
const trend: OverWindow = (earlier, now) => {
  const count = earlier.length + 1;
  if (count === 1) return 0;
  const middle = (count - 1) / 2;
  const covariance = earlier.reduce((total, value, row) => total + (row - middle) * (value - now), 0);
  return covariance / ((count * (count * count - 1)) / 12);
};

export const WINDOW_FUNCTIONS: ReadonlyMap<string, OverWindow> = new Map<string, OverWindow>([
  ['mean', (earlier, now) => sum(earlier, now) / (earlier.length + 1)],
  ['sum', sum],
  ['trend', trend],
]);
