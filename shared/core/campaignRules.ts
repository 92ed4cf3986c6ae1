import type { Move, Params, Sim } from './sim';
import type { Knob } from './knob';

/** Who plays a campaign. */
export type Population = Readonly<{
  /** By profile id. They are weights, so they need not add up to 1. */
  shares: Params;
  /** Each player quits after a number of losses in a row drawn from this range. Null: the bot decides. */
  patience: Readonly<{ min: number; max: number }> | null;
}>;

/** One number of a game's economy. */
interface EconomySetting extends Knob {
  readonly description: string;
  /** It describes a bot's habit, so a playtest with people leaves it out. */
  readonly botsOnly?: boolean;
  /** The setting that holds the first level on which this one matters. */
  readonly unlockedBy?: string;
}

/** A column that a game or a director adds to one of the lab's tables. */
export interface OwnColumn {
  readonly name: string;
  readonly label: string;
  readonly type: 'integer' | 'real';
  /** Set on a count that experiments may use as a metric. */
  readonly better?: 'higher' | 'lower';
}

/** Where a level stands in its campaign. */
export interface Standing {
  /** From 1. */
  readonly number: number;
  readonly endsChapter: boolean;
}

/** A player's currency. */
export interface Purse {
  earn(amount: number): void;
  /** False, and nothing is spent, when the player cannot pay. */
  pay(price: number): boolean;
}

/** What one player does around the bot's moves: boosters, continues and rewards. */
export interface Spender<S extends Sim = Sim> {
  begin?(sim: S, standing: Standing): void;
  /** Called with the move that the bot has chosen, which must stay legal. */
  beforeMove?(sim: S, move: Move): void;
  afterMove?(sim: S): void;
  /** Called when an attempt is lost. True: a continue was taken. */
  takeContinue?(sim: S): boolean;
  /** Collects the rewards, and returns the attempt's values for `attemptColumns`. NaN is an empty cell. */
  end(sim: S, standing: Standing): readonly number[];
}

/** Something for sale. `label` is for the button, such as "5 more moves". */
export type Offer = Readonly<{ item: string; count: number; price: number; label: string }>;
/** `reason` is the economy setting that pays it. */
export type Reward = Readonly<{ reason: string; amount: number }>;

/** What a person has done in one attempt, besides plain moves. */
export interface Dealings {
  readonly economy: Params;
  readonly standing: Standing;
  readonly used: readonly string[];
  readonly bought: readonly string[];
  /** The progress at which the attempt was first lost, if it has been. */
  readonly lostAt?: number;
}

/** The economy for a person, who makes the choices that a `Spender` makes for a bot. It keeps no state. */
export interface Shop<S extends Sim = Sim> {
  /** The boosters that an attempt may use. `balance` is all that was bought so far, less all that was used. */
  stock?(economy: Params, standing: Standing, balance: Params): Params;
  /** The booster that a move uses up. */
  boosterOf?(move: Move): string | undefined;
  /** What can be bought now, for `Sim.receive`. Buying one after a loss is a continue. */
  offers(sim: S, dealings: Dealings): readonly Offer[];
  /** An ended attempt's rewards, and its values for `attemptColumns`. */
  settle(sim: S, dealings: Dealings): Readonly<{ rewards: readonly Reward[]; columns: readonly number[] }>;
}

/** The column that a game with continues adds, and that the lab's view of continues reads. */
export const OFFER_COLUMN: OwnColumn = {
  name: 'offer_progress',
  label: 'Progress at the offer',
  type: 'real',
};

/** How a game is played from level to level. */
export interface CampaignRules<S extends Sim = Sim> {
  readonly population: Population;
  /** What the currency is called, in the plural. Left out, there is none. */
  readonly currency?: string;
  /** Raised when bots change in a campaign alone, which makes every run stale and no level's report. */
  readonly botsVersion?: number;
  readonly economy: Readonly<Record<string, EconomySetting>>;
  readonly attemptColumns: readonly OwnColumn[];
  /** Each is the bot setting of the same name. */
  readonly playerColumns?: readonly OwnColumn[];
  /** The bot settings that a sensitivity sweep varies, with the range that each can take. */
  readonly botSettings?: Readonly<Record<string, Omit<Knob, 'default'>>>;
  /** Left out, a loss at a progress of 0.9 or more. */
  isNearMiss?(lost: S): boolean;
  createSpender(economy: Params, purse: Purse): Spender<S>;
  /** Left out, people buy nothing and earn nothing. */
  readonly shop?: Shop<S>;
}

/** A reward, a price or a stock. */
export function amount(label: string, usual: number, description: string): EconomySetting {
  return { label, description, min: 0, max: 10_000, step: 1, default: usual };
}

/** The level at which something unlocks. */
export function levelNumber(label: string, usual: number, description: string): EconomySetting {
  return { ...amount(label, usual, description), min: 1 };
}
