import { sameJson } from '../../../shared/base/json';
import { mapValues } from '../../../shared/base/records';
import type { GridLayer, GridSpec } from '../../../shared/core/grid';
import { DIRECTIONS, type ObjectSpec, type PlacedObject } from '../../../shared/core/objects';

/** Pieces and choices that come in four ways, such as "Belt up", point anew when they are turned or flipped. */

/** For up, right, down and left, the place in that list of the way that each becomes. */
export type Ways = readonly number[];

export const FLIPPED_WAYS = { 'left-right': [0, 3, 2, 1], 'top-bottom': [2, 1, 0, 3] } as const;

export function turnedWays(quarters: number): Ways {
  return DIRECTIONS.map((_, way) => (way + quarters) % 4);
}

const COMPASSES: readonly (readonly string[])[] = [
  DIRECTIONS,
  ['north', 'east', 'south', 'west'],
  [...'^>v<'],
];

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\s_,()-]+/)
    .filter(Boolean);
}

/** For each name, the place of the one that it becomes, if all four ways are there. */
function placesOf(names: readonly string[], ways: Ways): (number | undefined)[] {
  const all = names.map(wordsOf);
  return all.map((own) => {
    for (const compass of COMPASSES) {
      const at = own.findIndex((word) => compass.includes(word));
      if (at < 0) continue;
      const places = compass.map((way) => all.findIndex((words) => sameJson(words, own.with(at, way))));
      if (!places.includes(-1)) return places[ways[compass.indexOf(own[at])]];
    }
    return undefined;
  });
}

/** The letters of a game with a legend are made up, so only its labels say anything. */
function lettersOf(spec: GridSpec, { palette }: GridLayer, ways: Ways): Map<string, string> {
  const letters = palette.map(({ letter }) => letter);
  const byLabel = placesOf(
    palette.map(({ label }) => label),
    ways,
  );
  const byLetter = spec.legend ? [] : placesOf(letters, ways);
  return new Map(letters.map((letter, i) => [letter, letters[byLabel[i] ?? byLetter.at(i) ?? i]]));
}

/** It takes a cell or a stamp: a letter for each layer. */
export function cellPointer(spec: GridSpec, ways: Ways): (cell: string) => string {
  const layers = spec.layers.map((layer) => lettersOf(spec, layer, ways));
  return (cell) => layers.map((letters, layer) => letters.get(cell[layer]) ?? cell[layer]).join('');
}

export function pointedProperties(
  type: ObjectSpec,
  { properties }: PlacedObject,
  ways: Ways,
): PlacedObject['properties'] {
  return mapValues(properties, (value, name) => {
    const { options = [] } = type.properties[name];
    const index = options.indexOf(value as string);
    return index < 0 ? value : options[placesOf(options, ways)[index] ?? index];
  });
}
