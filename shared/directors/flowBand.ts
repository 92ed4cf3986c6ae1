/** A player is in the band while their win rate over the last `window` attempts is from `low` to `high`. */
export interface FlowBand {
  readonly low: number;
  readonly high: number;
  readonly window: number;
}

export const FLOW_BAND: FlowBand = { low: 0.3, high: 0.7, window: 10 };

/** A bot that never loses makes one attempt a level, so a longer window than that would never be full. */
export function usualWindow(levels: number): number {
  return Math.min(FLOW_BAND.window, Math.max(2, levels));
}

/** The mean of each run of `window` values. There are none when there are fewer values than that. */
export function movingMeans(values: ArrayLike<number>, window: number): number[] {
  const means: number[] = [];
  let sum = 0;
  for (let i = 0; i < values.length; i++) {
    sum += values[i] - (i >= window ? values[i - window] : 0);
    if (i >= window - 1) means.push(sum / window);
  }
  return means;
}

/** The share of a player's full windows that are in the band. One who left before the first never reached it. */
export function timeInBand(wins: ArrayLike<number>, { low, high, window }: FlowBand): number {
  const rates = movingMeans(wins, window);
  return rates.filter((rate) => rate >= low && rate <= high).length / Math.max(1, rates.length);
}
