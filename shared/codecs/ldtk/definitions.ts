import { Refusal, type SourceFile, type Tile, type TilePicture } from '../codec';
import { facingOf, type Pair } from '../maps/geometry';
import { stemOf } from '../sourceFile';
import type { Entity, EntityDef, FieldDef, Layer, Project, Rect, Tileset } from './model';

type Sheet = Readonly<{ set: Tileset; names: ReadonlyMap<number, readonly string[]> }>;
type LayerDef = Project['defs']['layers'][number];

function byUid<Def extends { uid: number }>(defs: readonly Def[]): Map<number | null | undefined, Def> {
  return new Map(defs.map((def) => [def.uid, def]));
}

/** An identifier cannot have a space, so "Double_clay" also means "Double clay". */
function spellings(identifier: string): string[] {
  return [...new Set([identifier, identifier.replaceAll('_', ' ')])];
}

function sheetOf(set: Tileset): Sheet {
  const names = new Map<number, string[]>();
  const add = (id: number, more: readonly string[]): void =>
    void (names.get(id) ?? names.set(id, []).get(id)!).push(...more);
  for (const { enumValueId, tileIds } of set.enumTags)
    for (const id of tileIds) add(id, spellings(enumValueId));
  for (const { tileId, data } of set.customData) if (data.trim() !== '') add(tileId, [data.trim()]);
  return { set, names };
}

function idAt({ pxWid, tileGridSize, spacing, padding }: Tileset, x: number, y: number): number {
  const step = tileGridSize + spacing;
  const columns = Math.ceil((pxWid - 2 * padding) / step);
  return Math.floor((y - padding) / step) * columns + Math.floor((x - padding) / step);
}

/** What a project says of its values, tiles, entities and fields. */
export class Definitions {
  readonly fields: ReadonlyMap<number | null | undefined, FieldDef>;
  readonly entities: ReadonlyMap<number | null | undefined, EntityDef>;
  private readonly layers: ReadonlyMap<number | null | undefined, LayerDef>;
  private readonly sheets: ReadonlyMap<number | null | undefined, Sheet>;
  private readonly kinds = new Map<string, Tile>();

  constructor(
    { layers, entities, tilesets, levelFields }: Project['defs'],
    private readonly file: SourceFile,
  ) {
    this.fields = byUid([...levelFields, ...entities.flatMap(({ fieldDefs }) => fieldDefs)]);
    this.entities = byUid(entities);
    this.layers = byUid(layers);
    this.sheets = new Map(tilesets.map((set) => [set.uid, sheetOf(set)]));
  }

  value({ layerDefUid, __identifier: layer }: Layer, value: number): Tile {
    return this.once(`value ${layerDefUid} ${value}`, () => {
      const def = this.layers
        .get(layerDefUid)
        ?.intGridValues.find((one, i) => (one.value ?? i + 1) === value);
      const unnamed = { key: this.keyOf(layer, value), label: `value ${value} of ${layer}` };
      return this.named(def?.identifier, def?.tile, def?.color, unnamed);
    });
  }

  entity({ __identifier: name, defUid }: Entity): Tile {
    const def = this.entities.get(defUid);
    return this.once(`entity ${defUid} ${name}`, () =>
      this.named(name, def?.tileRect, def?.color, { key: name }),
    );
  }

  /** `flips` has a bit for each axis. */
  tile({ __tilesetDefUid, layerDefUid }: Layer, [x, y]: Pair, flips: number): Tile {
    const tilesetUid = __tilesetDefUid ?? this.layers.get(layerDefUid)?.tilesetDefUid;
    return this.once(`tile ${tilesetUid} ${x} ${y} ${flips}`, () => {
      const set = this.sheets.get(tilesetUid)?.set;
      if (!set) throw new Refusal('It has tiles, but its tileset is not in the project.');
      const rect = { tilesetUid: set.uid, x, y, w: set.tileGridSize, h: set.tileGridSize };
      const id = idAt(set, x, y);
      const names = this.namesAt(rect);
      const label = `tile ${id} of ${set.identifier}`;
      return {
        ...{ key: this.keyOf(set.identifier, id), label, names, picture: this.pictureOf(rect) },
        direction: facingOf({}, { flipX: (flips & 1) !== 0, flipY: (flips & 2) !== 0 }).direction,
      };
    });
  }

  private once(key: string, make: () => Tile): Tile {
    if (!this.kinds.has(key)) this.kinds.set(key, make());
    return this.kinds.get(key)!;
  }

  /** Most projects have a value 1 of a layer "IntGrid", and an answer for one must not serve another. */
  private keyOf(group: string, number: number): string {
    return `${stemOf(this.file.name)}/${group}#${number}`;
  }

  /** It also goes by the names of the tile that shows it. */
  private named(
    identifier: string | null | undefined,
    rect: Rect | null | undefined,
    color: string | undefined,
    unnamed: Tile,
  ): Tile {
    return {
      ...(identifier ? { key: identifier } : unnamed),
      names: [...(identifier ? spellings(identifier) : []), ...(rect ? this.namesAt(rect) : [])],
      picture:
        (rect && this.pictureOf(rect)) ??
        (/^#[\da-f]{6}$/i.test(color ?? '') ? { color: color! } : undefined),
    };
  }

  private namesAt({ tilesetUid, x, y }: Rect): readonly string[] {
    const sheet = this.sheets.get(tilesetUid);
    return sheet?.names.get(idAt(sheet.set, x, y)) ?? [];
  }

  private pictureOf({ tilesetUid, x, y, w, h }: Rect): TilePicture | undefined {
    const image = this.sheets.get(tilesetUid)?.set.relPath;
    return image ? { from: this.file, image, x, y, width: w, height: h } : undefined;
  }
}
