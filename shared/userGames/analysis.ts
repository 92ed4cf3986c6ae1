import type { Job } from '../base/job';
import { mapValues } from '../base/records';
import type { Depth } from '../core/playable';
import type { Move } from '../core/sim';
import type { Description } from './description';
import { GameFault } from './gameFile';
import type { GridLevel } from './level';
import type { GridMetrics } from './metrics';
import { difficultyOf } from './puzzler/difficulty';
import type { Rules } from './rules';
import { NO_SHAPE, shapeOf, survey } from './shape';
import { GridSim } from './sim';
import { search, type Solved } from './solver';
import { stateAfter } from './step';
import { unneededPieces } from './unneeded';

/** In a deep check, A* and then the best-first search may keep this many times the game's `solverBudget`. */
const BY_MOVES = { exact: 8, fallback: 8 };
/** A position costs several times as much by leaps, and stands for many more. */
const BY_LEAPS = { exact: 3, fallback: 2 };
const DEEP_BYTES = 600e6;

export interface Analysis {
  readonly solved: Solved;
  readonly metrics: Partial<GridMetrics>;
}

/** All that the solver says of a level without chance. Its limits count positions, never seconds, so it repeats. */
export function* analyse(game: Description, rules: Rules, level: GridLevel, depth: Depth): Job<Analysis> {
  const sim = new GridSim(game, rules, level);
  const solved = yield* depth === 'quick' ? search(sim) : searchDeeply(sim);
  const metrics = solverMetrics(solved, sim);
  // The graph holds every position that the solver kept.
  if (depth === 'quick' || solved.states > sim.budget) return { solved, metrics };

  const surveyed = yield* survey(sim);
  const overestimate = solved.overestimate ?? surveyed.overestimate;
  if (overestimate) {
    const plain = yield* analyse(game, { ...rules, lowerBound: undefined }, level, depth);
    return { ...plain, solved: { ...plain.solved, overestimate } };
  }
  const { shortest } = metrics;
  const { positions, deadEndShare, ...marks } =
    solved.line && shortest === null ? NO_SHAPE : shapeOf(surveyed, sim, solved.line);
  const unneeded = shortest ? yield* unneededPieces(game, rules, level, shortest, 2 * sim.budget) : null;
  const shape = {
    ...{ positions, deadEndShare, ...mapValues(marks, (places) => places?.length ?? null) },
    unneededPieces: unneeded?.length ?? null,
    difficulty: typeof shortest === 'number' ? difficultyOf(shortest, surveyed.graph) : null,
    marks: { ...marks, unneeded },
  };
  return { solved, metrics: { ...metrics, ...shape } };
}

/** A level that is small enough is also solved by plain moves, which counts its solutions and tests the leaps. */
function* searchDeeply(sim: GridSim): Job<Solved> {
  const solverBudget = sim.budget;
  const byLeaps = sim.rules.leaps !== undefined;
  const { exact, fallback } = byLeaps ? BY_LEAPS : BY_MOVES;
  const options = { fallback: fallback * solverBudget, mostBytes: DEEP_BYTES, byLeaps };
  const solved = yield* search(sim, Infinity, exact * solverBudget, options);
  // Plain moves meet at least the positions that leaps do.
  if (!byLeaps || solved.states > solverBudget) return solved;
  const plain = yield* search(sim);
  if (plain.atLeast === Infinity) return plain;
  if (!plain.line) return { ...solved, states: solved.states + plain.states };
  return { ...plain, isMissedByLeaps: solved.atLeast > plain.line.length };
}

function solverMetrics({ line, solutions, atLeast, states }: Solved, sim: GridSim): Partial<GridMetrics> {
  if (atLeast === Infinity) return { solvable: false, solutions, states };
  const solvable = line && line.length <= sim.moveLimit ? true : atLeast > sim.moveLimit ? false : null;
  if (line?.length === atLeast)
    return {
      solvable,
      shortest: atLeast,
      difficulty: difficultyOf(atLeast),
      solutions,
      states,
      line,
      counts: countsAlong(line, sim),
    };
  return { solvable, shortestAtLeast: atLeast, shortestAtMost: line?.length ?? null, states, line };
}

function countsAlong(
  line: readonly Move[],
  { game, rules, level, state: start }: GridSim,
): Record<string, number> {
  const counts = mapValues(game.counts, () => 0);
  if (!rules.countMove) return counts;
  let state = start;
  for (const index of line) {
    const move = rules.moves(state, level)[index];
    for (const [name, amount] of Object.entries(rules.countMove(move, state, level))) {
      if (!Object.hasOwn(counts, name))
        throw new GameFault(`${rules.file}: countMove() returned "${name}", which is not in "counts".`);
      counts[name] += amount;
    }
    state = stateAfter(rules, state, move, level);
  }
  return counts;
}
