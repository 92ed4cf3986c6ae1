import { Rng } from '../../base/rng';
import { boardSeed, botSeed, CARELESSNESS, MosaicBot } from './bot';
import { bots } from './bots';
import { MAX_MOVES } from './level';
import { UNPAINTED_BY_CELL, WINS_BY_MOVES } from './measures';
import { MosaicSim } from './sim';
import type { MosaicLevel } from './types';

const CURVE_RUNS = 300;

/**
 * At index m, from 0 to 99, the Variable bot's completion with a budget of m moves. Bots never look at the
 * moves left, so one set of long games answers for every budget. All zeros if bots cannot play the level.
 */
export function budgetCurve(level: MosaicLevel, { seed }: { readonly seed: number }): number[] {
  const sim = new MosaicSim({ ...level, moves: MAX_MOVES });
  const bot = new MosaicBot(CARELESSNESS.variable);
  const rng = new Rng();
  const sums = new Float64Array(bots.measureCount(level));
  const runs = bots.canPlay?.(level) ? CURVE_RUNS : 0;
  for (let run = 0; run < runs; run++) {
    sim.reset(boardSeed(seed, run));
    rng.reseed(botSeed(seed, run));
    while (sim.status === 'playing') sim.play(bot.choose(sim, rng));
    sim.measure(sums);
  }
  let won = 0;
  return [...sums.subarray(WINS_BY_MOVES, UNPAINTED_BY_CELL)].map((wins) => (won += wins) / CURVE_RUNS);
}
