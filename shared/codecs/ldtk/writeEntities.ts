import type { Json, JsonObject } from '../../base/json';
import { sizeFacing, type ObjectSpec, type PlacedObject, type ValueSpec } from '../../core/objects';
import { CELL, placeOf } from '../maps/sheet';
import { facingKey, type Swatch } from '../maps/swatches';
import { ENTITY_DEF } from './blanks';
import { FieldSet, type Reference, type Registry, type Setting } from './writeFields';

export function rectOf(swatch: Swatch, tilesetUid: number): JsonObject {
  return { tilesetUid, ...placeOf(swatch), w: CELL, h: CELL };
}

/** `values` are those that the levels have. Its step shows whether a designer may type fractions. */
export function settingOf(key: string, spec: ValueSpec, values: readonly Json[]): Setting {
  const { default: usual, step = 1, options, min, max } = spec;
  return { key, options, min, max, values: [usual, ...(typeof usual === 'number' ? [step] : []), ...values] };
}

/** In pixels. A type that may lie across or upright must be resizable, even if its length is fixed. */
function sizesOf({ size, maxSize, directions }: ObjectSpec): JsonObject {
  const usual = sizeFacing(size, directions[0]);
  const all = directions.flatMap((way) => [sizeFacing(size, way), sizeFacing(maxSize, way)]);
  const [widths, heights] = [all.map(({ width }) => width * CELL), all.map(({ height }) => height * CELL)];
  return {
    ...{ width: usual.width * CELL, height: usual.height * CELL },
    ...{ resizableX: new Set(widths).size > 1, minWidth: Math.min(...widths), maxWidth: Math.max(...widths) },
    ...{
      resizableY: new Set(heights).size > 1,
      minHeight: Math.min(...heights),
      maxHeight: Math.max(...heights),
    },
  };
}

export interface EntityWriter {
  readonly def: JsonObject;
  instance(object: PlacedObject, carried: JsonObject, refer: (id: string) => Reference): JsonObject;
}

/** `swatches` has one for each way that the type may face, and `objects` are all of that type in the project. */
export function entityWriter(
  identifier: string,
  swatches: readonly Swatch[],
  objects: readonly PlacedObject[],
  registry: Registry,
  tilesetUid: number,
): EntityWriter {
  const { color, direction: usual } = swatches[0];
  const spec = swatches[0].spec!;
  const pictures = swatches.map((swatch) => rectOf(swatch, tilesetUid));
  const fields = new FieldSet(registry, identifier);
  const facing =
    usual && fields.value({ key: facingKey(spec), values: [], options: spec.directions, usual, pictures });
  const properties = Object.entries(spec.properties).map(([key, one]) => {
    const setting = settingOf(
      key,
      one,
      objects.map((object) => object.properties[key]),
    );
    return [key, fields.value({ ...setting, usual: one.default })] as const;
  });
  const links = Object.entries(spec.links).map(([key, link]) => [key, fields.link(key, link)] as const);
  const carrier = fields.carried();
  const uid = registry.uid();
  return {
    def: {
      ...{ identifier, uid, doc: spec.description ?? null, ...ENTITY_DEF, ...sizesOf(spec), color },
      ...{ tilesetId: tilesetUid, tileRect: pictures[0], fieldDefs: fields.defs },
    },
    instance: (object, carried, refer) => ({
      ...{
        __identifier: identifier,
        __grid: [object.x, object.y],
        __pivot: [0, 0],
        __tags: [],
        __smartColor: color,
      },
      __tile: pictures[usual ? spec.directions.indexOf(object.direction) : 0],
      ...{ iid: refer(object.id).entityIid, defUid: uid, px: [object.x * CELL, object.y * CELL] },
      ...{ width: object.width * CELL, height: object.height * CELL },
      fieldInstances: [
        ...(facing ? [facing.instance(object.direction)] : []),
        ...properties.map(([key, field]) => field.instance(object.properties[key])),
        ...links.map(([key, field]) => field.instance(object.links[key].map(refer))),
        carrier.instance(carried),
      ],
    }),
  };
}
