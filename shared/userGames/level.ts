import { uniqBy } from 'es-toolkit';
import { isList, isObject, valueAt, type Json, type JsonObject } from '../base/json';
import { mapValues } from '../base/records';
import { describeIssues, z } from '../base/validation';
import type { Finding } from '../core/finding';
import { EMPTY, gridRows, type GridSpec, type PaletteEntry } from '../core/grid';
import { gridProblems } from '../core/gridProblems';
import { OBJECTS, readObjects, type PlacedObject } from '../core/objects';
import type { Params } from '../core/sim';
import { STACKS, capacityOf, readStacks, type StackSpec } from '../core/stacks';
import { ObjectFormat, invalid, stackFindings, stacksSchema } from './boardFormat';
import type { Description, PieceDescription } from './descriptionSchema';
import { listSchema, readList, settingsShape, type FieldValue, type ListItem } from './settings';
import { LEGEND, MAP, gatherLayers, legendOf, spreadLayers, type Legend } from '../core/legend';
import { ENDING, MESSAGES, type Story } from './screen';

/** A level of a user's game, with every default filled in. */
export interface GridLevel {
  /** On a board of stacks: their number, and their capacity or else the height of the tallest. */
  readonly width: number;
  readonly height: number;
  readonly layers: Readonly<Record<string, readonly string[]>>;
  readonly objects: readonly PlacedObject[];
  readonly stacks: readonly string[];
  readonly fields: Readonly<Record<string, FieldValue>>;
  readonly lists: Readonly<Record<string, readonly ListItem[]>>;
  readonly knobs: Params;
  readonly story?: Story;
}

type Palette = Readonly<Record<string, PieceDescription>>;

const USUAL_SIDE = 8;
const USUAL_STACKS = 5;

const lines = z.array(z.string({ error: 'text in quotes' }), { error: 'a list of lines of text' });
const STORY = {
  [MESSAGES]: lines.optional().describe('Shown before the level.'),
  [ENDING]: lines.optional().describe('Shown after the game’s last level.'),
};

function paintable(palette: Palette, all = false): PaletteEntry[] {
  return Object.entries(palette)
    .filter(([, { paint }]) => paint || all)
    .map(([letter, { label, description }]) => ({ letter, label, description }));
}

/** Undefined for a board of stacks. */
export function gridOf({ layers, size, objects, stacks, legend }: Description): GridSpec | undefined {
  if (stacks) return undefined;
  return {
    layers: Object.entries(layers).map(([name, { label, palette }], i) => ({
      field: name,
      label,
      optional: i > 0,
      palette: paintable(palette, legend !== undefined),
    })),
    minSize: size.min,
    maxSize: size.max,
    edges: size.min === size.max ? [] : ['left', 'right', 'top', 'bottom'],
    ...(objects && { objects }),
    ...(legend && { legend }),
  };
}

/** Undefined for a grid. */
export function stacksOf({ stacks, fields }: Description): StackSpec | undefined {
  if (!stacks) return undefined;
  const { label, palette, count, capacity } = stacks;
  return {
    ...{ label, count, palette: paintable(palette) },
    ...(typeof capacity === 'number' && { capacity: { usual: capacity } }),
    ...(typeof capacity === 'string' && {
      capacity: { usual: fields[capacity].default as number, field: capacity },
    }),
  };
}

function gridShape(grid: GridSpec): z.ZodRawShape {
  if (grid.legend) {
    return {
      [LEGEND]: lines.optional().describe('What each character holds, such as "@ = Crate and Target".'),
      [MAP]: lines.describe('The rows, top first, with one character for each cell.'),
    };
  }
  return Object.fromEntries(
    grid.layers.map((layer) => [
      layer.field,
      layer.optional ? gridRows(grid, layer).optional() : gridRows(grid, layer),
    ]),
  );
}

function emptyRows(width: number, height: number): string[] {
  return Array<string>(height).fill(EMPTY.repeat(width));
}

function overlaid(written: Json | undefined, full: Json | undefined): Json | undefined {
  if (isList(full)) return full.map((item, i) => overlaid(isList(written) ? written[i] : undefined, item)!);
  if (!isObject(full) || !isObject(written)) return full;
  return { ...written, ...mapValues(full, (value, key) => overlaid(valueAt(written, [key]), value)) };
}

function within({ min, max }: Readonly<{ min: number; max: number }>, wanted: number): number {
  return Math.max(min, Math.min(max, wanted));
}

/** How the levels of one game are read and written. It needs none of the game's code. */
export class LevelFormat {
  /** A game has one of these two. */
  readonly grid?: GridSpec;
  readonly stacks?: StackSpec;
  readonly schema: z.ZodObject;
  private readonly settings: z.ZodObject;
  private readonly objects?: ObjectFormat;
  private readonly legend?: Legend;

  constructor(private readonly game: Description) {
    const grid = (this.grid = gridOf(game));
    this.stacks = stacksOf(game);
    this.legend = legendOf(grid);
    this.objects = game.objects && new ObjectFormat(game.objects);
    const knobs = z.object(settingsShape(game.knobs), { error: 'a group of knob values in { }' }).optional();
    this.settings = z.object({
      ...settingsShape(game.fields),
      ...mapValues(game.lists, (list) =>
        listSchema(list)
          .optional()
          .describe(list.description ?? list.label),
      ),
      ...(Object.keys(game.knobs).length > 0 && { knobs }),
      ...(game.screen && STORY),
    });
    this.schema = this.settings.extend({
      ...(grid && gridShape(grid)),
      ...(this.objects && { [OBJECTS]: this.objects.schema }),
      ...(this.stacks && { [STACKS]: stacksSchema(this.stacks) }),
    });
  }

