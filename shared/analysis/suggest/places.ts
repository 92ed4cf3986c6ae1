import type { Edit } from '../../core/edits';
import type { Cell, Place } from '../../core/finding';
import type { Game } from '../../core/game';
import { EMPTY } from '../../core/grid';
import { sameJson, valueAt, type JsonObject, type JsonPath } from '../../core/json';

/** True if they share a cell, or a field of one lies at or under a field of the other. */
export function overlap(a: Place, b: Place): boolean {
  const nested = (p: JsonPath, q: JsonPath): boolean => p.every((key, i) => i >= q.length || key === q[i]);
  return (
    (a.cells ?? []).some(([x, y]) => b.cells?.some((cell) => cell[0] === x && cell[1] === y)) ||
    (a.fields ?? []).some((path) => b.fields?.some((other) => nested(path, other)))
  );
}

export function placeOf(edits: readonly Pick<Edit, 'touches'>[]): Place {
  return {
    cells: edits.flatMap(({ touches }) => touches.cells ?? []),
    fields: edits.flatMap(({ touches }) => touches.fields ?? []),
  };
}

/** The values are compared too: taking an entry out of a list moves later ones that the edit does not name. */
export function keepsFrozen(game: Game, original: JsonObject, edit: Edit, frozen: Place): boolean {
  const sameField = (path: JsonPath): boolean =>
    sameJson(valueAt(original, path), valueAt(edit.document, path));
  const sameCell = (cell: Cell): boolean =>
    (game.grid?.layers ?? []).every(
      ({ field }) => letterAt(original, field, cell) === letterAt(edit.document, field, cell),
    );
  return (
    !overlap(edit.touches, frozen) &&
    (frozen.fields ?? []).every(sameField) &&
    (frozen.cells ?? []).every(sameCell)
  );
}

function letterAt(document: JsonObject, field: string, [x, y]: Cell): string {
  return (valueAt(document, [field, y]) as string | undefined)?.[x] ?? EMPTY;
}
