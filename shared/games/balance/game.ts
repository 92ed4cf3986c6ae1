import { bots, type BalanceResults } from './bots';
import { campaign } from './campaign';
import { directing } from './directing';
import { mechanics, playFields } from './fields';
import { applyKnobs, KNOBS } from './knobs';
import { blankLevel, levelSchema, MAX_THRESHOLD, parseLevel, spellOut } from './level';
import { COLUMNS, headline } from './metrics';
import type { BalanceSim } from './sim';
import { twins } from './twins';
import type { BalanceLevel, BalanceMetrics } from './types';
import { defineGame } from '../../core/game';

export const balance = defineGame<BalanceLevel, BalanceSim, BalanceMetrics, BalanceResults>({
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
  spellOut,
  headline,
  provesWin: ({ hint }) => hint !== null,
  difficulty: ({ difficulty }) => difficulty,
  solverFigures: { solutions: ({ solutions }) => solutions },
  applyKnobs,
  directing,
  mechanics,
  twins,
  // From 1, since a threshold of 0 switches slipping off.
  budget: { field: 'slipThreshold', label: 'Slip threshold', min: 1, max: MAX_THRESHOLD },
  hasSolver: true,
  hasTraces: true,
  hasEdits: true,
  fillVaries: 'the weights, the wind and the slip threshold',
});
