import type { Standing } from '../core/campaignRules';
import type { Plan } from '../core/game';
import type { JsonObject } from '../base/json';
import type { Params } from '../core/sim';
import type { LabSettings } from './settings';

/** One level as an arm plays it. */
export interface Stage extends Standing {
  /** Parsed, with the arm's fields set but no knob turned. */
  readonly level: unknown;
  readonly plan: Plan;
  readonly knobs: Params;
}

export interface ArmPlan extends LabSettings {
  /** The players' `ab_group`. Null outside an experiment. */
  readonly name: string | null;
  readonly stages: readonly Stage[];
  readonly director?: JsonObject;
  /** Paired arms with the same number give their bots the same luck. */
  readonly stream?: number;
}

/** Every player plays every arm, or the one arm that their bucket falls in. */
type Assignment =
  | { readonly kind: 'paired' }
  | { readonly kind: 'buckets'; readonly name: string; readonly counts: readonly number[] };

/** All that a worker needs to play any of a run's players, as plain data. */
export interface PlayPlan {
  readonly game: string;
  readonly seed: number;
  readonly players: number;
  readonly arms: readonly ArmPlan[];
  readonly assignment: Assignment;
  /** Factors on bot settings, for a sensitivity sweep. */
  readonly botFactors?: Params;
}
