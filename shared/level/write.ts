import type { Game } from '../core/game';
import type { JsonObject } from '../base/json';
import { levelSchema } from './envelope';
import { layOut } from './layout';
import { patchJson, writtenDocument, type DocumentKind } from './patch';
import { shapeOf } from './shape';

/** The order is the envelope, the game's fields, unknown fields, then the report. */
function levelKind(game: Game): DocumentKind {
  return { shape: shapeOf(levelSchema(game)), lastKey: 'report' };
}

/** The text of a level file. `earlier` is the file's text so far, of which only what was edited changes. */
export function writeLevel(game: Game, document: JsonObject, earlier?: string): string {
  return patchJson(earlier, document, levelKind(game));
}

/** Plain JSON in the standard spelling, but with the numbers, and the order of own fields, of `source`. */
export function writePlainLevel(game: Game, document: JsonObject, source?: string): string {
  const kind = levelKind(game);
  const typed = source === undefined ? undefined : writtenDocument(patchJson(source, document, kind), kind);
  return layOut(document, kind.shape, kind.lastKey, typed);
}
