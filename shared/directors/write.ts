import type { JsonObject } from '../core/json';
import { patchJson } from '../level/patch';
import { shapeOf } from '../level/shape';
import { checkDirector } from './file';
import { directorSchema } from './schema';

/** `earlier` is the file's text so far, of which only what was edited changes. */
export function writeDirector(document: JsonObject, earlier?: string): string {
  return patchJson(earlier, document, {
    shape: shapeOf(directorSchema),
    read: (fields) => checkDirector(fields).document ?? fields,
  });
}
