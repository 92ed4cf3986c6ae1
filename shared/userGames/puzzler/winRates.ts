import { sumBy } from '../../base/numbers';
import { Rng, drawAt } from '../../base/rng';
import type { GridSim } from '../sim';
import { MOST_WASTED, ponder } from './ponder';
import { routesOf } from './routes';
import type { Traits } from './traits';

const RUNS = 300;

/**
 * The puzzler's chance of winning under each of the traits, or null if no win is known. It plays once for each
 * skill and never gives up: the moves that a win wasted then tell how likely any patience is to last.
 */
export function winRates(sim: GridSim, tried: readonly Traits[]): number[] | null {
  const routes = routesOf(sim);
  if (!routes.hasWin) return null;
  const terms = { mayWaste: MOST_WASTED, mayUndo: sim.game.undo, movesLeft: sim.moveLimit };
  const wasteOfWins = new Map<number, number[]>();
  for (const skill of new Set(tried.map((traits) => traits.skill))) {
    const wastes: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const { won, wasted } = ponder(routes, { ...terms, skill }, new Rng(drawAt(1, run)));
      if (won) wastes.push(wasted);
    }
    wasteOfWins.set(skill, wastes);
  }
  return tried.map(
    ({ skill, patience }) => sumBy(wasteOfWins.get(skill)!, (wasted) => Math.exp(-wasted / patience)) / RUNS,
  );
}
