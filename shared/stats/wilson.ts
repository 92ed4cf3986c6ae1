import type { Rate } from '../core/bots';

export const Z95 = 1.959963984540054;

/** A rate with its 95% Wilson score interval, which stays honest near 0, near 1 and with few runs. */
export function wilson(wins: number, runs: number): Rate {
  if (runs === 0) return { wins, runs, rate: 0, low: 0, high: 1 };
  const rate = wins / runs;
  const spread = (Z95 * Z95) / runs;
  const centre = (rate + spread / 2) / (1 + spread);
  const reach = (Z95 * Math.sqrt((rate * (1 - rate)) / runs + spread / (4 * runs))) / (1 + spread);
  return { wins, runs, rate, low: wins === 0 ? 0 : centre - reach, high: wins === runs ? 1 : centre + reach };
}
