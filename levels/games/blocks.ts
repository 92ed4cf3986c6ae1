// Blocks: place three dealt shapes at a time on an 8×8 board, and clear full rows and columns.
// This one file is the whole game. It imports only Levelwright's public types.
import type { Cell, GridGame, Level, Random } from 'levelwright';

const SIDE = 8;
const HAND = 3;
const COLORS = 'RYGBP';

/** A set of cells, one bit each, as the top and the bottom four rows. Bots try millions of moves, and bits are quick. */
interface Cells {
  readonly top: number;
  readonly bottom: number;
}

interface Shape {
  readonly id: number;
  /** Drawn in the shape's colour. */
  readonly rows: readonly string[];
  readonly size: number;
  /** It is long, or leaves gaps in its own rectangle. */
  readonly awkward: boolean;
}

/** One shape of the hand, put with its top left corner at `cell`. */
interface Move extends Cells {
  readonly slot: number;
  readonly shape: Shape;
  readonly cell: Cell;
}

interface State extends Cells {
  /** The last deal, and one bit for each of its slots that is still to be placed. */
  readonly dealt: readonly Shape[];
  readonly unplaced: number;
  readonly lines: number;
  /** Moves in a row that cleared something. */
  readonly combo: number;
  /** The moves so far, the latest first. They give the cells their colours, and the director its signals. */
  readonly past: Past | null;
}

interface Past {
  readonly move: Move;
  readonly lines: number;
  readonly cellsCleared: number;
  readonly combo: number;
  readonly before: Past | null;
}

type Fields = { goal: number; shapes: number };

// The board

function cellsWhere(isIn: (x: number, y: number) => boolean): Cells {
  const halves = [0, 0];
  for (let bit = 0; bit < SIDE * SIDE; bit++)
    if (isIn(bit % SIDE, bit >> 3)) halves[bit >> 5] |= 1 << (bit % 32);
  return { top: halves[0], bottom: halves[1] };
}

function has({ top, bottom }: Cells, x: number, y: number): boolean {
  return (((y < 4 ? top : bottom) >> ((y % 4) * SIDE + x)) & 1) === 1;
}

/** The first column of four rows. Multiplying by it repeats a row in all four, or adds the four up in the last. */
const COLUMN = 0x01010101;

/** Four rows, each replaced by its number of cells. */
function countRows(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return (fours + (fours >>> 4)) & 0x0f0f0f0f;
}

function countBits(bits: number): number {
  return Math.imul(countRows(bits), COLUMN) >>> 24;
}

function count({ top, bottom }: Cells): number {
  return countBits(top) + countBits(bottom);
}

const EVERY_CELL = Array.from({ length: SIDE * SIDE }, (_, i): Cell => [i % SIDE, i >> 3]);
const LINES = Array.from({ length: 2 * SIDE }, (_, i) =>
  cellsWhere((x, y) => (i < SIDE ? y === i : x === i - SIDE)),
);

function isFull(line: Cells, top: number, bottom: number): boolean {
  return (top & line.top) === line.top && (bottom & line.bottom) === line.bottom;
}

/** The first cell of each of four rows that is full. */
function fullRows(bits: number): number {
  const halves = bits & (bits >> 4);
  const quarters = halves & (halves >> 2);
  return quarters & (quarters >> 1) & COLUMN;
}

/** One bit for each column that is full. */
function fullColumns(top: number, bottom: number): number {
  const halves = top & bottom & ((top & bottom) >> 16);
  return halves & (halves >> 8) & 0xff;
}

function hasFullLine(top: number, bottom: number): boolean {
  return (fullRows(top) | fullRows(bottom) | fullColumns(top, bottom)) !== 0;
}

/** For two counts of four bits each, the sum of their squares. */
const SQUARES = Uint16Array.from({ length: 256 }, (_, two) => (two >> 4) ** 2 + (two & 15) ** 2);

/** The square of each line's number of cells, summed. It takes two rows and two columns at a time. */
function nearlyFull({ top, bottom }: Cells): number {
  const rows = countRows(top) | (countRows(bottom) << 4);
  let sum = 0;
  for (let i = 0; i < 4; i++) {
    const columns = ((top >> i) & 0x11111111) + ((bottom >> i) & 0x11111111);
    sum += SQUARES[(rows >> (i * SIDE)) & 0xff] + SQUARES[Math.imul(columns, COLUMN) >>> 24];
  }
  return sum;
}

const NEIGHBOURS = 2 * SIDE * (SIDE - 1);

