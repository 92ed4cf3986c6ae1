import type { Cell, Place } from '../../../shared/core/finding';
import type { Game } from '../../../shared/core/game';
import { isList, valueAt, type JsonObject, type JsonPath } from '../../../shared/base/json';
import { listWords, plural } from '../../../shared/base/text';
import { levelSchema } from '../../../shared/level/envelope';
import { matchWord } from '../../../shared/level/normalise';
import { shapeOf } from '../../../shared/level/shape';
import { UserError } from '../../disk/errors';

const CELLS = /^(?=.)(?:r(\d+)(?:-(\d+))?)?(?:c(\d+)(?:-(\d+))?)?$/i;

/** Reads the `--freeze` arguments. A place that the level lacks is refused, since it would protect nothing. */
export function frozenPlace(game: Game, document: JsonObject, typed: readonly string[]): Place {
  const places = typed.map((text) => text.trim());
  return {
    cells: places.filter((text) => CELLS.test(text)).flatMap((text) => cellsOf(game, document, text)),
    fields: places.filter((text) => !CELLS.test(text)).map((text) => fieldOf(game, document, text)),
  };
}

function refusal(text: string, reason: string): UserError {
  return new UserError(`--freeze "${text}" does not fit the level: ${reason}.`);
}

/** Rows and columns count from 1 at the top left, as in findings. */
function cellsOf({ grid, title }: Game, document: JsonObject, text: string): Cell[] {
  if (!grid) throw refusal(text, `${title} has no cells, so name a field`);
  const rows = document[grid.layers[0].field] as readonly string[];
  const [, top, bottom, left, right] = CELLS.exec(text) ?? [];
  const span = (from: string | undefined, to: string | undefined, size: number, unit: string): number[] => {
    const ends = from === undefined ? [1, size] : [Number(from), Number(to ?? from)];
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    if (first < 1 || last > size) throw refusal(text, `it has ${plural(size, unit)}, numbered from 1`);
    return Array.from({ length: last - first + 1 }, (_, i) => first - 1 + i);
  };
  const columns = span(left, right, rows[0].length, 'column');
  return span(top, bottom, rows.length, 'row').flatMap((y) => columns.map((x): Cell => [x, y]));
}

/** Spelt as for `--set`: `buttons.0.count` or `buttons[0].count`. */
function fieldOf(game: Game, document: JsonObject, text: string): JsonPath {
  const path: (string | number)[] = [];
  let shape = shapeOf(levelSchema(game));
  for (const step of text.replace(/\[(\d+)\]/g, '.$1').split('.')) {
    const here = valueAt(document, path);
    if (isList(here)) {
      if (!/^\d+$/.test(step) || Number(step) >= here.length) {
        throw refusal(
          text,
          `"${path.join('.')}" has ${plural(here.length, 'entry', 'entries')}, numbered from 0`,
        );
      }
      path.push(Number(step));
      shape = shape.item;
      continue;
    }
    const known = path.length === 0 ? Object.keys(game.schema.shape) : [...shape.fields.keys()];
    const key = matchWord(step, known);
    if (key === undefined) {
      const choices = path.length === 0 && game.grid ? [...known, 'cells such as r3c4'] : known;
      const advice = choices.length > 0 ? `; it may be ${listWords(choices, 'or')}` : '';
      throw refusal(text, `there is no field "${step}"${advice}`);
    }
    path.push(key);
    shape = shape.field(key);
  }
  return path;
}
