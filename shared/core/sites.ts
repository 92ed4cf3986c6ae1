import type { JsonObject } from '../base/json';

/** A place where a brush can be put down. */
export interface Site {
  readonly x: number;
  readonly y: number;
  /** Such as "row 3, column 1". */
  readonly name: string;
  /** The game's own keys for the place, where `x` and `y` do not say all. */
  readonly place?: JsonObject;
  /** The level after one click here. It is made on demand, as a large grid has thousands. */
  after(): JsonObject;
}

/** A piece or a layer that the game does not have. Its message is for the designer. */
export class UnknownPiece extends Error {}