/** Of all pairs of neighbouring cells, the number with one full and one empty. */
function raggedEdges({ top, bottom }: Cells): number {
  const across = countRows((top ^ (top >> 1)) & 0x7f7f7f7f) + countRows((bottom ^ (bottom >> 1)) & 0x7f7f7f7f);
  const down = countRows(top ^ ((top >>> 8) | (bottom << 24))) + countRows((bottom ^ (bottom >> 8)) & 0x00ffffff);
  return Math.imul(across + down, COLUMN) >>> 24;
}

// The shapes

/** Each comes in all its quarter turns. */
const OUTLINES = [
  ...['#', '##'],
  ...[
    '###',
    '##/#.',
    '####',
    '##/##',
    '###/.#.',
    '###/#..',
    '###/..#',
    '##./.##',
    '.##/##.',
    '#####',
    '###/#../#..',
  ],
  ...['###/###', '###/###/###', '####/####', '###/###/#..', '####/#.../#...'],
];

function turned(rows: readonly string[]): string[] {
  return [...rows[0]].map((_, x) =>
    rows
      .map((row) => row[x])
      .reverse()
      .join(''),
  );
}

const SHAPES: readonly Shape[] = OUTLINES.flatMap((outline, i) => {
  const turns = [outline.replaceAll('#', COLORS[i % COLORS.length]).split('/')];
  while (turns.length < 4) turns.push(turned(turns[turns.length - 1]));
  return [...new Set(turns.map((rows) => rows.join('/')))].map((text) => text.split('/'));
}).map((rows, id) => {
  const size = rows.join('').replaceAll('.', '').length;
  const [width, height] = [rows[0].length, rows.length];
  return {
    id,
    rows,
    size,
    awkward: width * height - size >= 2 || Math.max(width, height) >= 5 || size === 9,
  };
});

/** By slot and shape, every move that stays on the board. */
const PLACEMENTS = Array.from({ length: HAND }, (_, slot) =>
  SHAPES.map((shape) =>
    EVERY_CELL.filter(([x, y]) => x + shape.rows[0].length <= SIDE && y + shape.rows.length <= SIDE).map(
      (cell): Move => {
        const { top, bottom } = cellsWhere((x, y) => (shape.rows[y - cell[1]]?.[x - cell[0]] ?? '.') !== '.');
        return { top, bottom, slot, shape, cell };
      },
    ),
  ),
);

function fits(board: Cells, move: Move): boolean {
  return ((board.top & move.top) | (board.bottom & move.bottom)) === 0;
}

function shapeIn({ dealt, unplaced }: State, slot: number): Shape | undefined {
  return (unplaced >> slot) & 1 ? dealt[slot] : undefined;
}

function legalMoves(state: State): Move[] {
  const moves: Move[] = [];
  for (let slot = 0; slot < HAND; slot++) {
    const shape = shapeIn(state, slot);
    if (shape) for (const move of PLACEMENTS[slot][shape.id]) if (fits(state, move)) moves.push(move);
  }
  return moves;
}

function place(state: State, move: Move): State {
  const top = state.top | move.top;
  const bottom = state.bottom | move.bottom;
  const placed = {
    top,
    bottom,
    dealt: state.dealt,
    unplaced: state.unplaced & ~(1 << move.slot),
    lines: state.lines,
    combo: 0,
    past: { move, lines: 0, cellsCleared: 0, combo: 0, before: state.past },
  };
  return hasFullLine(top, bottom) ? clearLines(placed, move, state) : placed;
}

function clearLines(placed: State, move: Move, before: State): State {
  const columns = fullColumns(placed.top, placed.bottom);
  const cleared = (bits: number): number => bits & ~(Math.imul(fullRows(bits), 0xff) | Math.imul(columns, COLUMN));
  const top = cleared(placed.top);
  const bottom = cleared(placed.bottom);
  const lines = countBits(fullRows(placed.top)) + countBits(fullRows(placed.bottom)) + countBits(columns);
  const combo = before.combo + 1;
  const cellsCleared = countBits(placed.top ^ top) + countBits(placed.bottom ^ bottom);
  return {
    top,
    bottom,
    dealt: placed.dealt,
    unplaced: placed.unplaced,
    lines: before.lines + lines,
    combo,
    past: { move, lines, cellsCleared, combo, before: before.past },
  };
}

// The dealer

/** Shapes of 1–2 cells, of 3–5, and of 6 or more. */
const SIZES = [
  SHAPES.filter(({ size }) => size <= 2),
  SHAPES.filter(({ size }) => size >= 3 && size <= 5),
  SHAPES.filter(({ size }) => size >= 6),
];

/**
 * Easy, normal, hard and expert. `shares` are the chances of each size, `awkward` weighs awkward shapes against
 * the others of their size, and `help` is the chance that a deal is given a shape that can clear a line.
 */
