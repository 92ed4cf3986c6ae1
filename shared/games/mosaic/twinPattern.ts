import { EMPTY } from '../../core/grid';
import { bitCount } from '../../base/numbers';
import { COLORS, OBSTACLE_LETTERS, TARGET_LETTERS } from './level';
import type { MosaicLevel } from './types';

/** A level's targets and obstacles, cut to the smallest rectangle that holds them. */
export interface Pattern {
  readonly width: number;
  readonly height: number;
  /** Row by row: `TARGET_BITS` hold the colour plus 1, or 0, and the bits above them the obstacle. */
  readonly cells: readonly number[];
  /** For each row, a bit for each column that has a target or an obstacle. */
  readonly marks: readonly number[];
  /** The board's size and where the rectangle lies on it. */
  readonly placing: string;
}

/** How one pattern is best laid over another. */
export interface Overlay {
  readonly differing: number;
  readonly recoloured: boolean;
}

const TARGET_BITS = 7;
const OBSTACLE_SHIFT = 3;
const OBSTACLES = Object.values(OBSTACLE_LETTERS).join('');

export function patternOf({ rows, obstacles }: Pick<MosaicLevel, 'rows' | 'obstacles'>): Pattern {
  const marked = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === EMPTY && obstacles[y][x] === EMPTY ? [] : [{ x, y }])),
  );
  if (marked.length === 0) return { width: 0, height: 0, cells: [], marks: [], placing: '' };
  const [left, top] = [Math.min(...marked.map(({ x }) => x)), marked[0].y];
  const width = Math.max(...marked.map(({ x }) => x)) - left + 1;
  const height = marked[marked.length - 1].y - top + 1;
  const [cells, marks] = [width * height, height].map((length) => Array<number>(length).fill(0));
  for (const { x, y } of marked) {
    const obstacle = OBSTACLES.indexOf(obstacles[y][x]) + 1;
    const target = TARGET_LETTERS.indexOf(rows[y][x]) + 1;
    cells[(y - top) * width + x - left] = target | (obstacle << OBSTACLE_SHIFT);
    marks[y - top] |= 1 << (x - left);
  }
  return { width, height, cells, marks, placing: [rows[0].length, rows.length, left, top].join() };
}

/**
 * The shift and recolouring of `b` that leave the fewest cells differing, if that is under `limit`.
 * `marked` is the number of marked cells in both together.
 */
export function bestOverlay(a: Pattern, b: Pattern, marked: number, limit: number): Overlay | undefined {
  let best: Overlay | undefined;
  for (let down = 1 - b.height; down < a.height; down++) {
    for (let across = 1 - b.width; across < a.width; across++) {
      const shared = sharedMarks(a, b, across, down);
      const toBeat = best?.differing ?? limit;
      // Cells that only one of them marks differ whatever the colours, which rules out most shifts.
      if (marked - 2 * shared >= toBeat) continue;
      const { agreeing, recoloured } = agreement(a, b, across, down);
      const differing = marked - shared - agreeing;
      if (differing < toBeat) best = { differing, recoloured };
    }
  }
  return best;
}

function sharedMarks(a: Pattern, b: Pattern, across: number, down: number): number {
  let shared = 0;
  for (let y = Math.max(0, down); y < Math.min(a.height, b.height + down); y++) {
    const row = b.marks[y - down];
    shared += bitCount(a.marks[y] & (across < 0 ? row >> -across : row << across));
  }
  return shared;
}

/** How many marked cells are the same in both, once each colour of `b` stands for its best colour of `a`. */
function agreement(
  a: Pattern,
  b: Pattern,
  across: number,
  down: number,
): { agreeing: number; recoloured: boolean } {
  const meetings = COLORS.map(() => COLORS.map(() => 0));
  let bareObstacles = 0;
  for (let y = Math.max(0, down); y < Math.min(a.height, b.height + down); y++) {
    for (let x = Math.max(0, across); x < Math.min(a.width, b.width + across); x++) {
      const mine = a.cells[y * a.width + x];
      const theirs = b.cells[(y - down) * b.width + x - across];
      if (mine === 0 || mine >> OBSTACLE_SHIFT !== theirs >> OBSTACLE_SHIFT) continue;
      if (mine & TARGET_BITS && theirs & TARGET_BITS) {
        meetings[(mine & TARGET_BITS) - 1][(theirs & TARGET_BITS) - 1]++;
      } else if (mine === theirs) bareObstacles++;
    }
  }
  const asPainted = meetings.reduce((sum, row, color) => sum + row[color], 0);
  const targets = bestRecolouring(meetings, 0, 0);
  return { agreeing: bareObstacles + targets, recoloured: targets > asPainted };
}

/** The highest sum from giving colours, from `color` on, a partner each. `taken` has a bit for each partner. */
function bestRecolouring(meetings: readonly number[][], color: number, taken: number): number {
  if (color === meetings.length) return 0;
  let best = bestRecolouring(meetings, color + 1, taken);
  for (let partner = 0; partner < meetings.length; partner++) {
    const met = meetings[color][partner];
    if (met === 0 || taken & (1 << partner)) continue;
    best = Math.max(best, met + bestRecolouring(meetings, color + 1, taken | (1 << partner)));
  }
  return best;
}
