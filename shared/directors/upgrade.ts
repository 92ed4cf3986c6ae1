import { applyEdits, parseTree, type Edit, type Node } from 'jsonc-parser';
import { isObject, type Json, type JsonObject } from '../base/json';
import { matchWord } from '../level/normalise';
import { DIRECTOR_FORMAT, ORDERED, type Ordered } from './schema';

/** The field that an entry written as a bare value stands for. */
const BARE: Readonly<Record<Ordered, string>> = { inputs: 'values', steps: 'value', outputs: 'value' };
/** Where a designer's own `name` field of an entry goes, since that key is needed for the entry's name. */
const OWN_NAME = 'ownName';

/** Whether it has a group in format 1's form, whose order a tool that sorts keys would change. */
export function leansOnKeyOrder(document: JsonObject): boolean {
  return Object.entries(document).some(([key, value]) => groupOf(key) && isObject(value));
}

/** Format 1 to 2: inputs, steps and outputs become lists, in the order of their keys. All else is kept. */
export function upgraded(document: JsonObject): JsonObject {
  const fields = Object.entries(document).map(([key, value]): [string, Json | undefined] => {
    const group = groupOf(key);
    if (isFormat(key) && Number(value) === 1) return [key, DIRECTOR_FORMAT];
    if (!group || !isObject(value)) return [key, value];
    return [key, Object.entries(value).map(([name, entry]) => listed(group, name, entry))];
  });
  if (!Object.keys(document).some(isFormat)) fields.unshift(['format', DIRECTOR_FORMAT]);
  return Object.fromEntries(fields);
}

function listed(group: Ordered, name: string, entry: Json | undefined): JsonObject {
  if (!isObject(entry)) return { name, [BARE[group]]: entry };
  const own = Object.entries(entry).map(([key, value]) => [key === 'name' ? OWN_NAME : key, value] as const);
  return { name, ...Object.fromEntries(own) };
}

/** Turns the groups of a file's text into lists where they stand, so that a save keeps the comments in them. */
export function withGroupsListed(text: string): string {
  const edits = propertiesOf(parseTree(text, [], { allowTrailingComma: true })).flatMap(([key, value]) => {
    const group = groupOf(key.value as string);
    if (!group || value.type !== 'object') return [];
    return [
      { offset: value.offset, length: 1, content: '[' },
      ...propertiesOf(value).flatMap(([name, entry]) => entryEdits(text, group, name, entry)),
      { offset: value.offset + value.length - 1, length: 1, content: ']' },
    ];
  });
  return applyEdits(text, edits);
}

function entryEdits(text: string, group: Ordered, name: Node, entry: Node): Edit[] {
  const named = `"name": ${text.slice(name.offset, name.offset + name.length)}`;
  const { offset, length } = entry;
  if (entry.type !== 'object') {
    return [
      { offset: name.offset, length: name.length, content: `{ ${named}, "${BARE[group]}"` },
      { offset: offset + length, length: 0, content: ' }' },
    ];
  }
  const fields = propertiesOf(entry);
  const afterColon = name.parent!.colonOffset! + 1;
  const comments = text.slice(name.offset + name.length, afterColon - 1) + text.slice(afterColon, offset);
  // The name is laid out like the entry's first field.
  const gap = /(\r?\n[ \t]*| ?)$/.exec(text.slice(offset, fields.at(0)?.[0].offset ?? offset))![0];
  const opening = fields.length > 0 ? `{${gap}${named},` : `{ ${named} `;
  return [
    { offset: name.offset, length: offset + 1 - name.offset, content: comments.trimStart() + opening },
    ...fields
      .filter(([key]) => key.value === 'name')
      .map(([key]) => ({ offset: key.offset, length: key.length, content: `"${OWN_NAME}"` })),
  ];
}

function propertiesOf(node: Node | undefined): (readonly Node[])[] {
  const properties = node?.type === 'object' ? node.children! : [];
  return properties.map(({ children }) => children!).filter((parts) => parts.length === 2);
}

function groupOf(key: string): Ordered | undefined {
  return matchWord(key, ORDERED) as Ordered | undefined;
}

function isFormat(key: string): boolean {
  return matchWord(key, ['format']) !== undefined;
}
