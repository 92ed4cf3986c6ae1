import { XmlElement, XmlError, parseXml } from '@rgrove/parse-xml';
import type { Json, JsonObject } from '../../base/json';
import { MAX_DEPTH } from '../../level/parseJson';
import { Refusal } from '../codec';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ...['objectgroup', 'imagelayer', 'group'].map((name) => [name, name] as const),
]);
const SHAPES = ['point', 'polygon', 'polyline', 'text'];
const TOO_DEEP = `Its elements are nested too deep; at most ${MAX_DEPTH} levels are allowed.`;

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function childOf(parent: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}

function refuseIfDeep(element: XmlElement, depth: number): void {
  if (depth > MAX_DEPTH) throw new Refusal(TOO_DEEP);
  for (const child of childrenOf(element)) refuseIfDeep(child, depth + 1);
}

function property(element: XmlElement): JsonObject {
  const { type, value = element.text } = element.attributes;
  const inner = type === 'list' ? childrenOf(element, 'item').map(property) : undefined;
  const members = type === 'class' ? propertiesOf(element) : undefined;
  return { ...element.attributes, value: inner ?? members ?? value };
}

function propertiesOf(element: XmlElement): JsonObject[] {
  return childrenOf(element, 'properties').flatMap((group) => childrenOf(group, 'property').map(property));
}

function common(element: XmlElement): JsonObject {
  return { ...element.attributes, properties: propertiesOf(element) };
}

function pictured(element: XmlElement): JsonObject {
  const image = childOf(element, 'image')?.attributes;
  return { ...common(element), image: image?.source, imagewidth: image?.width, imageheight: image?.height };
}

function tileset(element: XmlElement): JsonObject {
  return { ...pictured(element), tiles: childrenOf(element, 'tile').map(pictured) };
}

function object(element: XmlElement): JsonObject {
  return {
    ...common(element),
    ...Object.fromEntries(SHAPES.map((shape) => [shape, childOf(element, shape) && true])),
  };
}

function cells(element: XmlElement, encoding: string | undefined): Json {
  return encoding ? element.text : childrenOf(element, 'tile').map(({ attributes }) => attributes.gid ?? 0);
}

function layersOf(parent: XmlElement): JsonObject[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((element) => {
      const [data, ...more] = childrenOf(element, 'data');
      if (more.length > 0) throw new Refusal('A layer has two <data> elements; it may have one.');
      const { encoding, compression } = data?.attributes ?? {};
      const chunks = childrenOf(data, 'chunk').map((one) => ({
        ...one.attributes,
        data: cells(one, encoding),
      }));
      return {
        ...common(element),
        ...{ type: LAYER_TYPES.get(element.name), encoding, compression },
        ...(chunks.length > 0 ? { chunks } : { data: data && cells(data, encoding) }),
        objects: childrenOf(element, 'object').map(object),
        layers: layersOf(element),
      };
    });
}

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text.trimStart()).root!;
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal(TOO_DEEP);
    if (!(error instanceof XmlError)) throw error;
    const skipped = text.slice(0, text.length - text.trimStart().length).split('\n').length - 1;
    const cause = error.message.split(' (line ')[0].slice(0, 120);
    throw new Refusal(`Line ${error.line + skipped}, column ${error.column} is not valid XML: ${cause}.`);
  }
}

/** A map, tileset or template, laid out as Tiled's JSON is. Its numbers are still text. */
export function fromXml(text: string): JsonObject {
  const root = rootOf(text);
  refuseIfDeep(root, 1);
  const tilesets = childrenOf(root, 'tileset').map(tileset);
  if (root.name === 'tileset') return { ...tileset(root), type: root.name };
  if (root.name === 'template')
    return { type: root.name, tileset: tilesets[0], object: childrenOf(root, 'object').map(object)[0] };
  return { ...common(root), type: root.name, tilesets, layers: layersOf(root) };
}
