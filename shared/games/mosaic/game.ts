import type { Checked, Game, Plan } from '../../core/game';
import type { Job } from '../../base/job';
import { bots } from './bots';
import { campaign } from './campaign';
import { directing } from './directing';
import { edits } from './edits';
import { budgetCurve } from './budgetCurve';
import { fill } from './fill';
import { findErrors, findWarnings } from './findings';
import { applyKnobs, KNOBS } from './knobs';
import { blankLevel, GRID, levelSchema, MAX_MOVES, mechanics, parseLevel, playFields } from './level';
import { COLUMNS, headline, metricsOf } from './metrics';
import { MosaicSim } from './sim';
import { twins } from './twins';
import type { MosaicLevel, MosaicMetrics } from './types';

// eslint-disable-next-line require-yield -- there is no search, so the job is done in its first slice
function* check(level: MosaicLevel, plan: Plan): Job<Checked<MosaicMetrics>> {
  return { metrics: metricsOf(level), findings: [...findErrors(level), ...findWarnings(level, plan)] };
}

export const mosaic: Game<MosaicLevel, MosaicSim, MosaicMetrics> = {
  id: 'mosaic',
  title: 'Mosaic',
  version: 1,
  marker: 'spawnColors',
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
  difficulty: ({ targets, moves }) => targets / moves,
  applyKnobs,
  directing,
  createSim: (level) => new MosaicSim(level),
  mechanics,
  queries: { budgetCurve },
  twins,
  edits,
  fill,
  budget: { field: 'moves', label: 'Moves', min: 1, max: MAX_MOVES, onlyCutsShort: true },
};
