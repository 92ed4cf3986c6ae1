import type { JsonObject } from '../../../shared/base/json';
import type { Params } from '../../../shared/core/sim';

/** A level as it crosses to a worker. */
export interface Subject {
  readonly game: string;
  readonly document: JsonObject;
  readonly knobs?: Params;
}
