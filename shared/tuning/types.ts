import type { Finding } from '../core/finding';
import type { Game } from '../core/game';
import type { Depth } from '../core/playable';
import type { JsonObject } from '../base/json';
import type { Inspection } from '../check/inspect';
import type { Lane } from '../check/measure';
import type { LevelRow } from '../check/table';

export const TUNE_MODES = ['verify', 'budget', 'fine'] as const;
export type TuneMode = (typeof TUNE_MODES)[number];

export interface TuneSettings {
  readonly mode: TuneMode;
  readonly runs: number;
  readonly seed: number;
}

/** A level to balance. `game` and `document` are null if it cannot be read, and `findings` say why. */
export interface TuneSubject {
  readonly file: string;
  readonly game: Game | null;
  readonly document: JsonObject | null;
  readonly findings?: readonly Finding[];
  /** The caller's own reason to skip it. */
  readonly refusal?: string;
}

/** A web worker or a thread. It must take a call while an earlier one is unanswered. */
export interface Tuner {
  inspect(game: Game, document: JsonObject, depth?: Depth): Promise<Inspection>;
  lane(game: Game, level: unknown, seed: number): Lane;
}

/** A level as tuning would leave it. Its report and status are this run's, stored or not. */
export interface Tuning extends LevelRow {
  /** `failed` is a fault in the solver or the bots; `skipped` is a level that gives the mode nothing to do. */
  readonly outcome: 'measured' | 'kept' | 'changed' | 'skipped' | 'failed';
  /** Why it was skipped or kept, or what to know before accepting it. */
  readonly note?: string;
  readonly oldBudget?: number;
  readonly newBudget?: number;
  /** The level as it is, measured in the same way. */
  readonly before: LevelRow;
}
