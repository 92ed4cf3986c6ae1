import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import type { Rng } from '../base/rng';

/** A quick look at a draft. Its costs are on a scale where a warning is 0.5 and an error 1. */
export interface Glance<Draft = unknown> {
  /** The draft, or a better one that came to light while looking at it. */
  readonly draft: Draft;
  /** 0 if it may have no error. */
  readonly flaws: number;
  /** What a designer would dislike, warnings included. */
  readonly blemish: number;
  /** The moves of its shortest win, where that is known. */
  readonly shortest: number | null;
}

/** How one climb of the generator changes a level. A draft is immutable. */
export interface Variation<Draft = unknown> {
  readonly first: Draft;
  /** How often to scatter `first` before heeding the goal, so that climbs start far apart. */
  readonly scatters: number;
  /** Steps with no gain after which the climb gives up. */
  readonly patience: number;
  /** A draft that looks different. `excess` is above 0 if the last was too easy, and below 0 if it was too hard. */
  scatter(draft: Draft, excess: number): Draft;
  /** A draft one step away. */
  vary(draft: Draft, excess: number): Draft;
  /** `wanted` is the best length for the shortest win. */
  glance(draft: Draft, wanted: number | undefined): Job<Glance<Draft>>;
  /** The whole level. Fields that Levelwright does not know are kept. */
  document(draft: Draft): JsonObject;
}

/** Starts a climb from one level. `wanted` is set if the goal is a length. */
export type Variations = (rng: Rng, wanted: number | undefined) => Variation;

/** Whether a level has all that was frozen as it was. */
export type Keeps = (document: JsonObject) => boolean;
