import type { Checked, Game, Plan } from '../../core/game';
import type { Job } from '../../base/job';
import { bots } from './bots';
import { campaign } from './campaign';
import { directing } from './directing';
import { edits } from './edits';
import { findErrors } from './errors';
import { fill } from './fill';
import { applyKnobs, KNOBS } from './knobs';
import { blankLevel, GRID, levelSchema, MAX_MOVES, mechanics, parseLevel, playFields } from './level';
import { COLUMNS, headline, metricsOf } from './metrics';
import { CollapseSim } from './sim';
import { branches, shortestWin, solveLevel } from './solver';
import { trace } from './trace';
import { twins } from './twins';
import type { CollapseLevel, CollapseMetrics } from './types';
import { findWarnings } from './warnings';

function* check(level: CollapseLevel, { role }: Plan): Job<Checked<CollapseMetrics>> {
  const solution = yield* solveLevel(level);
  const metrics = metricsOf(solution);
  return { metrics, findings: [...findErrors(solution), ...findWarnings(solution, metrics, role)] };
}

export const collapse: Game<CollapseLevel, CollapseSim, CollapseMetrics> = {
  id: 'collapse',
  title: 'Collapse',
  version: 1,
  marker: 'buttons',
  schema: levelSchema,
  grid: GRID,
  knobs: KNOBS,
  columns: COLUMNS,
  bots,
  campaign,
  blank: blankLevel,
  parse: parseLevel,
  playFields,
  check,
  headline,
  provesWin: ({ winningOrders }) => winningOrders > 0,
  difficulty: ({ difficulty }) => difficulty,
  applyKnobs,
  directing,
  createSim: (level) => new CollapseSim(level),
  mechanics,
  solve: shortestWin,
  trace,
  queries: { branches },
  twins,
  edits,
  fill,
  budget: { field: 'moves', label: 'Moves', min: 1, max: MAX_MOVES },
};
