import type { Checked, Game } from '../../core/game';
import type { Job } from '../../base/job';
import { arrangement } from './arrangement';
import { bots } from './bots';
import { campaign } from './campaign';
import { directing } from './directing';
import { edits } from './edits';
import { mechanics, playFields } from './fields';
import { fill } from './fill';
import { designFindings } from './findings';
import { applyKnobs, KNOBS } from './knobs';
import { brokenLessons } from './lessons';
import { blankLevel, levelSchema, MAX_THRESHOLD, parseLevel } from './level';
import { COLUMNS, headline, metricsOf } from './metrics';
import { winningMoves } from './route';
import { BalanceSim } from './sim';
import { survey } from './solver';
import { trace } from './trace';
import { twins } from './twins';
import type { BalanceLevel, BalanceMetrics } from './types';

function* check(level: BalanceLevel): Job<Checked<BalanceMetrics>> {
  const found = yield* survey(level);
  const metrics = metricsOf(found);
  return { metrics, findings: [...designFindings(found, metrics), ...(yield* brokenLessons(found))] };
}

export const balance: Game<BalanceLevel, BalanceSim, BalanceMetrics> = {
  id: 'balance',
  title: 'Balance',
  version: 1,
  marker: 'tray',
  schema: levelSchema,
  knobs: KNOBS,
  columns: COLUMNS,
  bots,
  campaign,
  blank: blankLevel,
  parse: parseLevel,
  playFields,
  check,
  headline,
  provesWin: ({ hint }) => hint !== null,
  difficulty: ({ difficulty }) => difficulty,
  applyKnobs,
  directing,
  createSim: (level) => new BalanceSim(level),
  mechanics,
  solve: winningMoves,
  trace,
  queries: { arrangement },
  twins,
  edits,
  fill,
  // From 1, since a threshold of 0 switches slipping off.
  budget: { field: 'slipThreshold', label: 'Slip threshold', min: 1, max: MAX_THRESHOLD },
};
