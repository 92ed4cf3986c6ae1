import type { Cell } from '../../core/finding';
import { arrivals, changedCells } from '../scene';
import type { GridSim } from '../sim';
import { stateAfter } from '../step';
import { UNCHARTED, routesOf } from './routes';

const NEXT_MOVES_TRIED = 4;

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
  if (filled.length === 0) return changedCells(before, after);
  // What was put in the wrong place stays there, while whoever put it there moves on at any next move.
  const { rules, level } = sim;
  const state = states[1];
  const goesOn = rules.outcome(state, level) === 'playing';
  const changes = (goesOn ? rules.moves(state, level).slice(0, NEXT_MOVES_TRIED) : []).map(
    (move) => new Set(changedCells(after, sim.sceneOf(stateAfter(rules, state, move, level))).map(String)),
  );
  const lasting = filled.filter((cell) => changes.some((changed) => !changed.has(String(cell))));
  return lasting.length > 0 ? lasting : filled;
}
