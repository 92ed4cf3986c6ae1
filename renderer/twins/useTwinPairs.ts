import type { TwinPair } from '../../shared/analysis/twins';
/** The twins among one game's levels; undefined while they are being looked for. */
export function useTwinPairs(game: string): readonly TwinPair[] | undefined {
  return game ? [] : undefined;
}
