import { finish } from '../base/job';
import { Rng } from '../base/rng';
import type { Description } from './description';
import { GameFault } from './gameFile';
import type { GridLevel } from './level';
import { publicLevel, type Rules } from './rules';
import { GridSim } from './sim';
import { search } from './solver';

/** What the solver meets on its way to a win. No mirror, renaming or order of moves changes it. */
export interface SolutionShape {
  /** How many positions are first reached after each number of moves. */
  readonly widths: readonly number[];
  /** The shortest wins: 0 if there is none, and null if the search met its budget. */
  readonly solutions: number | null;
}

/** Every level is searched this far, and only a level that resembles another is searched further. */
export const OPENING_POSITIONS = 150;
export const SOLUTION_POSITIONS = 50_000;
const WALKED_MOVES = 100;

/** Undefined for a level that the rules refuse or trip on. */
export function withSim<Answer>(
  game: Description,
  rules: Rules | undefined,
  level: GridLevel,
  ask: (sim: GridSim) => Answer,
): Answer | undefined {
  try {
    const refused = rules?.findings?.(publicLevel(game, level)).some(({ severity }) => severity === 'error');
    return rules && !refused ? ask(new GridSim(game, rules, level)) : undefined;
  } catch (error) {
    if (error instanceof GameFault) return undefined;
    throw error;
  }
}

export function solutionShape(
  game: Description,
  rules: Rules | undefined,
  level: GridLevel,
  positions: number,
): SolutionShape | undefined {
  if (game.chance) return undefined;
  return withSim(game, rules, level, (sim) => {
    const { line, atLeast, solutions, widths } = finish(
      search(sim, Infinity, Math.min(positions, sim.budget), { ignoreBound: true }),
    );
    return { widths, solutions: line || atLeast === Infinity ? solutions : null };
  });
}

/** What seeded random play meets. It is the same for two levels that differ only in what the rules ignore. */
export function walkOf(game: Description, rules: Rules | undefined, level: GridLevel): string | undefined {
  return withSim(game, rules, level, (sim) => {
    const rng = new Rng(1);
    const steps: string[] = [];
    while (steps.length < WALKED_MOVES) {
      steps.push(`${sim.status} ${sim.legal.length} ${sim.progress}`);
      if (sim.status === 'playing') sim.play(rng.int(sim.legal.length));
      else sim.reset(steps.length);
    }
    return steps.join();
  });
}

/** From 0 to 1; undefined where neither has a win to compare. Logarithms keep the last depths from outweighing the rest. */
export function shapeLikeness(a: SolutionShape, b: SolutionShape): number | undefined {
  if (!a.solutions && !b.solutions) return undefined;
  if (a.solutions === 0 || b.solutions === 0) return 0;
  let [shared, all] = [0, 0];
  for (let depth = 0; depth < Math.max(a.widths.length, b.widths.length); depth++) {
    const [one, other] = [a, b].map(({ widths }) => Math.log1p(widths[depth] ?? 0));
    shared += Math.min(one, other);
    all += Math.max(one, other);
  }
  return all === 0 ? 1 : shared / all;
}

/** Below this many bits in their widths, unrelated levels often have one shape: any two corridors of one length do. */
const TELLING_BITS = 20;

export function isTelling({ widths, solutions }: SolutionShape): boolean {
  return Boolean(solutions) && widths.reduce((bits, width) => bits + Math.log2(width), 0) >= TELLING_BITS;
}
