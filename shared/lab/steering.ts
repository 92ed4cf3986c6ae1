import type { OwnColumn } from '../core/campaignRules';
import type { Game } from '../core/game';
import type { JsonObject } from '../base/json';
import type { Params, Sim } from '../core/sim';
import type { Stage } from './plan';

export interface EndedAttempt {
  readonly stage: Stage;
  /** As it was played, with its knobs turned. */
  readonly level: unknown;
  /** Only to be read, and only during the call. */
  readonly sim: Sim;
  readonly won: boolean;
  readonly moves: number;
}

/** Turns the knobs for one player, from attempt to attempt. */
export interface Steering {
  /** For the coming attempt. A level that refuses them is played without. */
  knobs(stage: Stage): Params;
  /** Once the attempt's `Sim` is reset, for a game with safe points. Other players use the same one later. */
  begin?(sim: Sim, movesMade: () => number): void;
  /** Returns the attempt's values for the steerer's `columns`. */
  ended(attempt: EndedAttempt): readonly number[];
}

export interface Steerer {
  /** Added to the `attempts` table. */
  readonly columns: readonly OwnColumn[];
  /** `seed` is the player's own. */
  forPlayer(seed: number): Steering;
}

/** Makes the steerer for a director's file. */
export type SteererFactory = (game: Game, director: JsonObject) => Steerer;
