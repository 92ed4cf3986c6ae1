import type { Job } from '../../base/job';
import { Rng } from '../../base/rng';
import type { Finding } from '../../core/finding';
import type { Checked, Depth } from '../../core/playable';
import { inputsOf, start, step, type Finding as Stopped, type Program } from '../../puzzlescript';
import { check, type GridMetrics } from '../check';
import type { Description } from '../description';
import type { GameFile } from '../gameFile';
import type { GridLevel } from '../level';
import { UNKNOWN } from '../metrics';
import type { Rules } from '../rules';
import { Lettering } from './lettering';
import { describeMistakes } from './read';
import { scriptRules } from './rules';

class ChanceMet extends Error {}
class RanAway extends Error {}

const firstRunaways = new WeakMap<GridLevel, { program: Program; rule: Stopped | null }>();

/** The rule that runs away as the level starts or on a first move. It may take seconds to tell, so it is kept. */
export function firstRunaway(program: Program, level: GridLevel): Stopped | null {
  const known = firstRunaways.get(level);
  if (known?.program === program) return known.rule;
  const rng = new Rng(1);
  const options = { random: () => rng.float() };
  const begun = start(program, new Lettering(program).gridOf(level), options);
  let last = begun;
  for (const input of inputsOf(program)) if (!last.ranAway) last = step(begun.state, input, options);
  const rule = last.ranAway ? last.unsettled : null;
  firstRunaways.set(level, { program, rule });
  return rule;
}

export function hasWayToWin({ winConditions, groups, lateGroups }: Program): boolean {
  const rules = [...groups, ...lateGroups].flatMap((group) => group.rules);
  return winConditions.length > 0 || rules.some(({ commands }) => commands.includes('win'));
}

/** A toy, or a game that is not finished, may have no win. That is no error of its levels. */
export function* checkScript(
  source: GameFile,
  program: Program,
  level: GridLevel,
  depth?: Depth,
): Job<Checked<GridMetrics>> {
  if (hasWayToWin(program)) return yield* searchScript(source, program, level, depth);
  // The search may still meet a rule that never settles.
  const { metrics, findings } = yield* searchScript(source, program, level);
  const noWin: Finding = {
    ...{ code: 'no-way-to-win', severity: 'warning', title: 'The game has no way to win' },
    message: `${source.file} has no win condition, and no rule with the command WIN.`,
    why: 'You can play its levels, but the solver and the bots have nothing to look for.',
    fix: 'If it is meant to be won, add a line under WINCONDITIONS.',
  };
  return {
    metrics: { ...UNKNOWN, solvable: false, solutions: 0, openingMoves: metrics.openingMoves },
    findings: [noWin, ...findings.filter(({ code, untilWon }) => code !== 'unsolvable' && !untilWon)],
  };
}

function* searchScript(
  source: GameFile,
  program: Program,
  level: GridLevel,
  depth?: Depth,
): Job<Checked<GridMetrics>> {
  const game = source.description!;
  const stopped = new Map<number, Stopped>();
  const hear = (rule: Stopped, ranAway: boolean): void => {
    if (!stopped.has(rule.line)) stopped.set(rule.line, rule);
    if (ranAway) throw new RanAway();
  };
  const unsettled = (why: string): Finding[] =>
    [...stopped.values()].map((rule) => ({
      ...{ code: 'never-settles', severity: 'warning', title: 'A rule never settles', why },
      message: nameRule(source, rule),
      fix: 'Make the rule remove its own cause, so that it stops matching.',
    }));

  try {
    const first = firstRunaway(program, level);
    if (first) hear(first, true);
    const rules = scriptRules(source.file, program, { onUnsettled: hear });
    const { metrics, findings } =
      (game.chance ? yield* checkWithoutChance(game, rules, level) : undefined) ??
      (yield* check(game, rules, level, depth));
    const why = 'Play goes on from where it was stopped, which may not be what you meant.';
    return { metrics, findings: [...unsettled(why), ...findings] };
  } catch (error) {
    if (!(error instanceof RanAway)) throw error;
    return {
      metrics: { ...UNKNOWN, shortestAtLeast: 1, openingMoves: inputsOf(program).length },
      findings: unsettled('Such a move takes so long that the solver went no further.'),
    };
  }
}

/** A search that never comes to a random choice is exact. Undefined if this level's does. */
function* checkWithoutChance(
  game: Description,
  rules: Rules,
  level: GridLevel,
): Job<Checked<GridMetrics> | undefined> {
  const refuse = (): never => {
    throw new ChanceMet();
  };
  const certain: Rules = {
    ...rules,
    start: (begun) => rules.start(begun, refuse),
    apply: (state, move, begun) => rules.apply(state, move, begun, refuse),
  };
  try {
    return yield* check({ ...game, chance: false }, certain, level);
  } catch (error) {
    if (error instanceof ChanceMet) return undefined;
    throw error;
  }
}

export function nameRule({ file }: GameFile, rule: Stopped): string {
  return `${file}, ${describeMistakes([rule])}`;
}
