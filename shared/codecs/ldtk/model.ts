import { isList, type Json } from '../../base/json';
import { oneOf, z } from '../../base/validation';
import { anyWhole, decimal, flag, text, whole } from '../maps/validate';

// What is read of a project, from version 0.6 on. A field that some of those versions lack is optional.

const list = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).default([]);
const pair = z.tuple([decimal, decimal], { error: 'two numbers' });
const rect = z.object({ tilesetUid: anyWhole, x: anyWhole, y: anyWhole, w: anyWhole, h: anyWhole });
export type Rect = z.output<typeof rect>;
/** LDtk leaves half of a rectangle behind when its tileset is deleted. */
const shownBy = rect.nullish().catch(null);

const fieldDef = z.object({
  uid: anyWhole,
  doc: text.nullish(),
  textLanguageMode: text.nullish(),
  defaultOverride: z.custom<Json>().optional(),
});
export type FieldDef = z.output<typeof fieldDef>;

const field = z.object({
  __identifier: text,
  __type: text,
  __value: z.custom<Json>().optional(),
  defUid: anyWhole.optional(),
  realEditorValues: list(z.unknown()),
});
export type Field = z.output<typeof field>;

const entity = z.object({
  __identifier: text,
  __pivot: pair.optional(),
  ...{ iid: text.optional(), defUid: anyWhole.optional() },
  ...{ px: pair, width: whole(0).optional(), height: whole(0).optional() },
  fieldInstances: list(field),
});
export type Entity = z.output<typeof entity>;

const layer = z.object({
  __identifier: text,
  __type: oneOf(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  ...{ __cWid: whole(0), __cHei: whole(0), __gridSize: whole(1) },
  ...{ __pxTotalOffsetX: decimal.default(0), __pxTotalOffsetY: decimal.default(0) },
  __tilesetDefUid: anyWhole.nullish(),
  ...{ layerDefUid: anyWhole, visible: flag.default(true) },
  // Its values are checked as they are read, which is faster and can name the cell.
  intGridCsv: z.custom<readonly Json[]>(isList, { error: 'a list of numbers' }).optional(),
  intGrid: z.array(z.object({ coordId: whole(0), v: anyWhole })).nullish(),
  gridTiles: list(z.object({ px: pair, src: pair, f: whole(0, 3).default(0) })),
  autoLayerTiles: z.custom<readonly Json[]>(isList, { error: 'a list in [ ]' }).default([]),
  entityInstances: list(entity),
});
export type Layer = z.output<typeof layer>;

export const levelSchema = z.object({
  identifier: text,
  ...{ pxWid: whole(1), pxHei: whole(1) },
  ...{ externalRelPath: text.nullish(), bgRelPath: text.nullish() },
  fieldInstances: list(field),
  layerInstances: z.array(layer).nullish(),
});
export type Level = z.output<typeof levelSchema>;

const intGridValue = z.object({
  ...{ value: anyWhole.optional(), identifier: text.nullish() },
  ...{ color: text.optional(), tile: shownBy },
});

const entityDef = z.object({
  ...{ uid: anyWhole, color: text.optional(), tileRect: shownBy },
  ...{ width: whole(0), height: whole(0), pivotX: decimal, pivotY: decimal },
  fieldDefs: list(fieldDef),
});
export type EntityDef = z.output<typeof entityDef>;

const tileset = z.object({
  ...{ uid: anyWhole, identifier: text, relPath: text.nullish() },
  ...{ pxWid: whole(0), tileGridSize: whole(1), spacing: whole(0).default(0), padding: whole(0).default(0) },
  enumTags: list(z.object({ enumValueId: text, tileIds: list(anyWhole) })),
  customData: list(z.object({ tileId: anyWhole, data: text })),
});
export type Tileset = z.output<typeof tileset>;

export const projectSchema = z.object({
  defs: z.object({
    layers: list(
      z.object({ uid: anyWhole, intGridValues: list(intGridValue), tilesetDefUid: anyWhole.nullish() }),
    ),
    entities: list(entityDef),
    tilesets: list(tileset),
    levelFields: list(fieldDef),
  }),
  defaultGridSize: whole(1).default(16),
  levels: list(levelSchema),
  worlds: list(z.object({ identifier: text, levels: list(levelSchema) })),
});
export type Project = z.output<typeof projectSchema>;
