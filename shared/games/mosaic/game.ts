import { bots } from './bots';
import { campaign } from './campaign';
import { directing } from './directing';
import { applyKnobs, KNOBS } from './knobs';
import {
  blankLevel,
  GRID,
  levelSchema,
  MAX_MOVES,
  mechanics,
  parseLevel,
  playFields,
  spellOut,
} from './level';
import { COLUMNS, headline } from './metrics';
import type { MosaicSim } from './sim';
import { twins } from './twins';
import type { MosaicLevel, MosaicMetrics } from './types';
import { defineGame } from '../../core/game';

export const mosaic = defineGame<MosaicLevel, MosaicSim, MosaicMetrics>({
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
  spellOut,
  headline,
  difficulty: ({ targets, moves }) => targets / moves,
  applyKnobs,
  directing,
  mechanics,
  twins,
  budget: { field: 'moves', label: 'Moves', min: 1, max: MAX_MOVES, onlyCutsShort: true },
  hasEdits: true,
  fillVaries: 'the colour pool and the move budget',
});
