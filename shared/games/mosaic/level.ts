import type { Finding } from '../../core/finding';
import { EMPTY, gridRows, type GridSpec } from '../../core/grid';
import { gridProblems } from '../../core/gridProblems';
import { isObject, type JsonObject } from '../../base/json';
import { listWords } from '../../base/text';
import { describeIssues, describeValue, integer, z, type Problem } from '../../base/validation';
import { formFindings } from './formFindings';
import type { Color, MosaicLevel, MosaicRules, Obstacle, ToolKind } from './types';

const MIN_SIZE = 4;
export const MAX_SIZE = 10;
export const MIN_MOVES = 1;
export const MAX_MOVES = 99;
export const MIN_COLORS = 2;
export const MAX_COLORS = 5;
export const MIN_THRESHOLD = 3;
export const MAX_THRESHOLD = 100;
export const MAX_BUCKET_CAPACITY = 100;
export const MAX_SEAL_RADIUS = 9;

export const COLORS: readonly Color[] = [0, 1, 2, 3, 4];
export const COLOR_NAMES: readonly string[] = ['Turquoise', 'Cobalt', 'Coral', 'Saffron', 'Emerald'];
/** A colour's letter in `rows` is at the colour's index. */
export const TARGET_LETTERS = 'TKMSZ';
export const OBSTACLE_LETTERS: Readonly<Record<Obstacle, string>> = {
  clay: '1',
  doubleClay: '2',
  cage: 'C',
  moss: 'Y',
};
/** In the order of `toolThresholds`. */
export const TOOL_KINDS: readonly ToolKind[] = ['brush', 'bucket', 'seal'];

export const DEFAULT_RULES: MosaicRules = {
  protectPainted: true,
  guidance: 0.3,
  tools: true,
  toolThresholds: [7, 10, 13],
  bucketCapacity: 8,
  sealRadius: 2,
};

const COLOR_FILLS = ['#12B5CB', '#2A50D0', '#F2594B', '#F9B115', '#1C9A48'];

export const GRID: GridSpec = {
  minSize: MIN_SIZE,
  maxSize: MAX_SIZE,
  edges: ['left', 'right', 'top', 'bottom'],
  layers: [
    {
      field: 'rows',
      label: 'Pattern',
      palette: COLOR_NAMES.map((label, color) => ({
        letter: TARGET_LETTERS[color],
        label,
        color: COLOR_FILLS[color],
        description: `A target: clearing ${label.toLowerCase()} on it paints it.`,
      })),
    },
    {
      field: 'obstacles',
      label: 'Obstacles',
      optional: true,
      palette: [
        {
          letter: '1',
          label: 'Clay',
          color: '#CFA274',
          description: 'Fills its cell until a group is cleared beside it.',
        },
        { letter: '2', label: 'Double clay', color: '#86502F', description: 'Clay that takes two hits.' },
        {
          letter: 'C',
          label: 'Cage',
          color: '#343B4A',
          description: 'Holds a tile still until its group is tapped.',
        },
        {
          letter: 'Y',
          label: 'Moss',
          color: '#6F8F22',
          description: 'Spreads after every move that removes no moss.',
        },
      ],
    },
  ],
};

const trueOrFalse = z.boolean({ error: 'true or false' });

const rulesSchema = z
  .strictObject(
    {
      protectPainted: trueOrFalse,
      guidance: z.number({ error: 'a number from 0 to 1' }).min(0).max(1),
      tools: trueOrFalse,
      toolThresholds: z
        .array(integer(MIN_THRESHOLD, MAX_THRESHOLD), { error: 'three group sizes, such as [7, 10, 13]' })
        .length(TOOL_KINDS.length)
        .refine((sizes) => sizes.every((size, i) => i === 0 || size > sizes[i - 1]), {
          error: 'in rising order, with no size twice',
        }),
      bucketCapacity: integer(1, MAX_BUCKET_CAPACITY),
      sealRadius: integer(1, MAX_SEAL_RADIUS),
    },
    { error: 'a group of rules, such as { "guidance": 0.4 }' },
  )
  .partial();

const colorsAllowed = { error: `a list of ${MIN_COLORS} to ${MAX_COLORS} different colours` };

export const levelSchema = z.looseObject({
  moves: integer(MIN_MOVES, MAX_MOVES),
  spawnColors: z
    .array(integer(0, MAX_COLORS - 1), colorsAllowed)
    .min(MIN_COLORS)
    .max(MAX_COLORS)
    .refine((colors) => new Set(colors).size === colors.length, colorsAllowed)
    .meta({ uniqueItems: true }),
  rows: gridRows(GRID, GRID.layers[0]),
  obstacles: gridRows(GRID, GRID.layers[1]).optional(),
  rules: rulesSchema.optional(),
});

// The grid is left to `gridProblems`, which can name the cell at fault.
const settingsSchema = levelSchema.pick({ moves: true, spawnColors: true, rules: true });

export function parseLevel(document: JsonObject): { level?: MosaicLevel; findings: Finding[] } {
  const settings = settingsSchema.safeParse(document);
  const inGrid = gridProblems(GRID, document);
  if (!settings.success || inGrid.length > 0) {
    const issues = (settings.error?.issues ?? []).filter(({ code }) => code !== 'unrecognized_keys');
    return {
      findings: formFindings(inGrid, [...describeIssues(document, issues), ...unknownRules(document)]),
    };
  }
  const rows = document.rows as readonly string[];
  const given = Object.entries(settings.data.rules ?? {}).filter(([, value]) => value !== undefined);
  const level: MosaicLevel = {
    moves: settings.data.moves,
    spawnColors: COLORS.filter((color) => settings.data.spawnColors.includes(color)),
    rows,
    obstacles: (document.obstacles as readonly string[] | undefined) ?? rows.map(emptyRow),
    rules: { ...DEFAULT_RULES, ...Object.fromEntries(given) },
  };
  return { level, findings: [] };
}

function unknownRules({ rules }: JsonObject): Problem[] {
  const known = Object.keys(DEFAULT_RULES);
  const unknown = isObject(rules) ? Object.keys(rules).filter((key) => !known.includes(key)) : [];
  return unknown.map((key) => ({
    path: ['rules', key],
    message: `${describeValue(key)} is not a rule; the rules are ${listWords(known, 'and')}.`,
  }));
}

function emptyRow(row: string): string {
  return EMPTY.repeat(row.length);
}

/** Every rule is written out, so that an exported level and a stored report say how it was played. */
export function playFields({ moves, spawnColors, rows, obstacles, rules }: MosaicLevel): JsonObject {
  const blocked = obstacles.some((row) => row !== emptyRow(row));
  return { moves, spawnColors, rows, ...(blocked && { obstacles }), rules };
}

export function spellOut(document: JsonObject): JsonObject {
  const { level } = parseLevel(document);
  return level ? { ...document, rules: level.rules } : document;
}

export function blankLevel(): JsonObject {
  return { moves: 25, spawnColors: [0, 1, 2, 3], rows: Array.from({ length: 8 }, () => EMPTY.repeat(8)) };
}

export function mechanics({ obstacles, rules }: MosaicLevel): string[] {
  const letters = obstacles.join('');
  const used = GRID.layers[1].palette.filter(({ letter }) => letters.includes(letter));
  return [
    ...(rules.tools ? ['tools'] : []),
    ...used.map(({ label }) => label.toLowerCase()),
    ...(rules.protectPainted ? [] : ['wet paint']),
  ];
}
