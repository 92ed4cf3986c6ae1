import type { Plan } from '../../core/game';
import type { Job } from '../../base/job';
import { edits } from './edits';
import { findErrors } from './errors';
import { fill } from './fill';
import { metricsOf } from './metrics';
import { notation } from './notation';
import { CollapseSim } from './sim';
import { branches, shortestWin, solveLevel } from './solver';
import { trace } from './trace';
import type { CollapseLevel, CollapseMetrics } from './types';
import { findWarnings } from './warnings';
import { type Checked, withRules } from '../../core/playable';
import { CollapseBot, type Temperament } from './bot';
import { collapse as game } from './game';

function* check(level: CollapseLevel, { role }: Plan): Job<Checked<CollapseMetrics>> {
  const solution = yield* solveLevel(level);
  const metrics = metricsOf(solution);
  return { metrics, findings: [...findErrors(solution), ...findWarnings(solution, metrics, role)] };
}

export const collapse = withRules(game, {
  check,
  createSim: (level) => new CollapseSim(level),
  notation,
  solve: shortestWin,
  trace,
  queries: { branches },
  edits,
  fill,
  createBot: (_level, settings) => new CollapseBot(settings as Temperament),
});
