import type { Finding } from '../../core/finding';
import { EMPTY, gridRows, type GridSpec } from '../../core/grid';
import { gridProblems } from '../../core/gridProblems';
import type { JsonObject } from '../../base/json';
import { describeIssues, integer, oneOf, z } from '../../base/validation';
import type { Button, CollapseLevel, Color } from './types';

export const MAX_MOVES = 8;
export const MAX_BUTTONS = 16;
export const MAX_COUNT = 99;
export const MAX_SIZE = 24;
/** Buttons on screen at once. */
export const SLOTS = 3;

export const COLOR_NAMES: Readonly<Record<Color, string>> = { R: 'Red', B: 'Blue', Y: 'Yellow' };
export const COLORS = Object.keys(COLOR_NAMES) as readonly Color[];

const COLOR_FILLS = ['#FF4D3A', '#2B7CFF', '#FFC41F'];

export const GRID: GridSpec = {
  minSize: 1,
  maxSize: MAX_SIZE,
  edges: ['left', 'right', 'top'],
  layers: [
    {
      field: 'rows',
      label: 'Blocks',
      palette: [
        ...Object.entries(COLOR_NAMES).map(([letter, label], i) => ({
          letter,
          label,
          color: COLOR_FILLS[i],
        })),
        {
          letter: 'P',
          label: 'Red and blue',
          color: '#9B59D0',
          description: 'A two-tone: a button takes just one colour.',
        },
        {
          letter: 'O',
          label: 'Red and yellow',
          color: '#FF8A2B',
          description: 'A two-tone: a button takes just one colour.',
        },
        {
          letter: 'G',
          label: 'Blue and yellow',
          color: '#3DB860',
          description: 'A two-tone: a button takes just one colour.',
        },
      ],
    },
    {
      field: 'kinds',
      label: 'Kinds',
      optional: true,
      marks: 'RBY',
      palette: [
        {
          letter: 'S',
          label: 'Steel',
          color: '#8C949E',
          description: 'Survives every fall. Only a button destroys it.',
        },
        {
          letter: 'C',
          label: 'Chameleon',
          color: '#FFFFFF',
          description: 'Takes the colour of each button pressed.',
        },
        {
          letter: 'A',
          label: 'Anchor',
          color: '#1E2733',
          description: 'Needs no support, and holds up its neighbours.',
        },
      ],
    },
  ],
};

const buttonSchema = z.looseObject(
  { color: oneOf(['R', 'B', 'Y']), count: integer(1, MAX_COUNT) },
  { error: 'a button such as { "color": "R", "count": 3 }' },
);

export const levelSchema = z.looseObject({
  moves: integer(1, MAX_MOVES),
  buttons: z.array(buttonSchema, { error: `a list of at most ${MAX_BUTTONS} buttons` }).max(MAX_BUTTONS),
  rows: gridRows(GRID, GRID.layers[0]),
  kinds: gridRows(GRID, GRID.layers[1]).optional(),
});

// The grid is left to `gridProblems`, which can name the cell at fault.
const queueSchema = levelSchema.pick({ moves: true, buttons: true });
const PROBLEMS_LISTED = 6;

export function parseLevel(document: JsonObject): { level?: CollapseLevel; findings: Finding[] } {
  const queue = queueSchema.safeParse(document);
  const inFields = describeIssues(document, queue.error?.issues ?? []);
  const inGrid = gridProblems(GRID, document);
  if (queue.success && inGrid.length === 0) {
    const rows = document.rows as readonly string[];
    const kinds =
      (document.kinds as readonly string[] | undefined) ?? rows.map((row) => EMPTY.repeat(row.length));
    const buttons = queue.data.buttons.map(({ color, count }) => ({ color, count }));
    return { level: { moves: queue.data.moves, buttons, rows, kinds }, findings: [] };
  }
  const messages = [...inGrid, ...inFields].map((problem) => problem.message);
  const unlisted = messages.length - PROBLEMS_LISTED;
  const finding: Finding = {
    code: 'invalid-level',
    severity: 'error',
    title: 'Not a valid level',
    message: messages.slice(0, PROBLEMS_LISTED).join(' ') + (unlisted > 0 ? ` And ${unlisted} more.` : ''),
    why: 'The level cannot be played, solved or exported as it is.',
    fix: 'Change each value named to one that is allowed.',
    place: {
      cells: inGrid.flatMap((problem) => problem.cells ?? []),
      fields: [...inGrid.map((problem) => [problem.field]), ...inFields.map((problem) => problem.path)],
    },
  };
  return { findings: [finding] };
}

export function playFields({ moves, buttons, rows, kinds }: CollapseLevel): JsonObject {
  const marked = kinds.some((row) => row !== EMPTY.repeat(row.length));
  return marked ? { moves, buttons, rows, kinds } : { moves, buttons, rows };
}

export function blankLevel(): JsonObject {
  const buttons: Button[] = [
    { color: 'R', count: 3 },
    { color: 'B', count: 2 },
    { color: 'Y', count: 4 },
    { color: 'B', count: 5 },
    { color: 'R', count: 1 },
  ];
  return { moves: 3, buttons, rows: Array.from({ length: 8 }, () => EMPTY.repeat(11)) };
}

export function mechanics({ rows, kinds }: CollapseLevel): string[] {
  const marks = kinds.join('');
  const used = GRID.layers[1].palette.filter(({ letter }) => marks.includes(letter));
  const names = used.map(({ label }) => label.toLowerCase());
  return /[POG]/.test(rows.join('')) ? [...names, 'two-tone'] : names;
}

/** A button as designers name it: "Red 3". */
export function buttonName({ color, count }: Button): string {
  return `${COLOR_NAMES[color]} ${count}`;
}
