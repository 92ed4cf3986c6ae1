import type { Json, JsonObject } from '../../base/json';
import type { LinkSpec } from '../../core/objects';
import { CARRIED, isInt32 } from '../maps/carried';
import { FIELD_DEF } from './blanks';
import { JSON_MODE, docFor } from './fields';
import { Identifiers, isIdentifier } from './names';

/** A field's definition, and what makes its instances. */
export interface FieldWriter<Value = Json | undefined> {
  readonly def: JsonObject;
  instance(value: Value): JsonObject;
}

export type Reference = Readonly<{ entityIid: string; layerIid: string; levelIid: string; worldIid: string }>;

interface Kind {
  readonly __type: string;
  readonly type: string;
  /** The name of its values inside LDtk. */
  readonly id: string;
  readonly isJson?: boolean;
}

const AS_JSON: Kind = { __type: 'Multilines', type: 'F_Text', id: 'V_String', isJson: true };

/** LDtk takes a backslash before an "n" for a line break, however it is escaped, so JSON is spelled without one. */
function jsonText(value: Json): string {
  return JSON.stringify(value).replace(/\\[\\n]/g, (pair) => (pair === '\\n' ? '\\u000a' : '\\u005c'));
}

/** LDtk's editor keeps its own copy of a text with one more round of escapes. */
function escaped(value: Json): Json {
  return typeof value === 'string' ? value.replaceAll('\\', '\\\\').replaceAll('\n', '\\n') : value;
}

/** The first that fits every value is taken. LDtk saves three decimals of a number. */
const KINDS: readonly (Kind & { fits(value: Json): boolean })[] = [
  {
    __type: 'String',
    type: 'F_String',
    id: 'V_String',
    fits: (value) => typeof value === 'string' && !/[\r\n\\]/.test(value),
  },
  {
    __type: 'Multilines',
    type: 'F_Text',
    id: 'V_String',
    fits: (value) => typeof value === 'string' && !/[\r\\]/.test(value),
  },
  { __type: 'Bool', type: 'F_Bool', id: 'V_Bool', fits: (value) => typeof value === 'boolean' },
  { __type: 'Int', type: 'F_Int', id: 'V_Int', fits: isInt32 },
  {
    __type: 'Float',
    type: 'F_Float',
    id: 'V_Float',
    fits: (value) => typeof value === 'number' && Math.abs(value) < 1e6 && Number(value.toFixed(3)) === value,
  },
];

export interface Setting {
  readonly key: string;
  /** Those that it must be able to hold. */
  readonly values: readonly Json[];
  /** What a new entity or level starts with. */
  readonly usual?: Json;
  readonly options?: readonly string[];
  /** A picture for each option, which its entity then shows. */
  readonly pictures?: readonly JsonObject[];
  readonly min?: number;
  readonly max?: number;
}

/** The numbers and the enums of one project. */
export class Registry {
  readonly enums: JsonObject[] = [];
  private readonly names = new Identifiers();
  private count = 0;

  uid(): number {
    return ++this.count;
  }

  choice(name: string, options: readonly string[], pictures?: readonly JsonObject[]): Kind {
    const [identifier, uid] = [this.names.near(name, 'Choice'), this.uid()];
    const values = options.map((id, i) => ({ id, tileRect: pictures?.[i] ?? null, color: 0xaab4c5 }));
    this.enums.push({ identifier, uid, values, iconTilesetUid: pictures?.[0].tilesetUid ?? null, tags: [] });
    return { __type: `LocalEnum.${identifier}`, type: `F_Enum(${uid})`, id: 'V_String' };
  }
}

function instanceOf(
  { identifier, __type, uid }: JsonObject,
  value: Json,
  inside: readonly Json[],
): JsonObject {
  return {
    __identifier: identifier,
    __type,
    __value: value,
    __tile: null,
    defUid: uid,
    realEditorValues: inside,
  };
}

/** Defines the fields of levels, or of one entity. */
export class FieldSet {
  readonly defs: JsonObject[] = [];
  private readonly names = new Identifiers();

  constructor(
    private readonly registry: Registry,
    private readonly owner: string,
  ) {}

  value({ key, values, usual, options, pictures, min, max }: Setting): FieldWriter {
    const kind: Kind = options?.every(isIdentifier)
      ? this.registry.choice(`${this.owner} ${key}`, options, pictures)
      : (KINDS.find((one) => values.every((value) => one.fits(value))) ?? AS_JSON);
    const { __type, type, id, isJson } = kind;
    const spelled = (value: Json): Json => (isJson ? jsonText(value) : value);
    const inside = (value: Json): Json => ({ id, params: [value] });
    const def = this.define(key, {
      ...{ __type, type, min: min ?? null, max: max ?? null },
      defaultOverride: usual === undefined ? null : inside(spelled(usual)),
      ...{ canBeNull: __type !== 'Bool' && usual === undefined, textLanguageMode: isJson ? JSON_MODE : null },
      ...(pictures && { editorDisplayMode: 'EntityTile', editorAlwaysShow: true }),
    });
    const unset = usual === undefined ? (__type === 'Bool' ? false : null) : spelled(usual);
    return {
      def,
      instance: (value) =>
        value === undefined
          ? instanceOf(def, unset, [null])
          : instanceOf(def, spelled(value), [inside(escaped(spelled(value)))]),
    };
  }

  carried(): FieldWriter {
    return this.value({ key: CARRIED, values: [{}] });
  }

  link(key: string, { many, mutual }: LinkSpec): FieldWriter<readonly Reference[]> {
    const def = this.define(key, {
      ...{ __type: many ? 'Array<EntityRef>' : 'EntityRef', type: 'F_EntityRef', isArray: many },
      ...{ symmetricalRef: mutual, editorDisplayMode: 'RefLinkBetweenCenters' },
    });
    return {
      def,
      instance: (ends) =>
        instanceOf(
          def,
          many ? ends : (ends[0] ?? null),
          ends.map(({ entityIid }) => ({ id: 'V_String', params: [entityIid] })),
        ),
    };
  }

  private define(key: string, parts: JsonObject): JsonObject {
    const def = {
      identifier: this.names.near(key, 'field'),
      doc: docFor(key),
      uid: this.registry.uid(),
      ...FIELD_DEF,
      ...parts,
    };
    this.defs.push(def);
    return def;
  }
}
