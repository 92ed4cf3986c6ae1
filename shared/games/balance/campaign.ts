import {
  amount,
  levelNumber,
  type CampaignRules,
  type Purse,
  type Reward,
  type Shop,
  type Spender,
  type Standing,
} from '../../core/campaignRules';
import type { Params } from '../../core/sim';
import { SHARES } from './bots';
import { pack, unpack } from './moves';
import { BOOSTERS, type BalanceSim } from './sim';

const UNDO_MOVE = pack({ type: 'undo' });
/** A bot lets a slip of fewer pieces stand. */
const PIECES_WORTH_AN_UNDO = 2;
const UNUSED = 'Bots never use one.';

const ECONOMY = {
  firstClear: amount('First clear', 20, 'Coins for clearing a level.'),
  slipFree: amount('Slip-free bonus', 10, 'More coins when the winning attempt had no slip.'),
  boosterFree: amount('Booster-free bonus', 5, 'More coins when the winning attempt used no booster.'),
  chapter: amount('Chapter reward', 150, "Coins for clearing a chapter's last level."),
  undoPrice: amount('Price of an undo', 40, 'A bot with no undo left buys one when it can.'),
  undos: amount('Undos at the start', BOOSTERS.undo, 'One stock lasts the whole campaign.'),
  clamps: amount('Clamps at the start', BOOSTERS.clamp, UNUSED),
  scales: amount('Scales at the start', BOOSTERS.scale, UNUSED),
  undoFrom: levelNumber('Undo from level', 8, 'Before it, an undo can be neither used nor bought.'),
  clampFrom: levelNumber('Clamp from level', 8, UNUSED),
  scaleFrom: levelNumber('Scale from level', 37, UNUSED),
};

function stockAt(
  economy: Params,
  level: number,
  { undo = 0, clamp = 0, scale = 0 }: Params,
): typeof BOOSTERS {
  return {
    undo: level >= economy.undoFrom ? economy.undos + undo : 0,
    clamp: level >= economy.clampFrom ? economy.clamps + clamp : 0,
    scale: level >= economy.scaleFrom ? economy.scales + scale : 0,
  };
}

function rewardsOf(sim: BalanceSim, economy: Params, { endsChapter }: Standing, boosters: number): Reward[] {
  if (sim.status !== 'won') return [];
  const reasons = ['firstClear'];
  if (sim.slipCount === 0) reasons.push('slipFree');
  if (boosters === 0) reasons.push('boosterFree');
  if (endsChapter) reasons.push('chapter');
  return reasons.map((reason) => ({ reason, amount: economy[reason] }));
}

class BalanceSpender implements Spender<BalanceSim> {
  private undos: number;
  private mayUndo = false;
  private used = 0;
  private bought = 0;

  constructor(
    private readonly economy: Readonly<Record<keyof typeof ECONOMY, number>>,
    private readonly purse: Purse,
  ) {
    this.undos = economy.undos;
  }

  begin(sim: BalanceSim, { number }: Standing): void {
    this.mayUndo = number >= this.economy.undoFrom;
    this.used = this.bought = 0;
    sim.stock(stockAt(this.economy, number, { undo: this.undos - this.economy.undos }));
  }

  afterMove(sim: BalanceSim): void {
    if (!this.mayUndo || sim.justReturned < PIECES_WORTH_AN_UNDO || sim.status !== 'playing') return;
    if (this.undos > 0) this.undos--;
    else if (this.purse.pay(this.economy.undoPrice)) {
      this.bought++;
      sim.stock({ undo: 1 });
    } else return;
    sim.play(UNDO_MOVE);
    this.used++;
  }

  end(sim: BalanceSim, standing: Standing): number[] {
    for (const { amount } of rewardsOf(sim, this.economy, standing, this.used)) this.purse.earn(amount);
    return [sim.slipCount, this.used, this.bought];
  }
}

/** A mobile has so few parts that one wrong arm takes progress far below the usual mark for a near miss. */
function isNearMiss({ board }: BalanceSim): boolean {
  const tilt = board.torque.reduce((sum, torque) => sum + Math.abs(torque), 0);
  return board.isAllHung && tilt + board.brokenCards === 1;
}

const shop: Shop<BalanceSim> = {
  stock: (economy, { number }, balance) => stockAt(economy, number, balance),
  boosterOf(move) {
    const { type } = unpack(move);
    return Object.hasOwn(BOOSTERS, type) ? type : undefined;
  },
  offers: (sim, { economy, standing }) =>
    sim.lacksUndo && standing.number >= economy.undoFrom
      ? [{ item: 'undo', count: 1, price: economy.undoPrice, label: 'Buy an undo' }]
      : [],
  settle: (sim, { economy, standing, used, bought }) => ({
    rewards: rewardsOf(sim, economy, standing, used.length),
    columns: [sim.slipCount, used.filter((item) => item === 'undo').length, bought.length],
  }),
};

export const campaign: CampaignRules<BalanceSim> = {
  population: { shares: SHARES, patience: { min: 2, max: 2 } },
  currency: 'coins',
  economy: ECONOMY,
  attemptColumns: [
    { name: 'slips', label: 'Slips', type: 'integer', better: 'lower' },
    { name: 'undos_used', label: 'Undos used', type: 'integer', better: 'lower' },
    { name: 'undos_bought', label: 'Undos bought', type: 'integer', better: 'lower' },
  ],
  botSettings: {
    misdrop: { label: 'Missed hooks', min: 0, max: 1, step: 0 },
    attention: { label: 'Attention to the preview', min: 0, max: 1, step: 0 },
    noise: { label: 'Looseness of choices', min: 0, max: 100, step: 0 },
    patience: { label: 'Turns before giving up', min: 1, max: 100, step: 1 },
  },
  isNearMiss,
  createSpender: (economy: Params, purse) => new BalanceSpender(economy, purse),
  shop,
};
