import { describeValue } from '../../base/validation';
import type { Box } from '../../core/objects';
import { Refusal, type Notes, type Reading, type SourceFile } from '../codec';
import { Allowance, Drawing, refuseIfLarge } from '../maps/drawing';
import { isWhole, type Pair } from '../maps/geometry';
import { titled } from '../maps/carried';
import { quoted, within } from '../maps/validate';
import { gidsOf } from './cells';
import { mapSchema, readAs, type Chunk, type Layer, type TiledMap } from './model';
import { ObjectReader, type Found } from './objects';
import { valuesOf } from './properties';
import { Tilesets, isEmpty } from './tilesets';

/** A layer that is no group. `offset` is in pixels. */
type Leaf = Readonly<{ layer: Layer; offset: Pair; isHidden: boolean }>;
type Patch = Box & Readonly<{ gids: Uint32Array }>;
type Content = Readonly<{ name: string; patches: readonly Patch[]; objects: readonly Found[] }>;

const SQUARE_GRIDS = ['orthogonal', 'isometric', 'oblique'];

function checkOrientation({ orientation }: TiledMap, notes: Notes): void {
  if (orientation === 'hexagonal' || orientation === 'staggered') {
    const kind = orientation === 'staggered' ? 'isometric and staggered' : orientation;
    throw new Refusal(
      `The map is ${kind}, so its cells would have other neighbours on a level's square grid.`,
    );
  }
  if (!SQUARE_GRIDS.includes(orientation))
    throw new Refusal(
      `Its orientation is ${describeValue(orientation)}; it must be orthogonal, isometric or oblique.`,
    );
  if (orientation !== 'orthogonal')
    notes.warn(`The map is ${orientation}. Its rows and columns were laid on a square grid.`);
}

function leavesOf(layers: readonly Layer[], [right, down]: Pair, isInHidden: boolean): Leaf[] {
  return layers.flatMap((layer) => {
    const offset: Pair = [right + layer.offsetx, down + layer.offsety];
    const isHidden = isInHidden || !layer.visible;
    return layer.type === 'group'
      ? leavesOf(layer.layers ?? [], offset, isHidden)
      : [{ layer, offset, isHidden }];
  });
}

function chunksOf(layer: Layer, map: TiledMap): readonly Chunk[] {
  const { x, y, width = map.width, height = map.height, data, chunks } = layer;
  if (layer.type !== 'tilelayer') return [];
  if (chunks) return chunks;
  if (map.infinite && (typeof data === 'string' ? data.trim() : (data ?? [])).length === 0) return [];
  if (data === undefined) throw new Refusal('It has no data.');
  return [{ x, y, width, height, data }];
}

function eachTile(patches: readonly Patch[], visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, gids } of patches) {
    gids.forEach((gid, i) => {
      if (!isEmpty(gid)) visit(x + (i % width), y + Math.floor(i / width), gid);
    });
  }
}

/** An infinite map is as large as what is drawn on it. */
function frameAround(contents: readonly Content[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number, width = 1, height = 1): void => {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  };
  for (const { patches, objects } of contents) {
    eachTile(patches, (x, y) => include(x, y));
    for (const { object } of objects) include(object.x, object.y, object.width, object.height);
  }
  if (left === Infinity) throw new Refusal('The map is infinite and has nothing on it, so it has no size.');
  refuseIfLarge(right - left, bottom - top, 'The map is infinite, and what is drawn on it spans');
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function readTiled(file: SourceFile, notes: Notes): Reading {
  const map = readAs('map', mapSchema, file);
  checkOrientation(map, notes);
  const level = titled(valuesOf(map.properties));
  const leaves = leavesOf(map.layers, [0, 0], false);
  // This is how a game with no board is written.
  if (leaves.length === 0 && level.fields.game !== undefined) return { levels: [level] };
  if (!map.infinite) refuseIfLarge(map.width, map.height, 'The map is');
  if (!map.infinite && map.width * map.height === 0) throw new Refusal('The map has no cells.');

  const allowance = new Allowance();
  const tilesets = new Tilesets(map.tilesets, file);
  const reader = new ObjectReader(map, file, tilesets, notes);
  const contentOf = ({ layer, offset, isHidden }: Leaf): Content => {
    const { name } = layer;
    // On an isometric map, an offset lifts a layer and leaves it over the same cells.
    const isLifted = map.orientation === 'isometric';
    const shift: Pair = isLifted ? [0, 0] : [offset[0] / map.tilewidth, offset[1] / map.tileheight];
    const patches = chunksOf(layer, map).map((chunk): Patch => {
      if (!map.infinite) refuseIfLarge(chunk.width, chunk.height, 'It is');
      allowance.spend(chunk.width * chunk.height);
      const [x, y] = [chunk.x + Math.round(shift[0]), chunk.y + Math.round(shift[1])];
      return { ...chunk, x, y, gids: gidsOf(chunk, layer) };
    });
    const objects = (layer.objects ?? []).flatMap((object) => reader.read(object, name, shift) ?? []);
    const hasTiles = patches.some(({ gids }) => !gids.every(isEmpty));
    const say = (what: string): void => notes.warn(`The layer ${quoted(name)} ${what}.`);
    if (layer.type === 'imagelayer') say('is a picture, and was left out');
    if (layer.properties.length > 0) say('has properties, which were left out');
    if (isHidden && (hasTiles || objects.length > 0)) say('is hidden, and was read like the others');
    if (hasTiles && !shift.every(isWhole))
      say('is offset by part of a cell, and was put in the nearest cells');
    if (isLifted && offset.some(Boolean)) say('has an offset, which was left out');
    return { name, patches, objects };
  };
  const contents = leaves.map((leaf) => within(`Layer ${quoted(leaf.layer.name)}`, () => contentOf(leaf)));

  const frame = map.infinite ? frameAround(contents) : { x: 0, y: 0, width: map.width, height: map.height };
  if (map.infinite) notes.warn('The map is infinite. The level is the rectangle around what is drawn on it.');
  const drawing = new Drawing(frame, allowance, notes);
  for (const { name, patches, objects } of contents) {
    const put = drawing.layer(name);
    within(`Layer ${quoted(name)}`, () => eachTile(patches, (x, y, gid) => put(x, y, tilesets.tile(gid))));
    for (const { object, isAstray } of objects) drawing.object(object, isAstray);
  }
  return { levels: [{ ...level, board: drawing.board }] };
}
