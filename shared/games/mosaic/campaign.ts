import {
  amount,
  OFFER_COLUMN,
  type CampaignRules,
  type Purse,
  type Shop,
  type Spender,
} from '../../core/campaignRules';
import type { Params } from '../../core/sim';
import { plural } from '../../base/text';
import type { MosaicSim } from './sim';

const ECONOMY = {
  win: amount('Reward for a win', 10, 'Gold for clearing a level.'),
  continuePrice: amount(
    'Price of a continue',
    30,
    'An attempt that runs out of moves is offered one continue.',
  ),
  continueMoves: { ...amount('Moves in a continue', 5, 'At 0, no continue is offered.'), max: 99 },
  continueFrom: {
    label: 'Least progress for a continue',
    description: 'A bot buys the continue only when this share of the targets is painted.',
    min: 0,
    max: 1,
    step: 0.05,
    default: 0.8,
    botsOnly: true,
  },
};

function createSpender(
  { win, continuePrice, continueMoves, continueFrom }: Params,
  purse: Purse,
): Spender<MosaicSim> {
  let offeredAt = NaN;
  return {
    begin() {
      offeredAt = NaN;
    },
    takeContinue(sim) {
      if (!sim.isOutOfMoves || continueMoves === 0 || !Number.isNaN(offeredAt)) return false;
      offeredAt = sim.progress;
      return offeredAt >= continueFrom && purse.pay(continuePrice) && sim.extend(continueMoves);
    },
    end({ status }) {
      if (status === 'won') purse.earn(win);
      return [offeredAt];
    },
  };
}

const shop: Shop<MosaicSim> = {
  offers(sim, { economy: { continueMoves: count, continuePrice: price }, bought }) {
    if (!sim.isOutOfMoves || count === 0 || bought.length > 0) return [];
    return [{ item: 'continue', count, price, label: plural(count, 'more move') }];
  },
  settle(sim, { economy, bought, lostAt = NaN }) {
    const wasOffered = bought.length > 0 || (sim.isOutOfMoves && economy.continueMoves > 0);
    return {
      rewards: sim.status === 'won' ? [{ reason: 'win', amount: economy.win }] : [],
      columns: [wasOffered ? lostAt : NaN],
    };
  },
};

export const campaign: CampaignRules<MosaicSim> = {
  population: { shares: { variable: 0.7, focused: 0.3 }, patience: { min: 3, max: 8 } },
  currency: 'gold',
  economy: ECONOMY,
  attemptColumns: [OFFER_COLUMN],
  botSettings: { carelessness: { label: 'Random taps', min: 0, max: 1, step: 0 } },
  createSpender,
  shop,
};
