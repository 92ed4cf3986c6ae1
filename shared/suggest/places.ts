import type { Edit } from '../core/edits';
import type { Cell, Place } from '../core/finding';
import type { Game } from '../core/game';
import { EMPTY } from '../core/grid';
import { covers, readObjects, type PlacedObject } from '../core/objects';
import { sameJson, valueAt, type JsonObject, type JsonPath } from '../base/json';
import { gridFields, spreadLayers } from '../core/legend';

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

/** The cells and the top-level fields in which two levels of one size differ. */
export function placeChanged(
  game: Game,
  original: JsonObject,
  changed: JsonObject,
): Required<Pick<Place, 'cells' | 'fields'>> {
  const layers = gridFields(game.grid);
  const rows = game.grid ? (spreadLayers(game.grid, original)[game.grid.layers[0].field] as string[]) : [];
  return {
    cells: rows
      .flatMap((row, y) => [...row].map((_, x): Cell => [x, y]))
      .filter((cell) => !sameCell(game, original, changed, cell)),
    fields: Object.keys({ ...original, ...changed })
      .filter((key) => !layers.includes(key) && !sameJson(original[key], changed[key]))
      .map((key) => [key]),
  };
}

/** The values are compared too: taking an entry out of a list moves later ones that the edit does not name. */
export function keepsFrozen(game: Game, original: JsonObject, edit: Edit, frozen: Place): boolean {
  return !overlap(edit.touches, frozen) && isSameAt(game, original, edit.document, frozen);
}

export function isSameAt(
  game: Game,
  a: JsonObject,
  b: JsonObject,
  { cells = [], fields = [] }: Place,
): boolean {
  return (
    fields.every((path) => sameJson(valueAt(a, path), valueAt(b, path))) &&
    cells.every((cell) => sameCell(game, a, b, cell)) &&
    sameJson(objectsIn(game, a, cells), objectsIn(game, b, cells))
  );
}

function objectsIn({ grid }: Game, document: JsonObject, cells: readonly Cell[]): PlacedObject[] {
  const objects = grid?.objects && cells.length > 0 ? readObjects(grid.objects, document) : [];
  return objects.filter((object) => cells.some((cell) => covers(object, cell)));
}

function sameCell({ grid }: Game, a: JsonObject, b: JsonObject, cell: Cell): boolean {
  const [one, other] = [spreadLayers(grid, a), spreadLayers(grid, b)];
  return (grid?.layers ?? []).every(
    ({ field }) => letterAt(one, field, cell) === letterAt(other, field, cell),
  );
}

function letterAt(document: JsonObject, field: string, [x, y]: Cell): string {
  return (valueAt(document, [field, y]) as string | undefined)?.[x] ?? EMPTY;
}
