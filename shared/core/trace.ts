import type { JsonObject } from '../base/json';
import type { Move, Sim } from './sim';

/** How a game writes a winning line down for another engine: in the terms of its level files, nothing packed. */
export interface Trace<S extends Sim = Sim> {
  /** `sim` is at the position before it. */
  move(move: Move, sim: S): JsonObject;
  /** What the rules have made of the position, without what is only there to draw it. */
  state(sim: S): JsonObject;
}
