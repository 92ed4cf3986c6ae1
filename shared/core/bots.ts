import type { JsonObject } from '../base/json';
import type { Rng } from '../base/rng';
import type { Move, Params, Sim } from './sim';

/** A simulated player. It reads only what a person would see, and leaves the `Sim` as it found it. */
export interface Bot<S extends Sim = Sim> {
  /** Forgets everything: a new player sits down. */
  reset(): void;
  /** The next move, or null to give up the attempt. */
  choose(sim: S, rng: Rng): Move | null;
  /** Learns from a lost attempt and says whether to try again. Without it a run is one attempt. */
  retry?(lost: S, rng: Rng): boolean;
}

export interface Profile {
  readonly id: string;
  readonly label: string;
  readonly description: string;
}

/** What one profile's runs add up to. `wins` counts runs won at the first attempt, `clears` at any. */
export interface Tally {
  runs: number;
  wins: number;
  clears: number;
  attempts: number;
  readonly sums: Float64Array;
}

/** A rate with its 95% Wilson interval. */
export type Rate = Readonly<{ wins: number; runs: number; rate: number; low: number; high: number }>;
export type ProfileResult = Rate & Readonly<Record<string, number | null>>;

/** What `bots` prints and a report stores. A game may add keys of its own. */
export interface BotResults extends JsonObject {
  readonly profiles: Readonly<Record<string, ProfileResult>>;
}

/** At any attempt. A game whose bots try again gives each profile's `clears`. */
export function hasBotWin({ profiles }: BotResults): boolean {
  return Object.values(profiles).some(({ wins, clears }) => wins > 0 || (clears ?? 0) > 0);
}

/** One of a game's own figures in each profile's result. */
export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly description: string;
  readonly format: 'percent' | 'points' | 'decimal' | 'count';
}

export interface ShipCheck {
  readonly code: string;
  readonly passed: boolean;
  /** A failed check that does not block is only advice. */
  readonly blocks: boolean;
  readonly message: string;
}

export interface Judgement {
  /** The figure that is compared with the level's target. */
  readonly result: Readonly<{ label: string; rate: number; low: number; high: number }>;
  /** Set when that figure is simply this profile's rate. */
  readonly profile?: string;
  /** Figures that are worked out from several profiles. */
  readonly figures?: readonly (Omit<Figure, 'key'> & { readonly value: number | null })[];
  /** How far from the target that figure may be. */
  readonly tolerance: number;
  readonly checks: readonly ShipCheck[];
  /** Keys that `bots --json` prints beside the results. They depend on the target, so they are not stored. */
  readonly printed?: JsonObject;
}

export interface Bots<Level = unknown, Results extends BotResults = BotResults> {
  /** From the weakest to the strongest. */
  readonly profiles: readonly Profile[];
  /** The place of the profile that gives hints where no solver can. Default: the last. */
  readonly hintsFrom?: number;
  /** For a game whose attempts are costly: the runs of a report, and the lab's players, unless others are asked for. */
  readonly usualRuns?: number;
  readonly usualPlayers?: number;
  /** The profile that alone plays the lab's campaigns, unless shares are given. Default: all, in equal shares. */
  readonly standsForPeople?: string;
  /** For a game where one run may take a second: the most that a worker, which cannot pause in them, is given. */
  readonly runsAtOnce?: number;
  /** What a profile's `rate` counts, as a heading. */
  readonly rateLabel: string;
  /** A sentence on the figure that `judge` compares with the target. */
  readonly resultMeaning: string;
  readonly figures: readonly Figure[];
  /** For each profile, in order, the settings that its runs take in turn. */
  population(seed: number): readonly (readonly Params[])[];
  /** The seeds of a run's two streams. They depend on nothing else, so any worker can play any run. */
  botSeed(seed: number, profile: number, run: number): number;
  boardSeed(seed: number, run: number): number;
  /** False for a level that is valid but gives bots nothing to measure. Left out, every level is played. */
  canPlay?(level: Level): boolean;
  measureCount(level: Level): number;
  /** `tallies` are in the order of `profiles`. */
  summarise(level: Level, tallies: readonly Tally[]): Results;
  /** The ready-to-ship checks. `results` may come from a stored report. */
  judge(results: BotResults, target: number | undefined): Judgement;
}
