import { hasPngSignature } from 'fast-png';
import { Refusal, type SourceFile, type Tile, type TilePicture } from '../codec';
import { facingOf, type Pair, type Turn } from '../maps/geometry';
import { within } from '../maps/validate';
import { nameOf, stemOf } from '../sourceFile';
import { readAs, tilesetSchema, type Property, type Tileset } from './model';
import { splitLinks } from './properties';

const ID_BITS = 0x0fffffff;

export function turnOf(gid: number): Turn {
  return { flipX: (gid & (1 << 31)) !== 0, flipY: (gid & (1 << 30)) !== 0, swapped: (gid & (1 << 29)) !== 0 };
}

export function isEmpty(gid: number): boolean {
  return (gid & ID_BITS) === 0;
}

/** A tile as its tileset has it. */
export interface Stamp {
  readonly tile: Tile;
  readonly properties: readonly Property[];
  /** In pixels. */
  readonly size: Pair;
  readonly alignment?: string;
}

type Opened = Readonly<{ set: Tileset; tiles: ReadonlyMap<number, Tileset['tiles'][number]> }>;

/** Many maps share one tileset, which may be much larger than any of them. */
const parsed = new WeakMap<Uint8Array, Opened>();

function opened(set: Tileset): Opened {
  return { set, tiles: new Map(set.tiles.map((tile) => [tile.id, tile])) };
}

function openBeside(map: SourceFile, source: string): [Opened, SourceFile] {
  // The tiles of automapping rules are inside Tiled itself.
  if (/^(?:qrc)?:\//.test(source))
    return [opened(tilesetSchema.parse({ name: stemOf(nameOf(source)) })), map];
  const file = map.beside(source);
  if (!parsed.has(file.bytes))
    parsed.set(file.bytes, opened(within(file.name, () => readAs('tileset', tilesetSchema, file))));
  return [parsed.get(file.bytes)!, file];
}

/** Old tilesets do not give their picture's width. It is 0 unless that is a PNG which can be opened. */
function widthOf(image: string, from: SourceFile): number {
  try {
    const { bytes } = from.beside(image);
    return hasPngSignature(bytes) ? bytes.subarray(16, 20).reduce((sum, byte) => sum * 256 + byte, 0) : 0;
  } catch (error) {
    if (error instanceof Refusal) return 0;
    throw error;
  }
}

function pictureOf({ set, tiles }: Opened, id: number, from: SourceFile): TilePicture | undefined {
  const own = tiles.get(id);
  if (own?.image) {
    const {
      image,
      x,
      y,
      width = own.imagewidth ?? set.tilewidth,
      height = own.imageheight ?? set.tileheight,
    } = own;
    return { from, image, x, y, width, height };
  }
  const { image, margin, spacing, tilewidth: width, tileheight: height, imagewidth } = set;
  if (!image) return undefined;
  const columns =
    set.columns ||
    Math.floor(((imagewidth || widthOf(image, from)) - 2 * margin + spacing) / (width + spacing));
  if (!(columns > 0 && columns < Infinity)) return undefined;
  const [x, y] = [(id % columns) * (width + spacing), Math.floor(id / columns) * (height + spacing)];
  return { from, image, x: margin + x, y: margin + y, width, height };
}

function stampOf(source: Opened, id: number, from: SourceFile): Stamp {
  const { name, image = '', tilewidth, tileheight, objectalignment } = source.set;
  const own = source.tiles.get(id);
  const kind = own?.class || own?.type;
  const picture = pictureOf(source, id, from);
  // Tilesets are often called "tiles", and an answer for one must not serve another.
  const sheet = nameOf((own?.image ?? image).replaceAll('\\', '/'));
  const set = sheet === '' || stemOf(sheet) === name ? name : `${name}/${sheet}`;
  return {
    tile: kind
      ? { key: kind, names: [kind], picture }
      : { key: `${set}#${id}`, label: `tile ${id} of ${name || sheet || 'a tileset'}`, picture },
    properties: own?.properties ?? [],
    size: picture && 'width' in picture ? [picture.width, picture.height] : [tilewidth, tileheight],
    alignment: objectalignment,
  };
}

/** The tilesets of one map or template. One that no cell uses is never opened. */
export class Tilesets {
  private readonly sets: readonly Tileset[];
  private readonly open = new Map<Tileset, [Opened, SourceFile]>();
  private readonly stamps = new Map<number, Stamp>();
  private readonly tiles = new Map<number, Tile>();

  constructor(
    sets: readonly Tileset[],
    private readonly file: SourceFile,
  ) {
    this.sets = sets.toSorted((a, b) => a.firstgid - b.firstgid);
  }

  stamp(gid: number): Stamp {
    const id = gid & ID_BITS;
    if (!this.stamps.has(id)) {
      const set = this.sets.findLast(({ firstgid }) => firstgid <= id);
      if (!set) throw new Refusal(`It uses tile ${id}, which is in none of the tilesets.`);
      if (!this.open.has(set))
        this.open.set(set, set.source ? openBeside(this.file, set.source) : [opened(set), this.file]);
      const [source, from] = this.open.get(set)!;
      this.stamps.set(id, stampOf(source, id - set.firstgid, from));
    }
    return this.stamps.get(id)!;
  }

  /** As it lies in a tile layer. */
  tile(gid: number): Tile {
    if (!this.tiles.has(gid)) {
      const { tile, properties } = this.stamp(gid);
      this.tiles.set(gid, { ...tile, ...facingOf(splitLinks(properties).properties, turnOf(gid)) });
    }
    return this.tiles.get(gid)!;
  }
}
