import type { JsonObject } from '../../../shared/base/json';
import type { Game } from '../../../shared/core/game';
import type { Params } from '../../../shared/core/sim';

/** A level as it crosses to a worker. */
export interface Subject {
  readonly game: string;
  readonly document: JsonObject;
  readonly knobs?: Params;
}

/** Finds a subject's game in the worker's catalogue, or throws. */
export type GameCalled = (id: string) => Game;
