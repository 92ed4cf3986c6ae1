import { hasError } from '../core/finding';
import type { Game } from '../core/game';
import type { Gauge, SolverGoal } from './goals';
import { CannotSuggest } from './search';
import type { Trial } from './trial';

/** How much of the shortest win "shorter" takes off. The furthest edit would make the level trivial. */
const SHORTER_BY = 0.25;
/** Beyond this many times its length, a longer win is no better. */
const LONGER_BY = 2;

/** Throws `CannotSuggest` if the level itself lacks the figure. */
export function solverGauge(game: Game, goal: SolverGoal, before: Trial): Gauge {
  const { solverFigures } = game;
  const lengthOf = ({ inspection }: Trial): number | null =>
    solverFigures.shortest?.(inspection.metrics) ?? null;
  const figureOf = (trial: Trial): number | null => {
    const { metrics, findings } = trial.inspection;
    if (hasError(findings) || !game.provesWin(metrics)) return null;
    if (goal === 'one-solution') return solverFigures.solutions!(metrics);
    return goal === 'no-unneeded' ? (solverFigures.unneeded!(metrics)?.length ?? null) : lengthOf(trial);
  };
  const start = figureOf(before);
  if (start === null) throw new CannotSuggest(whyNoFigure(before));

  const aim = {
    longer: start * LONGER_BY,
    shorter: Math.max(1, start - Math.ceil(start * SHORTER_BY)),
    'one-solution': 1,
    'no-unneeded': 0,
  }[goal];
  const improves = (trial: Trial): boolean => {
    const figure = figureOf(trial);
    return figure !== null && (goal === 'longer' ? figure > start : figure < start);
  };
  const gap = (trial: Trial): number => {
    const figure = figureOf(trial);
    if (figure === null) return Infinity;
    return goal === 'longer' ? Math.max(0, aim - figure) : Math.abs(figure - aim);
  };
  const isLength = goal === 'longer' || goal === 'shorter';
  return {
    ...{ needsBots: false, shunsBots: true, reached: start === aim, gap, sureGap: gap, improves },
    meets: (trial) => (isLength ? improves(trial) : gap(trial) === 0),
    // A level that is won in one move has one solution and needs no piece.
    loss: (trial) => (isLength ? 0 : Math.max(0, (lengthOf(before) ?? 0) - (lengthOf(trial) ?? 0))),
  };
}

function whyNoFigure({ inspection: { findings } }: Trial): string {
  const error = findings.find(({ severity }) => severity === 'error');
  return error
    ? `This goal needs a level that can be won, so fix its errors first. ${error.message}`
    : 'This goal needs a figure that the solver could not settle for this level within its budget.';
}
