import type { Cell } from '../../core/finding';
import { arrivals, changedCells } from '../scene';
import type { GridSim } from '../sim';
import { stateAfter } from '../step';
import { UNCHARTED, routesOf } from './routes';

/** The states on either side of the move after which the attempt could not be won, if that is certain. */
function aroundFatalMove(sim: GridSim): [before: unknown, after: unknown] | undefined {
  const { rules, level } = sim;
  const routes = routesOf(sim);
  const isShort = (position: number, played: number): boolean =>
    routes.isComplete && routes.toWin[position] > sim.moveLimit - played;
  if (!routes.hasWin || isShort(0, 0)) return undefined;
  let before = sim.first;
  for (const [played, move] of sim.history.entries()) {
    const after = stateAfter(rules, before, rules.moves(before, level)[move], level);
    const at = routes.find(rules.key(after, level));
    if (at === UNCHARTED) break;
    if (at < 0 || isShort(at, played + 1)) return [before, after];
    before = after;
  }
  return undefined;
}

/** Where a lost attempt became unwinnable. Undefined if it was given up with a win still possible, or may have been. */
export function fatalCells(sim: GridSim): Cell[] | undefined {
  const states = aroundFatalMove(sim);
  if (!states) return undefined;
  const [before, after] = states.map((state) => sim.sceneOf(state));
  const filled = arrivals(before, after);
  // What was put in the wrong place stays there, while whoever put it there walks on.
  const changedSince = new Set(changedCells(after, sim.sceneOf(sim.state)).map(String));
  const lasting = filled.filter((cell) => !changedSince.has(String(cell)));
  return [lasting, filled].find((cells) => cells.length > 0) ?? changedCells(before, after);
}