const DEALERS = [
  { below: 0.35, shares: [0.55, 0.4, 0.05], awkward: 0.5, help: 0.4 },
  { below: 0.65, shares: [0.3, 0.5, 0.2], awkward: 1, help: 0.25 },
  { below: 0.85, shares: [0.15, 0.5, 0.35], awkward: 2, help: 0.1 },
  { below: Infinity, shares: [0.05, 0.45, 0.5], awkward: 3, help: 0.05 },
];

function pick<T>(items: readonly T[], weigh: (item: T, index: number) => number, random: Random): T {
  let left = random() * items.reduce((sum, item, i) => sum + weigh(item, i), 0);
  return items.find((item, i) => (left -= weigh(item, i)) < 0) ?? items[items.length - 1];
}

/** By shape: the most cells that it has in one line. */
const LONGEST = SHAPES.map(({ id }) => {
  const [{ top, bottom }] = PLACEMENTS[0][id];
  return Math.max(...LINES.map((line) => count({ top: top & line.top, bottom: bottom & line.bottom })));
});

/** By size, the shapes that can clear a line. */
function helpfulShapes({ top, bottom }: Cells): Shape[][] {
  let fewestGaps = SIDE;
  for (const line of LINES)
    fewestGaps = Math.min(fewestGaps, countBits(line.top & ~top) + countBits(line.bottom & ~bottom));
  const canClear = ({ id }: Shape): boolean => {
    if (LONGEST[id] < fewestGaps) return false;
    for (const move of PLACEMENTS[0][id])
      if (((top & move.top) | (bottom & move.bottom)) === 0 && hasFullLine(top | move.top, bottom | move.bottom))
        return true;
    return false;
  };
  return SIZES.map((shapes) => shapes.filter(canClear));
}

function deal(state: State, level: Level<Fields>, random: Random): State {
  const { shares, awkward, help } = DEALERS.find(({ below }) => level.knobs.difficulty < below)!;
  const draw = (sizes: readonly (readonly Shape[])[]): Shape => {
    const ofOneSize = pick(sizes, (shapes, i) => (shapes.length > 0 ? shares[i] : 0), random);
    return pick(ofOneSize, (shape) => (shape.awkward ? awkward : 1), random);
  };
  const hand = [draw(SIZES), draw(SIZES), draw(SIZES)];
  if (random() < help) {
    const helpful = helpfulShapes(state);
    if (helpful.some((shapes) => shapes.length > 0)) hand[Math.floor(random() * HAND)] = draw(helpful);
  }
  return {
    top: state.top,
    bottom: state.bottom,
    dealt: hand,
    unplaced: (1 << HAND) - 1,
    lines: state.lines,
    combo: state.combo,
    past: state.past,
  };
}

function needsDeal(state: State): boolean {
  return state.unplaced === 0;
}

// What directors read

function history({ past }: State): Past[] {
  const steps = [];
  for (let step = past; step; step = step.before) steps.push(step);
  return steps;
}

function readSignals(state: State, level: Level<Fields>): Record<string, number> {
  const steps = history(state);
  const sum = (some: readonly Past[], value: (step: Past) => number): number =>
    some.reduce((total, step) => total + value(step), 0);
  const lastDeal = steps.slice(0, HAND);
  const places = PLACEMENTS[0].flat();
  const signals = {
    lines: state.lines,
    combo: Math.max(0, ...lastDeal.map(({ combo }) => combo)),
    efficiency: Math.min(
      1,
      sum(steps, (step) => step.cellsCleared) /
        Math.max(
          1,
          sum(steps, (step) => step.move.shape.size),
        ),
    ),
    fill: count(state) / (SIDE * SIDE),
    fragmentation: raggedEdges(state) / NEIGHBOURS,
    validShare: places.filter((move) => fits(state, move)).length / places.length,
  };
  const isOver = state.lines >= level.fields.goal || steps.length >= level.fields.shapes;
  if (!needsDeal(state) || isOver) return signals;
  // Between deals, a director needs to know how the player is doing now, and not how far there is still to go.
  const linesDue = (level.fields.goal * steps.length) / level.fields.shapes;
  let streak = 0;
  while (sum(steps.slice(streak * HAND, (streak + 1) * HAND), (step) => step.lines) > 0) streak++;
  return { ...signals, progress: Math.min(1, state.lines / linesDue), streak };
}

