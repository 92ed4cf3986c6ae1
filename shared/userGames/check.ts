import { hasError, type Finding } from '../core/finding';
import type { Checked, Depth } from '../core/playable';
import type { Job } from '../base/job';
import { Rng } from '../base/rng';
import { capitalise, formatCount, plural } from '../base/text';
import { describeValue } from '../base/validation';
import { analyse } from './analysis';
import type { Description } from './description';
import { GameFault } from './gameFile';
import type { GridLevel } from './level';
import { UNKNOWN, type GridMetrics } from './metrics';
import type { Level } from './public';
import { publicLevel, type Fields, type Rules } from './rules';
import { FIRST_CELL, GridSim } from './sim';
import type { Solved } from './solver';

export type { GridMetrics };

const REHEARSED_MOVES = 12;
const KEY_TRIAL_MOVES = 150;

export function faultFinding(message: string): Finding {
  return {
    code: 'game-error',
    severity: 'error',
    title: 'The game file has a fault',
    message,
    fix: 'Mend the game file and save it.',
  };
}

/** Rules often trip on a half-painted level, so the level may be what needs mending. */
export function asFinding(error: unknown): Finding {
  if (!(error instanceof GameFault)) throw error;
  return {
    ...faultFinding(error.message),
    fix: 'Mend the game file and save it. If the level lacks a piece that the rules need, paint it, and have findings() ask for it.',
  };
}

export function ownFindings({ findings }: Pick<Rules, 'findings'>, level: Level<Fields>): Finding[] {
  return (findings?.(level) ?? []).map(({ code, severity, message, title, why, fix, cells }) => ({
    ...{ code, severity, message, why, fix },
    title: title ?? capitalise(code.replaceAll('-', ' ')),
    place: cells && { cells },
  }));
}

/** The game's own findings, then any fault that a few moves bring out. With an error, nothing may play the level. */
export function vet(game: Description, rules: Rules, level: GridLevel): Finding[] {
  try {
    const own = ownFindings(rules, publicLevel(game, level));
    // Only code can have the faults that a rehearsal finds.
    if (hasError(own) || game.screen) return own;
    const sim = new GridSim(game, rules, level);
    if (rehearse(sim) === rehearse(sim)) return own;
    const problem = `${sim.rules.file}: the same moves gave two results. Use the random() that is passed in, never Math.random(), and keep nothing between calls.`;
    return [...own, faultFinding(problem)];
  } catch (error) {
    return [asFinding(error)];
  }
}

/** Calls every function on a short, fixed attempt, and returns the keys that it went through. */
function rehearse(sim: GridSim): string {
  const { rules, level } = sim;
  const rng = new Rng(1);
  const keys = [];
  for (sim.reset(1); ;) {
    const { state } = sim;
    const key = rules.key(state, level);
    if (String(key).includes('[object ')) {
      throw new GameFault(
        `${rules.file}: key() returned ${describeValue(key)}; build it from the numbers and text inside the state.`,
      );
    }
    keys.push(key);
    sim.view();
    sim.signals();
    rules.heuristic?.(state, level);
    if (sim.status !== 'playing' || sim.played === REHEARSED_MOVES) break;
    sim.play(rng.int(sim.legal.length));
    if (rules.key(state, level) !== key) {
      throw new GameFault(
        `${rules.file}: apply() changed the state that it was given; it must return a new one.`,
      );
    }
  }
  sim.measure(new Float64Array(FIRST_CELL + level.width * level.height));
  return keys.join('\n');
}

/** A key that leaves something out makes the solver wrong in silence. Random play shows most such keys. */
function keyFindings(sim: GridSim): Finding[] {
  const { rules, level } = sim;
  const rng = new Rng(1);
  const met = new Map<string | number, string>();
  for (let move = 0; move < KEY_TRIAL_MOVES; move++) {
    const key = rules.key(sim.state, level);
    const outcome = rules.outcome(sim.state, level);
    const how =
      outcome === 'playing' ? `has ${plural(rules.moves(sim.state, level).length, 'move')}` : `is ${outcome}`;
    const before = met.get(key) ?? how;
    if (before !== how) {
      return [
        {
          code: 'loose-key',
          severity: 'warning',
          title: 'The game’s key leaves something out',
          message: `${rules.file}: key() is the same for a position that ${before} and one that ${how}.`,
          why: 'The solver takes them for one position, so its answer may be wrong.',
          fix: 'Put all that matters to the rest of the game into key().',
        },
      ];
    }
    met.set(key, how);
    if (sim.status === 'playing') sim.play(rng.int(sim.legal.length));
    else sim.reset(0);
  }
  return [];
}

