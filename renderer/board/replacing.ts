import { isList, withValue, type JsonObject } from '../../shared/base/json';
import { mapValues } from '../../shared/base/records';
import { cellName } from '../../shared/core/finding';
import { EMPTY, type GridSpec } from '../../shared/core/grid';
import {
  allowsExtent,
  extentOf,
  newObject,
  type ObjectSpecs,
  type PlacedObject,
} from '../../shared/core/objects';
import { capitalise } from '../../shared/base/text';
import type { StackSpec } from '../../shared/core/stacks';
import {
  cellAt,
  contains,
  layerStamp,
  readGrid,
  wholeOf,
  writeCells,
  writeGrid,
  type Rect,
} from './grid/model';
import { fits } from './grid/objectShapes';
import { rectCells } from './grid/shapes';
import { readBoard, writeStacks } from './stacks/model';

/** What each key becomes. A swap has two entries. */
export type Replacement = ReadonlyMap<string, string>;

/** Things that can take one another's place, such as the pieces of one layer. */
export interface Replaceables {
  readonly label: string;
  readonly entries: readonly Readonly<{ key: string; label: string }>[];
  /** The changed level, or the reason why it cannot be made. `within` is null for the whole level. */
  readonly replace: (document: JsonObject, keys: Replacement, within: Rect | null) => JsonObject | string;
  /** The other parts of a level that name these things, such as a queue. */
  readonly elsewhere?: {
    readonly label: string;
    readonly replace: (document: JsonObject, keys: Replacement) => JsonObject;
  };
}

/** In one part of each entry of a list. Entries that are half wrong are left alone. */
export function replacedInList(
  document: JsonObject,
  list: string,
  part: string,
  keys: Replacement,
): JsonObject {
  const entries = document[list];
  return (isList(entries) ? entries : []).reduce<JsonObject>((next, entry, i) => {
    const to = keys.get((entry as JsonObject | null)?.[part] as string);
    return to === undefined ? next : withValue(next, [list, i, part], to);
  }, document);
}

export function layerReplaceables(spec: GridSpec, layer: number): Replaceables {
  const { label, palette } = spec.layers[layer];
  const nothing = spec.legend?.ground.layer === layer ? spec.legend.ground.label : 'Empty';
  return {
    label: spec.legend ? `Layer ${layer + 1}` : label,
    entries: [
      ...palette.map((entry) => ({ key: entry.letter, label: entry.label })),
      { key: EMPTY, label: nothing },
    ],
    replace(document, keys, within) {
      const grid = readGrid(spec, document);
      if (!grid) return document;
      const stamps = rectCells(within ?? wholeOf(grid)).flatMap((cell) => {
        const to = keys.get(cellAt(grid, cell)?.[layer] ?? '');
        return to === undefined ? [] : [[cell, layerStamp(spec, layer, to)] as const];
      });
      return stamps.length === 0 ? document : writeGrid(spec, document, writeCells(spec, grid, stamps));
    },
  };
}

function liesIn(within: Rect | null, { x, y, width, height }: PlacedObject): boolean {
  return !within || (contains(within, [x, y]) && contains(within, [x + width - 1, y + height - 1]));
}

/** It keeps its place and id, and whatever else the new type allows. */
function retyped(types: ObjectSpecs, object: PlacedObject, name: string): PlacedObject {
  const type = types[name];
  const direction = type.directions.includes(object.direction) ? object.direction : undefined;
  const usual = newObject(types, name, object.id, [object.x, object.y], direction);
  const sized = { ...usual, width: object.width, height: object.height };
  return {
    ...(allowsExtent(type, extentOf(sized)) ? sized : usual),
    properties: mapValues(
      type.properties,
      ({ default: initial, options, min = -Infinity, max = Infinity }, key) => {
        const had = object.properties[key];
        const isAllowed =
          typeof had === 'number' ? had >= min && had <= max : (options?.includes(had as string) ?? true);
        return typeof had === typeof initial && isAllowed ? had : initial;
      },
    ),
    links: mapValues(type.links, ({ many }, key) => (object.links[key] ?? []).slice(0, many ? undefined : 1)),
  };
}

function typeReplaceables(spec: GridSpec, types: ObjectSpecs): Replaceables {
  return {
    label: 'Objects',
    entries: Object.entries(types).flatMap(([key, { label, paint }]) => (paint ? { key, label } : [])),
    replace(document, keys, within) {
      const grid = readGrid(spec, document);
      if (!grid?.objects) return document;
      const changed = new Map(
        grid.objects
          .filter((object) => keys.has(object.type) && liesIn(within, object))
          .map((object) => [object.id, retyped(types, object, keys.get(object.type)!)]),
      );
      const all = grid.objects.map((object) => changed.get(object.id) ?? object);
      const cramped = [...changed.values()].find((object) => !fits(types, { ...grid, objects: all }, object));
      if (cramped) {
        const { type, x, y } = cramped;
        return `There is no room for the ${types[type].label.toLowerCase()} at ${cellName([x, y])}.`;
      }
      const objects = all.map((object) => ({
        ...object,
        links: mapValues(object.links, (targets, link) =>
          targets.filter((id) => {
            const target = all.find((one) => one.id === id);
            return !target || types[object.type].links[link].to.includes(target.type);
          }),
        ),
      }));
      return writeGrid(spec, document, { ...grid, objects });
    },
  };
}

/** A choice that objects of one type have, such as a car's paint. */
function optionReplaceables(spec: GridSpec, types: ObjectSpecs): Replaceables[] {
  return Object.entries(types).flatMap(([type, { label, properties, paint }]) =>
    Object.entries(paint ? properties : {}).map(([name, property]) => ({
      label: `${label}: ${property.label}`,
      entries: (property.options ?? []).map((key) => ({ key, label: capitalise(key) })),
      replace(document, keys, within) {
        const grid = readGrid(spec, document);
        const objects = grid?.objects?.map((object) => {
          const to =
            object.type === type && liesIn(within, object) && keys.get(object.properties[name] as string);
          return to ? { ...object, properties: { ...object.properties, [name]: to } } : object;
        });
        return grid ? writeGrid(spec, document, { ...grid, objects }) : document;
      },
    })),
  );
}

export function objectReplaceables(spec: GridSpec): Replaceables[] {
  const types = spec.objects ?? {};
  return [typeReplaceables(spec, types), ...optionReplaceables(spec, types)].filter(
    ({ entries }) => entries.length > 1,
  );
}

export function stackReplaceables(spec: StackSpec): Replaceables {
  return {
    label: spec.label,
    entries: spec.palette.map(({ letter, label }) => ({ key: letter, label })),
    replace(document, keys) {
      const board = readBoard(spec, document);
      const replaced = (stack: string): string =>
        [...stack].map((letter) => keys.get(letter) ?? letter).join('');
      return board ? writeStacks(board, board.stacks.map(replaced)) : document;
    },
  };
}
