import { isList, isObject, valueAt, type Json, type JsonObject } from '../base/json';
import { z } from '../base/validation';

/** A validator as JSON Schema, describing what a file may hold rather than what parsing makes of it. */
export function toJsonSchema(schema: z.ZodType): JsonObject {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as JsonObject;
}

/**
 * What a validator expects at one place in a document. It reads the JSON Schema form, where wrappers
 * are gone, and merges the branches of a union, so callers need not know how a game built its schema.
 */
export class Shape {
  private readonly branches: readonly JsonObject[];
  private knownFields?: ReadonlyMap<string, Shape>;
  private listItem?: Shape;
  private recordValue?: Shape;

  constructor(
    private readonly root: JsonObject,
    nodes: readonly (Json | undefined)[] = [root],
  ) {
    const branches = new Set(nodes.filter(isObject));
    for (const node of branches) {
      const alternatives = [node.anyOf, node.oneOf, node.allOf].flatMap((list) => (isList(list) ? list : []));
      const referred = typeof node.$ref === 'string' ? valueAt(root, node.$ref.split('/').slice(1)) : null;
      for (const other of [...alternatives, referred]) if (isObject(other)) branches.add(other);
    }
    this.branches = [...branches];
  }

  /** The known fields, in file order. Worked out on demand, because a schema may contain itself. */
  get fields(): ReadonlyMap<string, Shape> {
    if (this.knownFields) return this.knownFields;
    const groups = this.all('properties').filter(isObject);
    const shapeFor = (key: string): Shape => this.child(groups.map((group) => valueAt(group, [key])));
    return (this.knownFields = new Map(groups.flatMap(Object.keys).map((key) => [key, shapeFor(key)])));
  }

  get item(): Shape {
    return (this.listItem ??= this.child([...this.all('items'), ...this.all('prefixItems')]));
  }

  /** The keywords allowed here, if the value is one of a fixed set. */
  get words(): string[] {
    return [...this.all('enum'), ...this.all('const')].filter((word) => typeof word === 'string');
  }

  /** No other text is allowed. */
  get isOneOfWords(): boolean {
    return this.branches.every((node) => node.type !== 'string' || 'enum' in node || 'const' in node);
  }

  /** JSON Schema's names for what is allowed here. */
  get types(): Json[] {
    return [...new Set(this.all('type'))];
  }

  /** The bounds that are stated for a number. */
  get limits(): number[] {
    return [...this.all('minimum'), ...this.all('maximum')].filter((limit) => typeof limit === 'number');
  }

  /** Undefined if the branches differ on it. */
  get description(): string | undefined {
    const [first, other] = new Set(this.all('description'));
    return typeof first === 'string' && other === undefined ? first : undefined;
  }

  /** The branches that are objects. A schema that contains itself gives the same ones again. */
  get objects(): JsonObject[] {
    return this.branches.filter((node) => node.type === 'object');
  }

  requires(key: string): boolean {
    return this.objects.every(({ required }) => isList(required) && required.includes(key));
  }

  alwaysAllows(key: string): boolean {
    return this.objects.every(({ properties }) => isObject(properties) && Object.hasOwn(properties, key));
  }

  get gridLetters(): string | undefined {
    return this.all('gridLetters').find((letters) => typeof letters === 'string');
  }

  /** Written on one line, however long that is. */
  get isOneLine(): boolean {
    return this.all('oneLine').includes(true);
  }

  /** A number from 0 to 1, which people also write as a percentage. */
  get isShare(): boolean {
    return this.branches.some((node) => node.type === 'number' && node.minimum === 0 && node.maximum === 1);
  }

  allows(type: 'string' | 'number' | 'integer' | 'boolean'): boolean {
    return this.all('type').includes(type);
  }

  /** An unknown key gets a shape that expects nothing. */
  field(key: string): Shape {
    return this.fields.get(key) ?? (this.recordValue ??= this.child(this.all('additionalProperties')));
  }

  private all(keyword: string): Json[] {
    return this.branches.flatMap((node) => node[keyword] ?? []);
  }

  private child(nodes: readonly (Json | undefined)[]): Shape {
    return nodes.some(isObject) ? new Shape(this.root, nodes) : ANYTHING;
  }
}

/** The shape of a value that no schema describes. */
export const ANYTHING = new Shape({});

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? new Shape(toJsonSchema(schema));
  shapes.set(schema, shape);
  return shape;
}
