import { isObject } from '../../base/json';
import type { Box } from '../../core/objects';
import type { Notes, SourceFile, SourceObject, Tile } from '../codec';
import { facingOf, isWhole, snap, type Pair } from '../maps/geometry';
import { quoted, within } from '../maps/validate';
import { CARRIED } from '../maps/carried';
import { readAs, templateSchema, type MapObject, type TiledMap } from './model';
import { splitLinks } from './properties';
import { Tilesets, isEmpty, turnOf, type Stamp } from './tilesets';

export type Found = Readonly<{ object: SourceObject; isAstray: boolean }>;
type Template = Readonly<{ object: MapObject; tilesets: Tilesets }>;

/** The point of a tile object that its position gives, from 0 to 1. */
function pivotOf({ alignment = 'unspecified' }: Stamp, usual: Pair): Pair {
  if (alignment === 'unspecified') return usual;
  const along = (first: string, last: string): number =>
    alignment.includes(first) ? 0 : alignment.includes(last) ? 1 : 0.5;
  return [along('left', 'right'), along('top', 'bottom')];
}

/** The upright rectangle around one that is turned about the origin. */
function turnedBounds({ x, y, width, height }: Box, degrees: number): Box {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [midX, midY] = [x + width / 2, y + height / 2];
  const across = Math.abs(width * cos) + Math.abs(height * sin);
  const down = Math.abs(width * sin) + Math.abs(height * cos);
  return {
    x: midX * cos - midY * sin - across / 2,
    y: midX * sin + midY * cos - down / 2,
    width: across,
    height: down,
  };
}

/** Finds the cells, the kind and the properties of one map's objects. */
export class ObjectReader {
  private readonly templates = new Map<string, Template>();
  private readonly kinds = new Map<string, Tile>();

  constructor(
    private readonly map: TiledMap,
    private readonly file: SourceFile,
    private readonly tilesets: Tilesets,
    private readonly notes: Notes,
  ) {}

  /** `offset` is its layer's, in cells. */
  read(own: MapObject, layer: string, offset: Pair): Found | undefined {
    const template = own.template ? this.template(own.template) : undefined;
    const base = template?.object;
    if ([own, base].some((one) => one?.polygon ?? one?.polyline ?? one?.text))
      return void this.notes.warn(
        `The lines, polygons and text of the layer ${quoted(layer)} were left out.`,
      );
    const gid = own.gid || base?.gid || 0;
    const stamp = isEmpty(gid) ? undefined : (own.gid ? this.tilesets : template!.tilesets).stamp(gid);
    const name = own.name || base?.name || '';
    const kind = own.class || own.type || base?.class || base?.type || '';
    const isClassed = kind !== '' || stamp?.tile.names !== undefined;
    const tile = this.kind(isClassed ? kind : name, stamp, layer);
    if ((own.visible ?? base?.visible) === false)
      this.notes.warn('Hidden objects were read like the others.');

    const rotation = own.rotation ?? base?.rotation ?? 0;
    const size: Pair = [own.width || base?.width || 0, own.height || base?.height || 0];
    const { isAstray, width, height, x, y } = this.place(own, size, rotation, stamp, offset);
    const { properties: all, links } = splitLinks([
      ...(stamp?.properties ?? []),
      ...(base?.properties ?? []),
      ...own.properties,
    ]);
    const { [CARRIED]: written, ...properties } = all;
    const quarters = ((Math.round(rotation / 90) % 4) + 4) % 4;
    const object: SourceObject = {
      ...{ tile, x, y, links, ...facingOf(properties, { ...turnOf(gid), quarters }) },
      ...((stamp !== undefined || size[0] !== 0 || size[1] !== 0) && { width, height }),
      ...(isClassed && name !== '' && { id: name }),
      ...(isObject(written) && { written }),
      // No link leads to 0, and a name must not pass for a number.
      ref: String(own.id ?? 0),
    };
    return { object, isAstray: isAstray || !isWhole(rotation / 90) };
  }

  private template(path: string): Template {
    if (!this.templates.has(path)) {
      const file = this.file.beside(path);
      const { object, tileset } = within(file.name, () => readAs('template', templateSchema, file));
      this.templates.set(path, { object, tilesets: new Tilesets(tileset ? [tileset] : [], file) });
    }
    return this.templates.get(path)!;
  }

  /** A shape that has no name at all goes by its layer's. */
  private kind(name: string, stamp: Stamp | undefined, layer: string): Tile {
    if (name === '' && stamp) return stamp.tile;
    const key = name || `${layer}#shape`;
    if (!this.kinds.has(key)) {
      const label = name || `a shape on the layer ${layer}`;
      this.kinds.set(key, { key, label, names: [name || layer], picture: stamp?.tile.picture });
    }
    return this.kinds.get(key)!;
  }

  private place(
    { x, y }: MapObject,
    size: Pair,
    rotation: number,
    stamp: Stamp | undefined,
    [right, down]: Pair,
  ): ReturnType<typeof snap> {
    const { orientation, tilewidth, tileheight } = this.map;
    const isIsometric = orientation === 'isometric';
    // An isometric map measures both of its axes in tile heights.
    const across = isIsometric ? tileheight : tilewidth;
    const pivot = stamp ? pivotOf(stamp, [isIsometric ? 0.5 : 0, 1]) : ([0, 0] as const);
    const [width, height] = [size[0] || (stamp?.size[0] ?? 0), size[1] || (stamp?.size[1] ?? 0)];
    const upright = { x: -pivot[0] * width, y: -pivot[1] * height, width, height };
    if (isIsometric && stamp) {
      // Its picture stands upright on the screen. It is in the cell that is half a tile above its foot.
      const [sideways, lower] = [
        (upright.x + width / 2) / tilewidth,
        (upright.y + height) / tileheight - 0.5,
      ];
      const foot = { x: x / across + lower + sideways, y: y / tileheight + lower - sideways };
      return snap({ ...foot, width: 0, height: 0 }, pivot);
    }
    const box = rotation === 0 ? upright : turnedBounds(upright, rotation);
    return snap(
      {
        ...{ x: (x + box.x) / across + right, y: (y + box.y) / tileheight + down },
        ...{ width: box.width / across, height: box.height / tileheight },
      },
      rotation === 0 ? pivot : [0.5, 0.5],
    );
  }
}
