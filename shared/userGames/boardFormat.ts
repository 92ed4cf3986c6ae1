import { isList, isObject, type JsonObject, type JsonPath } from '../base/json';
import { mapValues } from '../base/records';
import { capitalise, listWords, plural } from '../base/text';
import { describeIssues, describePath, describeValue, integer, oneOf, z } from '../base/validation';
import type { Cell, Finding } from '../core/finding';
import { EMPTY, type PaletteEntry } from '../core/grid';
import {
  OBJECTS,
  allowsExtent,
  cellsOf,
  extentOf,
  isOnGrid,
  objectName,
  readEntries,
  sizeFacing,
  type Direction,
  type PlacedObject,
} from '../core/objects';
import { STACKS, STACK_LIMIT, capacityOf, readStacks, stackName, type StackSpec } from '../core/stacks';
import { LARGEST_SIDE, type ObjectDescription } from './descriptionSchema';
import { settingsShape } from './settings';

type Types = Readonly<Record<string, ObjectDescription>>;

export const MOST_OBJECTS = 2000;
/** A level with hundreds of faults of one sort shows the first few. */
const MOST_FINDINGS = 12;
const ONE_LINE = { oneLine: true };

export function invalid(message: string, place: Finding['place']): Finding {
  return { code: 'invalid', severity: 'error', title: 'The level is not valid', message, place };
}

function entrySchema(name: string, type: ObjectDescription): z.ZodObject {
  const id = z.string({ error: 'an id in quotes' }).min(1);
  const targets = z.union([z.array(id), id], { error: 'a list of ids in quotes' }).meta(ONE_LINE);
  const group = (shape: z.ZodRawShape): z.ZodType => z.object(shape).meta(ONE_LINE).optional();
  const whole = z.int({ error: 'a whole number' });
  return z
    .object({
      id: id.optional().describe('What links call it.'),
      type: z.literal(name).describe(type.description ?? type.label),
      x: whole.describe('The column of its top left cell, from 0.'),
      y: whole.describe('The row of its top left cell, from 0.'),
      width: integer(1, LARGEST_SIDE).optional(),
      height: integer(1, LARGEST_SIDE).optional(),
      direction: oneOf(type.directions as [Direction, ...Direction[]]).optional(),
      properties: group(settingsShape(type.properties)),
      links: group(mapValues(type.links, ({ label }) => targets.optional().describe(label))),
    })
    .meta(ONE_LINE);
}

/** How the objects of one game's levels are written, and what may be wrong with them. */
export class ObjectFormat {
  readonly schema: z.ZodType;
  private readonly entries: ReadonlyMap<unknown, z.ZodObject>;

  constructor(private readonly types: Types) {
    const painted = Object.entries(types).filter(([, { paint }]) => paint);
    this.entries = new Map(painted.map(([name, type]) => [name, entrySchema(name, type)]));
    this.schema = z
      .array(z.union([...this.entries.values()]))
      .max(MOST_OBJECTS)
      .optional();
  }

  findings(document: JsonObject, width: number, height: number): Finding[] {
    const misspelt = [...this.spellingFindings(document)];
    if (misspelt.length > 0) return misspelt.slice(0, MOST_FINDINGS);
    const objects = readEntries(this.types, document) as PlacedObject[];
    const misplaced = [...this.placeFindings(objects, width, height)];
    return [misplaced, [...this.linkFindings(objects)]].flatMap((some) => some.slice(0, MOST_FINDINGS));
  }

  private *spellingFindings(document: JsonObject): Generator<Finding, void, void> {
    const { [OBJECTS]: entries = [] } = document;
    const wrong = (path: JsonPath, value: unknown, allowed: string): Finding =>
      invalid(`${describePath(path)} is ${describeValue(value)}; it must be ${allowed}.`, { fields: [path] });
    if (!isList(entries) || entries.length > MOST_OBJECTS)
      return yield wrong([OBJECTS], entries, `a list of at most ${MOST_OBJECTS} objects`);
    const ids = new Map<unknown, number>();
    for (const [i, entry] of entries.entries()) {
      if (!isObject(entry)) {
        yield wrong([OBJECTS, i], entry, 'a group such as { "type": …, "x": 0, "y": 0 }');
        continue;
      }
      const schema = this.entries.get(entry.type);
      if (!schema) {
        const finding = wrong(
          [OBJECTS, i, 'type'],
          entry.type,
          listWords([...this.entries.keys()] as string[], 'or'),
        );
        yield { ...finding, code: 'unknown-object', title: 'An object’s type is not known' };
        continue;
      }
      const issues = (schema.safeParse(entry).error?.issues ?? []).map((issue) => ({
        ...issue,
        path: [OBJECTS, i, ...issue.path],
      }));
      for (const { message, path } of describeIssues(document, issues))
        yield invalid(message, { fields: [path] });
      if (ids.has(entry.id))
        yield wrong([OBJECTS, i, 'id'], entry.id, `unlike that of entry ${ids.get(entry.id)! + 1}`);
      else if (entry.id !== undefined) ids.set(entry.id, i);
    }
  }

