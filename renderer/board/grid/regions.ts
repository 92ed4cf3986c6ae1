import type { Cell } from '../../../shared/core/finding';
import { EMPTY, type Edge, type GridSpec } from '../../../shared/core/grid';
import {
  collides,
  copiesOf,
  flipped as flippedObject,
  isOnGrid,
  movedBy,
  withoutDanglingLinks,
  type PlacedObject,
} from '../../../shared/core/objects';
import type { JsonObject } from '../../../shared/base/json';
import { plural } from '../../../shared/base/text';
import {
  cellAt,
  emptyCell,
  KEEP,
  layerStamp,
  letterName,
  makeGrid,
  wholeOf,
  writeCells,
  type Grid,
  type Rect,
} from './model';
import { fits, withoutObjects } from './objectShapes';
import { rectCells } from './shapes';
import { cellPointer, FLIPPED_WAYS, pointedProperties } from './ways';

/**
 * Cells lifted from a grid. They are stamps: a layer that was not taken holds `KEEP`. It has `objects` if those were
 * taken: the ones that lay wholly inside it.
 */
export interface Clip extends Grid {
  /** For a paste: what the file said of each object by its id, so that the designer's own keys come along. */
  readonly written?: Readonly<Record<string, JsonObject>>;
  /** For a paste: it was a level as text, so the grid makes room for all of it. */
  readonly isLevel?: boolean;
}
export type Axis = 'left-right' | 'top-bottom';

export const FLIPPED_SIDE = { 'left-right': 'x', 'top-bottom': 'y' } as const;

function isInside(object: PlacedObject, { x, y, width, height }: Rect): boolean {
  return isOnGrid(movedBy(object, -x, -y), width, height);
}

/** The objects count as the layer after the last. */
function takesObjects(spec: GridSpec, onlyLayer: number | null): boolean {
  return spec.objects !== undefined && (onlyLayer === null || onlyLayer === spec.layers.length);
}

/** `onlyLayer` is null to take all layers. */
export function copyRegion(spec: GridSpec, grid: Grid, rect: Rect, onlyLayer: number | null): Clip {
  const clip = makeGrid(rect.width, rect.height, (x, y) => {
    const letters = cellAt(grid, [rect.x + x, rect.y + y]) ?? emptyCell(spec);
    return onlyLayer === null ? letters : layerStamp(spec, onlyLayer, letters[onlyLayer]);
  });
  if (!takesObjects(spec, onlyLayer)) return clip;
  const inside = grid.objects?.filter((object) => isInside(object, rect));
  return { ...clip, objects: inside?.map((object) => movedBy(object, -rect.x, -rect.y)) };
}

/** Objects with no cells under them. */
export function clipOfObjects(
  spec: GridSpec,
  width: number,
  height: number,
  objects: readonly PlacedObject[],
): Clip {
  return { ...makeGrid(width, height, () => KEEP.repeat(spec.layers.length)), objects };
}

/** As its cells replace those under it, its objects replace those that it covers wholly. They keep their ids. */
export function placeClip(spec: GridSpec, grid: Grid, clip: Clip, [left, top]: Cell): Grid {
  const placed = writeCells(
    spec,
    grid,
    rectCells(wholeOf(clip)).map(([x, y], i) => [[left + x, top + y], clip.cells[i]]),
  );
  if (!clip.objects || !grid.objects) return placed;
  const rect = { ...wholeOf(clip), x: left, y: top };
  const arriving = clip.objects.map((object) => movedBy(object, left, top));
  // Objects alone cover nothing, so they push out only those that they could not share a cell with.
  const isBare = clip.cells[0].trim() === '';
  const goes = (object: PlacedObject): boolean =>
    arriving.some(({ id }) => id === object.id) ||
    (isInside(object, rect) && (!isBare || collides(spec.objects!, arriving, object)));
  const onGrid = arriving.filter((object) => isInside(object, wholeOf(grid)));
  return { ...placed, objects: [...grid.objects.filter((object) => !goes(object)), ...onGrid] };
}

/** The clip as a copy that can stand beside what `grid` holds. Wires between its objects stay, and the others go. */
export function asCopyFor(grid: Grid, clip: Clip): Clip {
  const { objects, written } = clip;
  if (!objects) return clip;
  const copies = copiesOf(objects, grid.objects ?? []);
  const entries = copies.map(({ id }, i) => [id, { ...written?.[objects[i].id], id }] as const);
  return { ...clip, objects: copies, written: written && Object.fromEntries(entries) };
}

