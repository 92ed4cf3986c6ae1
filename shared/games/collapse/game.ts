import { bots } from './bots';
import { campaign } from './campaign';
import { directing } from './directing';
import { applyKnobs, KNOBS } from './knobs';
import { blankLevel, GRID, levelSchema, MAX_MOVES, mechanics, parseLevel, playFields } from './level';
import { COLUMNS, headline } from './metrics';
import type { CollapseSim } from './sim';
import { twins } from './twins';
import type { CollapseLevel, CollapseMetrics } from './types';
import { defineGame } from '../../core/game';

export const collapse = defineGame<CollapseLevel, CollapseSim, CollapseMetrics>({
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
  headline,
  provesWin: ({ winningOrders }) => winningOrders > 0,
  difficulty: ({ difficulty }) => difficulty,
  solverFigures: {
    shortest: ({ shortestWin }) => shortestWin,
    solutions: ({ winningOrders }) => winningOrders,
  },
  applyKnobs,
  directing,
  mechanics,
  twins,
  budget: { field: 'moves', label: 'Moves', min: 1, max: MAX_MOVES },
  hasSolver: true,
  hasTraces: true,
  hasEdits: true,
  fillVaries: 'the colouring and the button queue',
});