  private *placeFindings(
    objects: readonly PlacedObject[],
    width: number,
    height: number,
  ): Generator<Finding> {
    const owners = new Map<number, PlacedObject>();
    for (const [i, object] of objects.entries()) {
      const type = this.types[object.type];
      const name = capitalise(objectName(this.types, object));
      const place = (): Finding['place'] => ({
        cells: cellsOf(object).filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height),
        fields: [[OBJECTS, i]],
      });
      if (!allowsExtent(type, extentOf(object))) {
        const [least, most] = [type.size, type.maxSize].map((extent) => sizeFacing(extent, object.direction));
        const range = (side: 'width' | 'height'): string =>
          least[side] === most[side] ? `${least[side]}` : `${least[side]} to ${most[side]}`;
        const message = `${name} is ${object.width} wide and ${object.height} high; facing ${object.direction}, it must be ${range('width')} wide and ${range('height')} high.`;
        yield invalid(message, place());
      } else if (!isOnGrid(object, width, height)) {
        yield {
          ...{ code: 'object-off-grid', severity: 'error', title: 'An object is off the grid' },
          message: `${name} does not fit on the grid, which is ${width} wide and ${height} high.`,
          fix: 'Move it, or make the grid larger.',
          place: place(),
        };
      } else if (!type.flat) {
        const cells = cellsOf(object);
        const shared = cells.filter(([x, y]) => owners.has(y * width + x));
        if (shared.length > 0) {
          const [x, y] = shared[0];
          yield {
            ...{ code: 'object-overlap', severity: 'error', title: 'Two objects overlap' },
            message: `${name} overlaps ${objectName(this.types, owners.get(y * width + x)!)}.`,
            fix: 'Move or remove one of them.',
            place: { cells: shared, fields: [[OBJECTS, i]] },
          };
        }
        for (const [x, y] of cells) owners.set(y * width + x, object);
      }
    }
  }

  private *linkFindings(objects: readonly PlacedObject[]): Generator<Finding> {
    const byId = new Map(objects.map((object) => [object.id, object]));
    for (const [i, object] of objects.entries()) {
      for (const [link, { label, to, many, required }] of Object.entries(this.types[object.type].links)) {
        const targets = object.links[link];
        const wanted = listWords(
          to.map((type) => this.types[type].label.toLowerCase()),
          'or',
        );
        const fault = (code: string, title: string, what: string, fix: string): Finding => ({
          ...{ code, severity: 'error', title, fix },
          message: `“${label}” of ${objectName(this.types, object)} ${what}.`,
          place: { cells: cellsOf(object), fields: [[OBJECTS, i]] },
        });
        const relink = `Link it to the ${wanted} that you mean.`;
        if (required && targets.length === 0)
          yield fault('missing-link', 'A link is missing', `leads to no ${wanted}`, relink);
        if (!many && targets.length > 1) {
          const what = `leads to ${plural(targets.length, 'object')}; it takes only one`;
          yield fault('wrong-link', 'An object has too many links', what, 'Remove the others.');
        }
        for (const id of targets) {
          const target = byId.get(id);
          if (!target) {
            const what = `leads to ${describeValue(id)}, which is the id of no object`;
            yield fault('dangling-link', 'A link leads nowhere', what, relink);
          } else if (target === object || !to.includes(target.type)) {
            const what = `leads to ${target === object ? 'itself' : objectName(this.types, target)}`;
            yield fault('wrong-link', 'A link leads to the wrong object', what, relink);
          }
        }
      }
    }
  }
}

function lettersOf(palette: readonly PaletteEntry[]): string[] {
  return palette.map(({ letter }) => letter);
}

export function stacksSchema({ palette, count, label }: StackSpec): z.ZodType {
  const letters = lettersOf(palette).join('');
  const stack = z.string().regex(new RegExp(`^[${letters.replace(/[\\\]^-]/g, '\\$&')}]*\\.*$`));
  return z
    .array(stack)
    .min(count.min)
    .max(count.max)
    .meta({ gridLetters: EMPTY + letters, description: `${label}, each with its bottom piece first.` });
}

export function stackFindings(spec: StackSpec, document: JsonObject): Finding[] {
  const written = document[STACKS];
  const { min, max } = spec.count;
  if (!isList(written) || written.length < min || written.length > max) {
    const count = min === max ? max : `${min} to ${max}`;
    const message = `"${STACKS}" is ${describeValue(written)}; it must be a list of ${count} pieces of text, one for each stack.`;
    return [invalid(message, { fields: [[STACKS]] })];
  }
  const letters = lettersOf(spec.palette);
  const capacity = capacityOf(spec, document) ?? STACK_LIMIT;
  const findings = readStacks(document).flatMap((stack, i) => {
    const fault = (what: string, place: number): Finding[] => [
      invalid(`${capitalise(stackName(i))} ${what}.`, { cells: [[i, place] as Cell], fields: [[STACKS, i]] }),
    ];
    if (typeof written[i] !== 'string')
      return fault(`is ${describeValue(written[i])}; it must be text in quotes`, 0);
    const pieces = [...stack];
    const wrong = pieces.findIndex((letter) => !letters.includes(letter));
    if (pieces[wrong] === EMPTY) return fault('has a gap under a piece; its bottom piece comes first', wrong);
    if (wrong >= 0)
      return fault(`has ${describeValue(pieces[wrong])}; a piece must be ${listWords(letters, 'or')}`, wrong);
    return stack.length > capacity
      ? fault(`has ${plural(stack.length, 'piece')}; it holds ${capacity}`, capacity)
      : [];
  });
  return findings.slice(0, MOST_FINDINGS);
}
