import type { Plan } from '../../core/game';
import type { Job } from '../../base/job';
import { edits } from './edits';
import { budgetCurve } from './budgetCurve';
import { fill } from './fill';
import { findErrors, findWarnings } from './findings';
import { metricsOf } from './metrics';
import { notation } from './notation';
import { MosaicSim } from './sim';
import type { MosaicLevel, MosaicMetrics } from './types';
import { type Checked, withRules } from '../../core/playable';
import { MosaicBot } from './bot';
import { mosaic as game } from './game';

// eslint-disable-next-line require-yield -- there is no search, so the job is done in its first slice
function* check(level: MosaicLevel, plan: Plan): Job<Checked<MosaicMetrics>> {
  return { metrics: metricsOf(level), findings: [...findErrors(level), ...findWarnings(level, plan)] };
}

export const mosaic = withRules(game, {
  check,
  createSim: (level) => new MosaicSim(level),
  notation,
  queries: { budgetCurve },
  edits,
  fill,
  createBot: (_level, { carelessness }) => new MosaicBot(carelessness),
});