export function* check(
  game: Description,
  rules: Rules,
  level: GridLevel,
  depth: Depth = 'quick',
): Job<Checked<GridMetrics>> {
  const findings = vet(game, rules, level);
  if (hasError(findings)) return { metrics: UNKNOWN, findings };
  try {
    if (!game.chance && !game.screen) findings.push(...keyFindings(new GridSim(game, rules, level)));
    const sim = new GridSim(game, rules, level);
    const found = game.chance ? undefined : yield* analyse(game, rules, level, depth);
    const solved = found?.metrics;
    const difficulty = sim.rules.rating?.(sim.level) ?? solved?.difficulty ?? null;
    return {
      metrics: { ...UNKNOWN, ...solved, openingMoves: sim.legal.length, difficulty },
      findings: [
        ...findings,
        ...(found
          ? [
              ...boundFindings(found.solved, rules),
              ...leapFindings(found.solved, rules),
              ...solverFindings(found.solved, sim),
            ]
          : []),
      ],
    };
  } catch (error) {
    return { metrics: UNKNOWN, findings: [...findings, asFinding(error)] };
  }
}

function boundFindings({ overestimate }: Solved, { file }: Rules): Finding[] {
  if (!overestimate) return [];
  const { played, bound, moves } = overestimate;
  const place = played === 0 ? 'the start' : `a position ${plural(played, 'move')} in`;
  return [
    {
      code: 'wrong-bound',
      severity: 'warning',
      title: 'The game’s lower bound is too high',
      message: `${file}: lowerBound() gave ${bound} for ${place}, which can be won in ${plural(moves, 'move')}.`,
      why: 'This level was solved without it. Other levels may be called longer than they are, or impossible.',
      fix: 'Make lowerBound() never more than the moves that are left, or delete it.',
    },
  ];
}

function leapFindings({ isMissedByLeaps, atLeast }: Solved, { file }: Rules): Finding[] {
  if (!isMissedByLeaps) return [];
  return [
    {
      code: 'wrong-leaps',
      severity: 'warning',
      title: 'The game’s leaps leave something out',
      message: `${file}: this level can be won in ${plural(atLeast, 'move')}, but by no chain of leaps().`,
      why: 'This level was solved without them. Larger ones may be called longer than they are, or impossible.',
      fix: 'Make leaps() offer all that a shortest win may need, or delete it.',
    },
  ];
}

function solverFindings({ line, atLeast, states }: Solved, { game, moveLimit }: GridSim): Finding[] {
  const unsolvable = {
    code: 'unsolvable',
    severity: 'error',
    title: 'The level cannot be won',
    why: 'A player would try for ever.',
  } as const;
  if (atLeast === Infinity) {
    const tried = states === 1 ? 'the only position' : `all ${plural(states, 'position')}`;
    const message = game.lowerBound
      ? 'No order of moves wins: every one leads to a position that is lost or hopeless.'
      : `No order of moves wins: the solver tried ${tried}.`;
    return [{ ...unsolvable, message, fix: 'Change the level, or ask for suggestions.' }];
  }
  if (atLeast > moveLimit) {
    const message = `A win takes ${line?.length === atLeast ? '' : 'at least '}${plural(atLeast, 'move')}, and the level allows ${moveLimit}.`;
    return [
      {
        ...unsolvable,
        message,
        fix: 'Allow more moves, or shorten the way.',
        place: { fields: [[game.moveLimit!]] },
      },
    ];
  }
  if (atLeast === 0) {
    const [message, why] = ['The level is won before the first move.', 'A player has nothing to do.'];
    return [
      {
        code: 'already-won',
        severity: 'error',
        title: 'The level starts won',
        message,
        why,
        fix: 'Paint something to solve.',
      },
    ];
  }
  if (line && line.length <= moveLimit) return [];
  return [
    {
      code: 'search-cut-short',
      severity: 'warning',
      title: 'The solver met its budget',
      message: `The search stopped at ${plural(states, 'position')}. A win takes at least ${plural(atLeast, 'move')}.`,
      why: 'The solver has not shown that the level can be won.',
      fix: `A win by a bot settles it. Failing that, make the level smaller${game.screen ? '' : ', or give a "lowerBound" or a larger "solverBudget" in the game file'}.`,
      untilWon: true,
    },
  ];
}

export function describeSolutions(solutions: number): string {
  return solutions > Number.MAX_SAFE_INTEGER
    ? `at least ${formatCount(Number.MAX_SAFE_INTEGER)}`
    : formatCount(solutions);
}

export function headline({
  solvable,
  shortest,
  shortestAtLeast,
  shortestAtMost,
  solutions,
  openingMoves,
}: GridMetrics): string {
  if (openingMoves === null) return 'The level cannot be played';
  if (shortestAtMost !== null) return `A win takes between ${shortestAtLeast} and ${shortestAtMost} moves`;
  if (shortestAtLeast !== null) return `A win takes at least ${plural(shortestAtLeast, 'move')}`;
  if (solvable === null) return 'Chance decides: see the bots';
  if (shortest === null) return 'No order of moves wins';
  if (!solvable) return `A win takes ${plural(shortest, 'move')}: too many`;
  if (solutions === null) return `Won in ${plural(shortest, 'move')}`;
  return `Won in ${plural(shortest, 'move')}, ${describeSolutions(solutions)} ${solutions === 1 ? 'way' : 'ways'}`;
}
