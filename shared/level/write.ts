import type { Game } from '../core/game';
import type { JsonObject } from '../core/json';
import { levelSchema } from './envelope';
import { layOut } from './layout';
import { shapeOf } from './shape';

/** The text of a level file: the envelope, the game's fields, unknown fields, then the report. */
export function writeLevel(game: Game, document: JsonObject): string {
  return layOut(document, shapeOf(levelSchema(game)), 'report');
}
