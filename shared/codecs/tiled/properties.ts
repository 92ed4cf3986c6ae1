import { isList, isObject, type Json, type JsonObject } from '../../base/json';
import { describeValue } from '../../base/validation';
import { parseJson } from '../../level/parseJson';
import { Refusal } from '../codec';
import { checked, flag, numberIn, quoted } from '../maps/validate';
import { propertyList, type Property } from './model';

/** Ends the name of a property whose text is JSON, since Tiled has no type that holds any value. */
export const AS_JSON = ' (JSON)';

function itemsOf(value: Json | undefined, name: string): Property[] {
  return isList(value)
    ? checked(
        propertyList,
        value.map((item) => (isObject(item) ? { ...item, name } : item)),
      )
    : [];
}

function valueOf({ name, type, value }: Property): Json {
  if (type === 'list') return itemsOf(value, name).map(valueOf);
  if (type === 'class') return valuesOf(checked(propertyList, value));
  const isNumber = type === 'int' || type === 'float' || type === 'object';
  if (!isNumber && type !== 'bool') return value ?? '';
  const read = isNumber ? numberIn(value || 0) : flag.safeParse(value || false).data;
  if (isNumber ? Number.isFinite(read) : read !== undefined) return read as Json;
  throw new Refusal(
    `The property ${quoted(name)} is ${describeValue(value)}; it must be ${isNumber ? 'a number' : 'true or false'}.`,
  );
}

/** Of two with one name, the later one counts. */
export function valuesOf(properties: readonly Property[]): JsonObject {
  return Object.fromEntries(
    properties.map((property) => {
      const [name, value] = [property.name, valueOf(property)];
      if (!name.endsWith(AS_JSON) || typeof value !== 'string') return [name, value];
      const parsed = parseJson(value);
      if (parsed.problem !== undefined)
        throw new Refusal(
          `The property ${quoted(name)} is not JSON. ${parsed.problem.replace('The file', 'It')}`,
        );
      return [name.slice(0, -AS_JSON.length), parsed.value];
    }),
  );
}

function targetsOf(property: Property): Property[] | undefined {
  if (property.type === 'object') return [property];
  const items = property.type === 'list' ? itemsOf(property.value, property.name) : [];
  return items.length > 0 && items.every(({ type }) => type === 'object') ? items : undefined;
}

/** A link with several ends is a list, or else `doors`, `doors 2` and so on. */
export function splitLinks(all: readonly Property[]): {
  properties: JsonObject;
  links: Record<string, string[]>;
} {
  const latest = [...new Map(all.map((property) => [property.name, property])).values()];
  const ends = latest.flatMap((property) => {
    const [, link = property.name, place = 1] = /^(.+) (\d+)$/.exec(property.name) ?? [];
    return (targetsOf(property) ?? []).map((end) => ({
      link,
      place: Number(place),
      id: valueOf(end) as number,
    }));
  });
  const links = new Map<string, string[]>();
  for (const { link, id } of ends.sort((a, b) => a.place - b.place)) {
    if (id !== 0) (links.get(link) ?? links.set(link, []).get(link)!).push(String(id));
  }
  return { properties: valuesOf(latest.filter((one) => !targetsOf(one))), links: Object.fromEntries(links) };
}
