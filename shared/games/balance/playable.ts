import type { Job } from '../../base/job';
import { arrangement } from './arrangement';
import { edits } from './edits';
import { fill } from './fill';
import { designFindings } from './findings';
import { brokenLessons } from './lessons';
import { metricsOf } from './metrics';
import { notation } from './notation';
import { winningMoves } from './route';
import { BalanceSim } from './sim';
import { survey } from './solver';
import { sites } from './tools';
import { trace } from './trace';
import type { BalanceLevel, BalanceMetrics } from './types';
import { type Checked, withRules } from '../../core/playable';
import { BalanceBot } from './bot';
import { balance as game } from './game';

function* check(level: BalanceLevel): Job<Checked<BalanceMetrics>> {
  const found = yield* survey(level);
  const metrics = metricsOf(found);
  return { metrics, findings: [...designFindings(found, metrics), ...(yield* brokenLessons(found))] };
}

export const balance = withRules(game, {
  check,
  createSim: (level) => new BalanceSim(level),
  notation,
  solve: winningMoves,
  trace,
  queries: { arrangement },
  edits,
  fill,
  sites,
  createBot: (_level, settings) => new BalanceBot(settings),
});
