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
  readonly hand: readonly (Shape | null)[];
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

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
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

const NEIGHBOURS = 2 * SIDE * (SIDE - 1);

/** Of all pairs of neighbouring cells, the number with one full and one empty. */
function raggedEdges({ top, bottom }: Cells): number {
  const across =
    countBits((top ^ (top >>> 1)) & 0x7f7f7f7f) + countBits((bottom ^ (bottom >>> 1)) & 0x7f7f7f7f);
  const down =
    countBits(top ^ ((top >>> 8) | (bottom << 24))) + countBits((bottom ^ (bottom >>> 8)) & 0x00ffffff);
  return across + down;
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

function legalMoves(state: State): Move[] {
  const moves: Move[] = [];
  state.hand.forEach((shape, slot) => {
    if (shape) for (const move of PLACEMENTS[slot][shape.id]) if (fits(state, move)) moves.push(move);
  });
  return moves;
}

function place(state: State, move: Move): State {
  const filledTop = state.top | move.top;
  const filledBottom = state.bottom | move.bottom;
  let top = filledTop;
  let bottom = filledBottom;
  let lines = 0;
  for (const line of LINES) {
    if (!isFull(line, filledTop, filledBottom)) continue;
    top &= ~line.top;
    bottom &= ~line.bottom;
    lines++;
  }
  const combo = lines > 0 ? state.combo + 1 : 0;
  const cellsCleared = countBits(filledTop ^ top) + countBits(filledBottom ^ bottom);
  const hand = state.hand.slice();
  hand[move.slot] = null;
  return {
    top,
    bottom,
    hand,
    lines: state.lines + lines,
    combo,
    past: { move, lines, cellsCleared, combo, before: state.past },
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

function canClear(board: Cells, shape: Shape): boolean {
  return PLACEMENTS[0][shape.id].some(
    (move) =>
      fits(board, move) &&
      LINES.some((line) => isFull(line, board.top | move.top, board.bottom | move.bottom)),
  );
}

function deal(state: State, level: Level<Fields>, random: Random): State {
  const { shares, awkward, help } = DEALERS.find(({ below }) => level.knobs.difficulty < below)!;
  const draw = (sizes: readonly (readonly Shape[])[]): Shape => {
    const ofOneSize = pick(sizes, (shapes, i) => (shapes.length > 0 ? shares[i] : 0), random);
    return pick(ofOneSize, (shape) => (shape.awkward ? awkward : 1), random);
  };
  const hand = Array.from({ length: HAND }, () => draw(SIZES));
  if (random() < help) {
    const helpful = SIZES.map((shapes) => shapes.filter((shape) => canClear(state, shape)));
    if (helpful.flat().length > 0) hand[Math.floor(random() * HAND)] = draw(helpful);
  }
  return {
    top: state.top,
    bottom: state.bottom,
    hand,
    lines: state.lines,
    combo: state.combo,
    past: state.past,
  };
}

function needsDeal({ hand }: State): boolean {
  return !hand[0] && !hand[1] && !hand[2];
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
    return { top, bottom, hand: [null, null, null], lines: 0, combo: 0, past: null };
  },
  atSafePoint: needsDeal,
  resume: deal,
  moves: legalMoves,
  apply: place,
  // Levelwright ends the attempt when no shape fits, or when the shapes run out.
  outcome: (state, level) => (state.lines >= level.fields.goal ? 'won' : 'playing'),
  progress: (state, level) => state.lines / level.fields.goal,
  key: ({ top, bottom, hand, lines }) =>
    `${top} ${bottom} ${lines} ${hand[0]?.id} ${hand[1]?.id} ${hand[2]?.id}`,

  // Cleared lines first; then lines that are nearly full, on a tidy board.
  heuristic(state) {
    let nearlyFull = 0;
    for (const line of LINES) {
      const filled = countBits(state.top & line.top) + countBits(state.bottom & line.bottom);
      nearlyFull += filled * filled;
    }
    return 40 * state.lines + nearlyFull / 8 - raggedEdges(state);
  },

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
      tray: state.hand.map((shape) => shape?.rows ?? null),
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
