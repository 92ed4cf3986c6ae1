import type { Finding } from '../core/finding';
import { EMPTY, gridRows } from '../core/grid';
import { gridProblems } from '../core/gridProblems';
import type { JsonObject } from '../base/json';
import type { Params } from '../core/sim';
import { describeIssues, integer, oneOf, z } from '../base/validation';
import { gridOf, isWhole, type Description, type FieldDescription } from './description';

export type FieldValue = number | boolean | string;

/** A level of a user's game, with every layer, field and knob filled in. */
export interface GridLevel {
  readonly width: number;
  readonly height: number;
  readonly layers: Readonly<Record<string, readonly string[]>>;
  readonly fields: Readonly<Record<string, FieldValue>>;
  readonly knobs: Params;
}

const USUAL_SIDE = 8;

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));
}

function valueSchema(field: FieldDescription): z.ZodType {
  const { default: usual, min = 0, max = 0, options } = field;
  if (typeof usual === 'boolean') return z.boolean({ error: 'true or false' });
  if (options) return oneOf(options as [string, ...string[]]);
  if (typeof usual === 'string') return z.string({ error: 'text in quotes' });
  return isWhole(field)
    ? integer(min, max)
    : z
        .number({ error: `a number from ${min} to ${max}` })
        .min(min)
        .max(max);
}

function settingsShape(settings: Readonly<Record<string, FieldDescription>>): z.ZodRawShape {
  return mapValues(settings, (one) =>
    valueSchema(one)
      .optional()
      .describe(one.description ?? one.label),
  );
}

function emptyRows(width: number, height: number): string[] {
  return Array<string>(height).fill(EMPTY.repeat(width));
}

function invalid(message: string, place: Finding['place']): Finding {
  return { code: 'invalid', severity: 'error', title: 'The level is not valid', message, place };
}

/** How the levels of one game are read and written. It needs none of the game's code. */
export class LevelFormat {
  readonly grid;
  readonly schema: z.ZodObject;
  private readonly settings: z.ZodObject;

  constructor(private readonly game: Description) {
    const grid = (this.grid = gridOf(game));
    const knobs = z.object(settingsShape(game.knobs), { error: 'a group of knob values in { }' }).optional();
    this.settings = z.object({
      ...settingsShape(game.fields),
      ...(Object.keys(game.knobs).length > 0 && { knobs }),
    });
    this.schema = this.settings.extend(
      Object.fromEntries(
        grid.layers.map((layer) => [
          layer.field,
          layer.optional ? gridRows(grid, layer).optional() : gridRows(grid, layer),
        ]),
      ),
    );
  }

  readonly blank = (): JsonObject => {
    const { fields, blank, size } = this.game;
    const side = Math.max(size.min, Math.min(size.max, USUAL_SIDE));
    return {
      ...mapValues(fields, (one) => one.default),
      ...(blank ?? { [this.grid.layers[0].field]: emptyRows(side, side) }),
    };
  };

  readonly parse = (document: JsonObject): { level?: GridLevel; findings: Finding[] } => {
    const { layers, fields, knobs } = this.game;
    const findings = [
      ...describeIssues(document, this.settings.safeParse(document).error?.issues ?? []).map(
        ({ message, path }) => invalid(message, { fields: [path] }),
      ),
      ...gridProblems(this.grid, document).map(({ message, cells, field }) =>
        invalid(message, cells ? { cells } : { fields: [[field]] }),
      ),
    ];
    if (findings.length > 0) return { findings };
    const first = document[this.grid.layers[0].field] as readonly string[];
    const [width, height] = [first[0].length, first.length];
    const level = {
      width,
      height,
      layers: mapValues(
        layers,
        (_, name) => (document[name] as string[] | undefined) ?? emptyRows(width, height),
      ),
      fields: mapValues(fields, (one, name) => (document[name] as FieldValue | undefined) ?? one.default),
      knobs: mapValues(knobs, (one, name) => (document.knobs as Params | undefined)?.[name] ?? one.default),
    };
    return { level, findings };
  };

  readonly playFields = ({ layers, fields, knobs }: GridLevel): JsonObject => ({
    ...fields,
    ...(Object.keys(knobs).length > 0 && { knobs }),
    ...layers,
  });

  readonly mechanics = ({ layers }: GridLevel): string[] =>
    Object.entries(this.game.layers).flatMap(([name, { palette }]) =>
      Object.entries(palette)
        .filter(([letter, { teach }]) => teach && layers[name].some((row) => row.includes(letter)))
        .map(([, { label }]) => label.toLowerCase()),
    );
}

/** The most moves that an attempt may take. */
export function moveLimitOf({ moveLimit }: Description, level: GridLevel): number {
  return moveLimit === undefined ? Infinity : (level.fields[moveLimit] as number);
}