export function clearRegion(spec: GridSpec, grid: Grid, rect: Rect, onlyLayer: number | null): Grid {
  const stamp = onlyLayer === null ? emptyCell(spec) : layerStamp(spec, onlyLayer, EMPTY);
  const cleared = writeCells(
    spec,
    grid,
    rectCells(rect).map((cell) => [cell, stamp]),
  );
  return takesObjects(spec, onlyLayer)
    ? withoutObjects(cleared, (object) => isInside(object, rect))
    : cleared;
}

function flippedIn(spec: GridSpec, grid: Grid, object: PlacedObject, axis: Axis): PlacedObject {
  const type = spec.objects![object.type];
  const properties = pointedProperties(type, object, FLIPPED_WAYS[axis]);
  return { ...flippedObject(type, object, FLIPPED_SIDE[axis], wholeOf(grid)), properties };
}

export function flipped(spec: GridSpec, clip: Clip, axis: Axis): Clip {
  const { width, height } = clip;
  const pointed = cellPointer(spec, FLIPPED_WAYS[axis]);
  const { cells } = makeGrid(width, height, (x, y) =>
    pointed(cellAt(clip, axis === 'left-right' ? [width - 1 - x, y] : [x, height - 1 - y])!),
  );
  return { ...clip, cells, objects: clip.objects?.map((object) => flippedIn(spec, clip, object, axis)) };
}

/** Copies the left half over the right, or the top over the bottom. An object on the middle stays as it is. */
export function mirrored(spec: GridSpec, grid: Grid, axis: Axis): Grid {
  const { width, height } = grid;
  const image = flipped(spec, { width, height, cells: grid.cells }, axis);
  const letters = makeGrid(width, height, (x, y) =>
    cellAt((axis === 'left-right' ? x < width / 2 : y < height / 2) ? grid : image, [x, y])!,
  );
  if (!grid.objects) return letters;
  const [at, side] = [FLIPPED_SIDE[axis], axis === 'left-right' ? 'width' : 'height'] as const;
  const kept = withoutDanglingLinks(grid.objects.filter((object) => object[at] < grid[side] / 2));
  const images = kept
    .filter((object) => object[at] + object[side] <= grid[side] / 2)
    .map((object) => flippedIn(spec, grid, object, axis))
    .filter((object) => fits(spec.objects!, { ...letters, objects: kept }, object));
  return { ...letters, objects: [...kept, ...copiesOf(images, kept)] };
}

/** The grid's new bounds, in its present cells, once an edge has moved outward by `count`. */
export function grownAt(bounds: Rect, edge: Edge, count: number): Rect {
  const across = edge === 'left' || edge === 'right';
  return {
    x: bounds.x - (edge === 'left' ? count : 0),
    y: bounds.y - (edge === 'top' ? count : 0),
    width: bounds.width + (across ? count : 0),
    height: bounds.height + (across ? 0 : count),
  };
}

/** What `grid` has outside `bounds`, in words that follow `cause`; null if nothing. */
export function describeDropped(spec: GridSpec, grid: Grid, bounds: Rect, cause: string): string | null {
  const outside = clearRegion(spec, grid, bounds, null);
  const cells = outside.cells
    .map((cell) => cell.replaceAll(KEEP, EMPTY))
    .filter((cell) => cell !== emptyCell(spec));
  const objects = (outside.objects ?? []).map(({ type }) => spec.objects![type].label);
  const totals = [
    cells.length > 0 && plural(cells.length, 'cell'),
    objects.length > 0 && plural(objects.length, 'object'),
  ];
  if (!totals.some(Boolean)) return null;
  const layers = spec.layers.flatMap((layer, i) =>
    counted(
      layer.label,
      cells.flatMap((cell) => (cell[i] === EMPTY ? [] : letterName(layer, cell[i]))),
    ),
  );
  return [
    `${cause} dropped ${totals.filter(Boolean).join(' and ')}.`,
    ...layers,
    ...counted('Objects', objects),
  ].join(' ');
}

function counted(heading: string, names: readonly string[]): string[] {
  const counts = [...new Set(names)].map(
    (name) => `${names.filter((other) => other === name).length} ${name.toLowerCase()}`,
  );
  return counts.length === 0 ? [] : [`${heading}: ${counts.join(', ')}.`];
}
