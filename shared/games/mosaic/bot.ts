import type { Bot } from '../../core/bots';
import { drawAt, type Rng } from '../../base/rng';
import type { Move } from '../../core/sim';
import { Options } from './options';
import type { MosaicSim } from './sim';

/** Each profile's chance, on every move, of picking any option rather than the best. */
export const CARELESSNESS = { random: 1, variable: 0.06, focused: 0 };

/** Both depend on the seed and the run alone, so every profile meets the same opening boards. */
export function boardSeed(seed: number, run: number): number {
  return drawAt(seed, 2 * run);
}

export function botSeed(seed: number, run: number): number {
  return drawAt(seed, 2 * run + 1);
}

export class MosaicBot implements Bot<MosaicSim> {
  private options?: Options;

  constructor(private readonly carelessness: number) {}

  /** It remembers nothing between moves. */
  reset(): void {}

  choose({ board }: MosaicSim, rng: Rng): Move {
    if (this.options?.board !== board) this.options = new Options(board);
    const isCareless = rng.float() < this.carelessness;
    return board.indexOf(isCareless ? this.options.pickAny(rng) : this.options.pickBest(rng));
  }
}
