import type { CampaignRules } from '../../core/campaignRules';
import { SHARES } from './bots';
import { NEAR_MISS_BLOCKS, type CollapseSim } from './sim';

export const campaign: CampaignRules<CollapseSim> = {
  population: { shares: SHARES, patience: null },
  economy: {},
  attemptColumns: [{ name: 'blocks_left', label: 'Blocks left', type: 'integer', better: 'lower' }],
  playerColumns: [
    { name: 'lookahead', label: 'Lookahead', type: 'integer' },
    { name: 'patience', label: 'Patience', type: 'integer' },
  ],
  botSettings: {
    carelessness: { label: 'Carelessness', min: 0, max: 10, step: 0 },
    pull: { label: 'Pull of high numbers', min: 0, max: 10, step: 0 },
    openingMemory: { label: 'Memory of openings', min: 0, max: 1, step: 0 },
    patience: { label: "Each bot's own patience", min: 1, max: 100, step: 1 },
  },
  isNearMiss: ({ left }) => left <= NEAR_MISS_BLOCKS,
  createSpender: () => ({ end: ({ left }) => [left] }),
};