export default {
  format: 1,
  title: 'Blocks',
  help: 'Drag a shape onto the board, or pick one and click. Full rows and columns clear.',
  background: '#1B2440',
  size: { min: SIDE, max: SIDE },
  layers: {
    board: {
      label: 'Board',
      palette: {
        R: { label: 'Red block', kind: 'block', look: 'block', color: '#F2604F', symbol: '●' },
        Y: { label: 'Yellow block', kind: 'block', look: 'block', color: '#FFC53D', symbol: '▲' },
        G: { label: 'Green block', kind: 'block', look: 'block', color: '#43C586', symbol: '■' },
        B: { label: 'Blue block', kind: 'block', look: 'block', color: '#4C9BF0', symbol: '◆' },
        P: { label: 'Purple block', kind: 'block', look: 'block', color: '#B187F5', symbol: '★' },
      },
    },
  },
  fields: {
    goal: {
      label: 'Lines',
      description: 'The rows and columns to clear for a win.',
      min: 1,
      max: 60,
      default: 6,
    },
    shapes: {
      label: 'Shapes',
      description: 'The most shapes that the player may place.',
      min: 3,
      max: 120,
      default: 18,
    },
  },
  moveLimit: 'shapes',
  knobs: {
    difficulty: {
      label: 'Dealer',
      description: 'Easy below 0.35, normal below 0.65, hard below 0.85, and expert from there.',
      min: 0,
      max: 1,
      step: 0.01,
      default: 0.5,
    },
  },
  chance: true,
  symmetry: 'all',
  judgedBy: 'greedy',

  start(level) {
    const { top, bottom } = cellsWhere((x, y) => level.at('board', x, y) !== '.');
    return { top, bottom, dealt: [], unplaced: 0, lines: 0, combo: 0, past: null };
  },
  atSafePoint: needsDeal,
  resume: deal,
  moves: legalMoves,
  apply: place,
  // Levelwright ends the attempt when no shape fits, or when the shapes run out.
  outcome: (state, level) => (state.lines >= level.fields.goal ? 'won' : 'playing'),
  progress: (state, level) => state.lines / level.fields.goal,
  key: (state) => {
    const { top, bottom, lines } = state;
    const idIn = (slot: number): number => shapeIn(state, slot)?.id ?? SHAPES.length;
    // Each code holds 16 bits.
    return String.fromCharCode(top, top >> 16, bottom, bottom >> 16, lines, idIn(0), idIn(1), idIn(2));
  },

  // Cleared lines first; then lines that are nearly full, on a tidy board.
  heuristic: (state) => 40 * state.lines + nearlyFull(state) / 8 - raggedEdges(state),

  draw(state, level) {
    const steps = history(state);
    const colorAt = (x: number, y: number): string => {
      const move = steps.find((step) => has(step.move, x, y))?.move;
      return move ? move.shape.rows[y - move.cell[1]][x - move.cell[0]] : level.layers.board[y][x];
    };
    return {
      layers: {
        board: level.layers.board.map((row, y) =>
          [...row].map((_, x) => (has(state, x, y) ? colorAt(x, y) : '.')),
        ),
      },
      tray: Array.from({ length: HAND }, (_, slot) => shapeIn(state, slot)?.rows ?? null),
      status: `${state.lines} of ${level.fields.goal} lines${state.combo > 1 ? ` · combo ×${state.combo}` : ''}`,
    };
  },
  click: ({ slot, cell }) => ({ tray: slot, cell }),

  heatLabel: 'full',
  heatCells: (state) => EVERY_CELL.filter(([x, y]) => has(state, x, y)),
  // The cells that each shape must add, on average, to fill the goal's lines.
  rating: (level) =>
    Math.max(
      0,
      Math.round(
        (10 * (SIDE * level.fields.goal - level.find('board', COLORS).length)) / level.fields.shapes,
      ) / 10,
    ),

  findings(level) {
    const board = cellsWhere((x, y) => level.at('board', x, y) !== '.');
    const full = LINES.filter((line) => isFull(line, board.top, board.bottom));
    const fitting = SHAPES.filter((shape) => PLACEMENTS[0][shape.id].some((move) => fits(board, move)));
    if (full.length > 0) {
      return [
        {
          code: 'full-line',
          severity: 'error',
          title: 'A line starts full',
          message: 'A row or a column is full before the first move.',
          why: 'It would clear on any move, which looks like a bug.',
          fix: 'Leave at least one cell of it empty.',
          cells: EVERY_CELL.filter(([x, y]) => full.some((line) => has(line, x, y))),
        },
      ];
    }
    if (fitting.length >= SHAPES.length / 2) return [];
    return [
      {
        code: 'cramped',
        severity: 'warning',
        title: 'The board is cramped',
        message: `Only ${fitting.length} of the ${SHAPES.length} shapes fit at the start.`,
        why: 'The first deal may lose the level before the player has made a choice.',
        fix: 'Open up a space of about 3 by 3.',
      },
    ];
  },

  signals: {
    lines: 'Lines cleared',
    combo: 'Longest combo in the last deal',
    efficiency: 'Cells cleared for each cell placed',
    fill: 'Board fill',
    fragmentation: 'Fragmentation',
    validShare: 'Share of placements that fit',
  },
  readSignals,
} satisfies GridGame<State, Move, Fields>;
