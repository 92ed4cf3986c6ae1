import type { Game } from '../core/game';
import { isList, valueAt, type JsonObject, type JsonPath } from '../base/json';
import { listWords } from '../base/text';
import { levelSchema } from '../level/envelope';
import { matchWord } from '../level/normalise';
import { shapeOf } from '../level/shape';
import { resembledKey } from '../level/typos';

/** A field that a level does not have. Its message is for the designer. */
export class FieldRefused extends Error {}

/** Envelope fields that steer the checks. The others cannot change what `bots` prints. */
const PLAN_FIELDS = ['role', 'target'];

/**
 * Reads `rules.guidance`, `buttons.0.count` or `buttons[0].count`. An unknown field would change nothing, so it
 * is refused, with advice that also names the `knobs`.
 */
export function fieldPath(
  game: Game,
  document: JsonObject,
  field: string,
  knobs: readonly string[],
): JsonPath {
  const path: (string | number)[] = [];
  let shape = shapeOf(levelSchema(game));
  for (const step of field.replace(/\[(\d+)\]/g, '.$1').split('.')) {
    const here = valueAt(document, path);
    if (isList(here)) {
      if (!/^\d+$/.test(step) || Number(step) >= here.length) {
        throw new FieldRefused(
          `"${path.join('.')}" has no entry "${step}"; it has ${here.length}, numbered from 0.`,
        );
      }
      path.push(Number(step));
      shape = shape.item;
      continue;
    }
    const atTop = path.length === 0;
    const known = atTop ? [...Object.keys(game.schema.shape), ...PLAN_FIELDS] : [...shape.fields.keys()];
    const key = matchWord(step, known);
    if (key === undefined) {
      throw unknownField(
        `${game.title} has no ${knobs.length > 0 ? 'field or knob' : 'field'} "${field}".`,
        step,
        atTop ? [...known, ...knobs] : known,
      );
    }
    path.push(key);
    shape = shape.field(key);
  }
  return path;
}

function unknownField(lack: string, step: string, known: readonly string[]): FieldRefused {
  const meant = resembledKey(step, known);
  const choice = known.length > 0 ? ` In place of "${step}" it may be ${listWords(known, 'or')}.` : '';
  const advice = meant ? ` Did you mean "${meant}"?` : choice;
  return new FieldRefused(lack + advice);
}