  readonly blank = (): JsonObject => {
    const { fields, lists, blank, size, stacks } = this.game;
    const side = within(size, USUAL_SIDE);
    return {
      ...mapValues(fields, (one) => one.default),
      ...mapValues(lists, (list) => readList(list, undefined)),
      ...(stacks
        ? { [STACKS]: Array<string>(within(stacks.count, USUAL_STACKS)).fill('') }
        : gatherLayers(this.grid, { [this.grid!.layers[0].field]: emptyRows(side, side) })),
      ...blank,
    };
  };

  readonly parse = (document: JsonObject): { level?: GridLevel; findings: Finding[] } => {
    const { layers, objects, fields, lists, knobs } = this.game;
    const findings = [
      ...describeIssues(document, this.settings.safeParse(document).error?.issues ?? []).map(
        ({ message, path }) => invalid(message, { fields: [path] }),
      ),
      ...this.boardFindings(document),
    ];
    if (findings.length > 0) return { findings };
    const spread = spreadLayers(this.grid, document);
    const [width, height] = this.sizeOf(spread);
    const level = {
      width,
      height,
      layers: mapValues(
        layers,
        (_, name) => (spread[name] as string[] | undefined) ?? emptyRows(width, height),
      ),
      objects: objects ? readObjects(objects, document) : [],
      stacks: this.stacks ? readStacks(document) : [],
      fields: mapValues(fields, (one, name) => (document[name] as FieldValue | undefined) ?? one.default),
      lists: mapValues(lists, (list, name) => readList(list, document[name])),
      knobs: mapValues(knobs, (one, name) => (document.knobs as Params | undefined)?.[name] ?? one.default),
      ...(this.game.screen && { story: storyOf(document) }),
    };
    return { level, findings };
  };

  private boardFindings(document: JsonObject): Finding[] {
    if (this.stacks) return stackFindings(this.stacks, document);
    const problems = this.legend?.problems(document) ?? gridProblems(this.grid!, document);
    const findings = problems.map(({ message, cells, field }) =>
      invalid(message, cells ? { cells } : { fields: [[field]] }),
    );
    return findings.length > 0
      ? findings
      : (this.objects?.findings(document, ...this.sizeOf(document)) ?? []);
  }

  private sizeOf(document: JsonObject): [width: number, height: number] {
    if (this.stacks) {
      const heights = readStacks(document).map((stack) => stack.length);
      return [heights.length, capacityOf(this.stacks, document) ?? Math.max(1, ...heights)];
    }
    const first = document[this.grid!.layers[0].field] as readonly string[];
    return [first[0].length, first.length];
  }

  readonly playFields = ({ layers, objects, stacks, fields, lists, knobs }: GridLevel): JsonObject => ({
    ...fields,
    ...lists,
    ...(Object.keys(knobs).length > 0 && { knobs }),
    ...gatherLayers(this.grid, layers),
    ...(this.objects && { [OBJECTS]: objects }),
    ...(this.stacks && { [STACKS]: stacks }),
  });

  /** The designer's own keys stay. A level that is not valid is left as it is. */
  readonly spellOut = (document: JsonObject): JsonObject => {
    const { level } = this.parse(document);
    if (!level) return document;
    const { fields, knobs, lists, objects, stacks } = level;
    return overlaid(document, {
      ...fields,
      ...lists,
      ...(Object.keys(knobs).length > 0 && { knobs }),
      ...(this.objects && { [OBJECTS]: objects }),
      ...(this.stacks && { [STACKS]: stacks }),
    }) as JsonObject;
  };

  readonly mechanics = (level: GridLevel): string[] => {
    const { layers, objects = {}, stacks } = this.game;
    const taught = (palette: Palette, isUsed: (key: string) => boolean): string[] =>
      Object.entries(palette)
        .filter(([key, { teach }]) => teach && isUsed(key))
        .map(([, { label }]) => label.toLowerCase());
    const among =
      (rows: readonly string[]) =>
      (letter: string): boolean =>
        rows.some((row) => row.includes(letter));
    return [
      ...Object.entries(layers).flatMap(([name, { palette }]) => taught(palette, among(level.layers[name]))),
      ...taught(objects, (name) => level.objects.some(({ type }) => type === name)),
      ...taught(stacks?.palette ?? {}, among(level.stacks)),
    ];
  };
}

export function storyOf(document: JsonObject): Story {
  const { [MESSAGES]: messages = [], [ENDING]: ending = [] } = document;
  return { messages, ending } as Story;
}

/** What is said after the last of these levels. A copy of the level that holds it does not say it twice. */
export function endingOf(levels: readonly Readonly<{ document: JsonObject }>[]): string[] {
  const endings = levels.map(({ document }) => storyOf(document)[ENDING]);
  return uniqBy(endings, (lines) => lines.join('\n')).flat();
}

/** The heatmap has a figure for each cell of a grid, or one row with a figure for each stack. */
export function heatRows({ stacks, height }: GridLevel): number {
  return stacks.length > 0 ? 1 : height;
}

/** The most moves that an attempt may take. */
export function moveLimitOf({ moveLimit }: Description, level: GridLevel): number {
  return moveLimit === undefined ? Infinity : (level.fields[moveLimit] as number);
}
