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
import type { Move, Params } from '../../core/sim';
import { hasBit, members } from './bits';
import { SHARES } from './bots';
import { pack, thingOf, unpack } from './moves';
import { BOOSTERS, type BalanceSim } from './sim';
import type { Booster } from './types';

/** A bot lets a slip of fewer pieces stand. */
const PIECES_WORTH_A_BOOSTER = 2;

const ECONOMY = {
  firstClear: amount('First clear', 20, 'Coins for clearing a level.'),
  slipFree: amount('Slip-free bonus', 10, 'More coins when the winning attempt had no slip.'),
  boosterFree: amount('Booster-free bonus', 5, 'More coins when the winning attempt used no booster.'),
  chapter: amount('Chapter reward', 150, "Coins for clearing a chapter's last level."),
  undoPrice: {
    ...amount('Price of an undo', 40, 'A bot with no undo left buys one when it can.'),
    unlockedBy: 'undoFrom',
  },
  undos: {
    ...amount('Undos at the start', BOOSTERS.undo, 'One stock lasts the whole campaign.'),
    unlockedBy: 'undoFrom',
  },
  clamps: {
    ...amount(
      'Clamps at the start',
      BOOSTERS.clamp,
      'A bot clamps an arm that is about to drop two or more pieces.',
    ),
    unlockedBy: 'clampFrom',
  },
  scales: {
    ...amount('Scales at the start', BOOSTERS.scale, 'A bot weighs hidden pieces before its first move.'),
    unlockedBy: 'scaleFrom',
  },
  undoFrom: levelNumber('Undo from level', 8, 'Before it, an undo can be neither used nor bought.'),
  clampFrom: levelNumber('Clamp from level', 8, 'Before it, a clamp cannot be used.'),
  scaleFrom: levelNumber('Scale from level', 37, 'Before it, a scale cannot be used.'),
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

function columnsOf(sim: BalanceSim, used: readonly string[], bought: number): number[] {
  const count = (booster: string): number => used.filter((item) => item === booster).length;
  return [sim.slipCount, count('undo'), bought, count('clamp'), count('scale')];
}

class BalanceSpender implements Spender<BalanceSim> {
  /** All that was bought so far, less all that was used. */
  private readonly balance = { undo: 0, clamp: 0, scale: 0 };
  private mayBuy = false;
  private used: string[] = [];
  private bought = 0;

  constructor(
    private readonly economy: Readonly<Record<keyof typeof ECONOMY, number>>,
    private readonly purse: Purse,
  ) {}

  begin(sim: BalanceSim, { number }: Standing): void {
    this.mayBuy = number >= this.economy.undoFrom;
    this.used = [];
    this.bought = 0;
    sim.stock(stockAt(this.economy, number, this.balance));
    for (const piece of members(sim.unknown)) this.use(sim, { type: 'scale', piece });
  }

  beforeMove(sim: BalanceSim, move: Move): void {
    if (!sim.has('clamp') || !sim.board.mobile.level.preview || hasBit(sim.unknown, thingOf(move))) return;
    const { arms, returned } = sim.preview(move);
    if (returned >= PIECES_WORTH_A_BOOSTER) this.clamp(sim, arms);
  }

  afterMove(sim: BalanceSim): void {
    if (sim.justReturned < PIECES_WORTH_A_BOOSTER || sim.status !== 'playing') return;
    const slipped = sim.justSlipped;
    if (this.mayBuy && sim.lacksUndo && this.purse.pay(this.economy.undoPrice)) {
      this.bought++;
      this.balance.undo++;
      sim.receive('undo', 1);
    }
    this.use(sim, { type: 'undo' });
    // With no preview, a slip is the only warning of the next.
    if (!sim.board.mobile.level.preview) this.clamp(sim, slipped);
  }

  end(sim: BalanceSim, standing: Standing): number[] {
    for (const { amount } of rewardsOf(sim, this.economy, standing, this.used.length))
      this.purse.earn(amount);
    return columnsOf(sim, this.used, this.bought);
  }

  private clamp(sim: BalanceSim, arms: number): void {
    for (const arm of members(arms)) this.use(sim, { type: 'clamp', arm: sim.board.mobile.arms[arm].id });
  }

  /** Nothing happens if the booster is locked or used up. */
  private use(sim: BalanceSim, booster: Booster): void {
    if (!sim.has(booster.type) || !sim.play(pack(booster))) return;
    this.balance[booster.type]--;
    this.used.push(booster.type);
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
    columns: columnsOf(sim, used, bought.length),
  }),
};

export const campaign: CampaignRules<BalanceSim> = {
  population: { shares: SHARES, patience: { min: 2, max: 2 } },
  currency: 'coins',
  botsVersion: 2,
  economy: ECONOMY,
  attemptColumns: [
    { name: 'slips', label: 'Slips', type: 'integer', better: 'lower' },
    { name: 'undos_used', label: 'Undos used', type: 'integer', better: 'lower' },
    { name: 'undos_bought', label: 'Undos bought', type: 'integer', better: 'lower' },
    { name: 'clamps_used', label: 'Clamps used', type: 'integer', better: 'lower' },
    { name: 'scales_used', label: 'Scales used', type: 'integer', better: 'lower' },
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
