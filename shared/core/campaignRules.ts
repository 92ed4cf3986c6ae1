import type { Knob } from './game';
import type { Params, Sim } from './sim';

/** Who plays a campaign. */
export type Population = Readonly<{
  /** By profile id. They are weights, so they need not add up to 1. */
  shares: Params;
  /** Each player quits after a number of losses in a row drawn from this range. Null: the bot decides. */
  patience: Readonly<{ min: number; max: number }> | null;
}>;

/** One number of a game's economy. */
export interface EconomySetting extends Knob {
  readonly description: string;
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
  afterMove?(sim: S): void;
  /** Called when an attempt is lost. True: a continue was taken. */
  takeContinue?(sim: S): boolean;
  /** Collects the rewards, and returns the attempt's values for `attemptColumns`. NaN is an empty cell. */
  end(sim: S, standing: Standing): readonly number[];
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
  readonly economy: Readonly<Record<string, EconomySetting>>;
  readonly attemptColumns: readonly OwnColumn[];
  /** Each is the bot setting of the same name. */
  readonly playerColumns?: readonly OwnColumn[];
  /** The bot settings that a sensitivity sweep varies, with the range that each can take. */
  readonly botSettings?: Readonly<Record<string, Omit<Knob, 'default'>>>;
  /** Left out, a loss at a progress of 0.9 or more. */
  isNearMiss?(lost: S): boolean;
  createSpender(economy: Params, purse: Purse): Spender<S>;
}

/** A reward, a price or a stock. */
export function amount(label: string, usual: number, description: string): EconomySetting {
  return { label, description, min: 0, max: 10_000, step: 1, default: usual };
}

/** The level at which something unlocks. */
export function levelNumber(label: string, usual: number, description: string): EconomySetting {
  return { ...amount(label, usual, description), min: 1 };
}
