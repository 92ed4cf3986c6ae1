import type { JsonObject } from '../base/json';
import { parseObject } from '../level/parseJson';
import { patchJson } from '../level/patch';
import { shapeOf } from '../level/shape';
import { respelt } from './file';
import { directorSchema } from './schema';
import { upgraded, withGroupsListed } from './upgrade';

/** Always in the newest format. `earlier` is the file's text so far, of which nothing else changes but what was edited. */
export function writeDirector(document: JsonObject, earlier?: string): string {
  const isReadable = earlier !== undefined && parseObject(earlier).problem === undefined;
  return patchJson(isReadable ? withGroupsListed(earlier) : undefined, upgraded(document), {
    shape: shapeOf(directorSchema),
    read: respelt,
  });
}
