import { sumOf } from '../base/numbers';

/** Ranks from 1, smallest first. Equal values share the mean of their ranks. */
export function ranksOf(values: readonly number[]): number[] {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const ranks = [...values];
  for (let from = 0, to = 1; from < order.length; from = to++) {
    while (to < order.length && values[order[to]] === values[order[from]]) to++;
    for (let i = from; i < to; i++) ranks[order[i]] = (from + 1 + to) / 2;
  }
  return ranks;
}

/** Spearman's rho. Null when either list has no two different values. */
export function rankCorrelation(x: readonly number[], y: readonly number[]): number | null {
  const [a, b] = [x, y].map((values) => ranksOf(values).map((rank) => rank - (values.length + 1) / 2));
  const dot = (one: number[], other: number[]): number => sumOf(one.map((value, i) => value * other[i]));
  const scale = Math.sqrt(dot(a, a) * dot(b, b));
  return scale === 0 ? null : dot(a, b) / scale;
}
