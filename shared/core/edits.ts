import type { Place } from './finding';
import type { JsonObject } from './json';

/** A level one small change away. */
export interface Edit {
  readonly description: string;
  readonly document: JsonObject;
  readonly touches: Place;
}

export type Edits<Level = unknown> = (document: JsonObject, level: Level) => Iterable<Edit>;
