import { sameJson, withValue, type JsonObject } from '../../base/json';
import { OBJECTS, withObjects, type ObjectSpecs, type PlacedObject } from '../../core/objects';
import type { Notes, Pack } from '../codec';
import { LARGEST_SIDE } from '../limits';

/** The property that carries what an editor has no place for. Whatever the editor shows counts before it. */
export const CARRIED = 'levelwright';

/** Takes a level's title from among its fields. */
export function titled(fields: JsonObject): { title?: string; fields: JsonObject } {
  const key = ['name', 'Name', 'title', 'Title'].find(
    (one) => typeof fields[one] === 'string' && fields[one].trim() !== '',
  );
  return key === undefined
    ? { fields }
    : { title: fields[key] as string, fields: withValue(fields, [key], undefined) };
}

/** Each object's entry in the level's file, if that has more or less in it than the editor would write. */
export function ownSpellings(
  specs: ObjectSpecs,
  document: JsonObject,
  objects: readonly PlacedObject[],
): (JsonObject | undefined)[] {
  const usual = withObjects(specs, {}, objects)[OBJECTS] as readonly JsonObject[];
  const written = document[OBJECTS] as readonly JsonObject[];
  return objects.map((_, i) => (sameJson(written[i], usual[i]) ? undefined : written[i]));
}

export function warnOfBoards({ game, levels }: Pack, editor: string, notes: Notes): void {
  if (!game.grid && !game.stacks)
    notes.warn(`${game.title} has no grid for ${editor} to show. Each level is whole in its properties.`);
  for (const { title, board } of levels) {
    if (board && Math.max(board.width, board.height) > LARGEST_SIDE)
      notes.warn(
        `"${title}" is over ${LARGEST_SIDE} cells on a side, so it cannot be added again from ${editor}.`,
      );
  }
}

export function isInt32(value: unknown): boolean {
  return typeof value === 'number' && (value | 0) === value;
}
