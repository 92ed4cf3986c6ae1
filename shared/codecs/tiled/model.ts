import { isList, isObject, type Json, type JsonObject } from '../../base/json';
import { describeValue, z } from '../../base/validation';
import { Refusal, type SourceFile } from '../codec';
import { anyWhole, checked, decimal, flag, jsonIn, text, whole } from '../maps/validate';
import { fromXml } from './xml';

export const LARGEST_GID = 2 ** 32 - 1;

/** Before Tiled 1.2, and in a class's value, JSON has a group where it later has a list. */
function listed(key: string, entry: (value: Json | undefined) => JsonObject) {
  return (group: unknown): unknown =>
    isObject(group)
      ? Object.entries(group).map(([name, value]) => ({ ...entry(value), [key]: name }))
      : group;
}

const property = z.object({ name: text, type: text.optional(), value: z.custom<Json>().optional() });
export const propertyList = z
  .preprocess(
    listed('name', (value) => ({ value })),
    z.array(property),
  )
  .default([]);
export type Property = z.output<typeof property>;

const classed = { type: text.optional(), class: text.optional(), properties: propertyList };
const pictured = {
  image: text.optional(),
  imagewidth: whole(0).optional(),
  imageheight: whole(0).optional(),
};
const reference = { firstgid: whole(1).default(1), source: text.optional() };

const tile = z.object({
  ...{ id: whole(0), ...classed, ...pictured },
  ...{
    x: whole(0).default(0),
    y: whole(0).default(0),
    width: whole(0).optional(),
    height: whole(0).optional(),
  },
});

export const tilesetSchema = z.object({
  ...{ ...reference, ...pictured, name: text.default('') },
  ...{ tilewidth: whole(0).default(0), tileheight: whole(0).default(0), columns: whole(0).optional() },
  ...{ margin: whole(0).default(0), spacing: whole(0).default(0) },
  objectalignment: text.optional(),
  tiles: z
    .preprocess(
      listed('id', (value) => (isObject(value) ? value : {})),
      z.array(tile),
    )
    .default([]),
});
export type Tileset = z.output<typeof tilesetSchema>;

const object = z.object({
  ...{ id: whole(0).optional(), name: text.optional(), ...classed, template: text.optional() },
  ...{ x: decimal.default(0), y: decimal.default(0), width: decimal.optional(), height: decimal.optional() },
  ...{ rotation: decimal.optional(), gid: whole(0, LARGEST_GID).optional(), visible: flag.optional() },
  ...{ polygon: z.unknown().optional(), polyline: z.unknown().optional(), text: z.unknown().optional() },
});
export type MapObject = z.output<typeof object>;

export const templateSchema = z.object({ tileset: tilesetSchema.optional(), object });

// The cells are checked as they are read, which is faster and can name the one at fault.
const data = z.custom<string | readonly Json[]>((value) => typeof value === 'string' || isList(value), {
  error: 'text or a list of tile numbers',
});
const chunk = z.object({ x: anyWhole, y: anyWhole, width: whole(0), height: whole(0), data });
export type Chunk = z.output<typeof chunk>;

const leaf = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group'], {
    error: 'tilelayer, objectgroup, imagelayer or group',
  }),
  ...{ name: text.default(''), visible: flag.default(true), properties: propertyList },
  ...{
    x: anyWhole.default(0),
    y: anyWhole.default(0),
    width: whole(0).optional(),
    height: whole(0).optional(),
  },
  ...{ offsetx: decimal.default(0), offsety: decimal.default(0) },
  ...{ encoding: text.optional(), compression: text.optional() },
  ...{ data: data.optional(), chunks: z.array(chunk).optional() },
  objects: z.array(object).optional(),
});
export interface Layer extends z.output<typeof leaf> {
  readonly layers?: readonly Layer[];
}
const layer: z.ZodType<Layer> = leaf.extend({ layers: z.lazy(() => z.array(layer)).optional() });

export const mapSchema = z.object({
  orientation: text.default('orthogonal'),
  infinite: flag.default(false),
  ...{ width: whole(0), height: whole(0), tilewidth: whole(1), tileheight: whole(1) },
  properties: propertyList,
  tilesets: z.array(tilesetSchema).default([]),
  layers: z.array(layer),
});
export type TiledMap = z.output<typeof mapSchema>;

export function isXml(file: SourceFile): boolean {
  return /^\s*</.test(file.text());
}

/** Tiled reads either syntax under any extension. */
export function readAs<Schema extends z.ZodType>(
  kind: string,
  schema: Schema,
  file: SourceFile,
): z.output<Schema> {
  if (file.text().trim() === '') throw new Refusal('The file is empty.');
  const fields = isXml(file) ? fromXml(file.text()) : jsonIn(file);
  if (fields.type !== undefined && fields.type !== kind)
    throw new Refusal(`It is not a Tiled ${kind}: it says that it is ${describeValue(fields.type)}.`);
  return checked(schema, fields);
}
