import { EMPTY } from '../../../shared/core/grid';
import { cellsOf, type PlacedObject } from '../../../shared/core/objects';
import type { Rect } from '../../board/grid/model';

/** Something in a cell: a layer's letter, or the part of an object that lies there. */
export type Thing =
  | Readonly<{ layer: number; letter: string; object?: undefined }>
  | Readonly<{ object: PlacedObject; column: number; row: number }>;

export interface Buried {
  readonly x: number;
  readonly y: number;
  readonly thing: Thing;
}

/** Whether each of a few points of the cell is painted. */
export type Mask = readonly boolean[];

const MOSTLY = 0.7;
const FILLS = 0.95;
/** A piece that fills its cell is the floor if the grid has at least this share of it. */
const FLOOR_SHARE = 1 / 6;

/** For each cell, the uppermost thing that is mostly hidden, other than the floor. `objects` are lowest first. */
export function findBuried(
  layers: readonly (readonly string[])[],
  objects: readonly PlacedObject[],
  maskOf: (thing: Thing) => Mask,
  within?: Rect,
): Buried[] {
  const [width, height] = [layers[0]?.[0]?.length ?? 0, layers[0]?.length ?? 0];
  const parts = new Map<number, Thing[]>();
  for (const object of objects) {
    for (const [x, y] of cellsOf(object)) {
      const piece = { object, column: x - object.x, row: y - object.y };
      if (x >= 0 && x < width) parts.set(y * width + x, [...(parts.get(y * width + x) ?? []), piece]);
    }
  }
  const counts = new Map<string, number>();
  const isCommon = (layer: number, letter: string): boolean => {
    const key = layer + letter;
    if (!counts.has(key)) counts.set(key, layers[layer].join('').split(letter).length - 1);
    return counts.get(key)! >= FLOOR_SHARE * width * height;
  };
  const isHidden = (thing: Thing, above: readonly Thing[]): boolean => {
    const [mask, covers] = [maskOf(thing), above.map(maskOf)];
    const painted = mask.filter(Boolean).length;
    if (!thing.object && painted >= FILLS * mask.length && isCommon(thing.layer, thing.letter)) return false;
    return mask.filter((on, i) => on && covers.some((cover) => cover[i])).length > MOSTLY * painted;
  };

  const buried: Buried[] = [];
  const part = within ?? { x: 0, y: 0, width, height };
  for (let y = part.y; y < part.y + part.height; y++) {
    for (let x = part.x; x < part.x + part.width; x++) {
      const things: Thing[] = [];
      layers.forEach((rows, layer) => {
        const letter = rows[y]?.[x] ?? EMPTY;
        if (letter !== EMPTY) things.push({ layer, letter });
      });
      things.push(...(parts.get(y * width + x) ?? []));
      const thing = things.findLast((one, i) => i < things.length - 1 && isHidden(one, things.slice(i + 1)));
      if (thing) buried.push({ x, y, thing });
    }
  }
  return buried;
}
