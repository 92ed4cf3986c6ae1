import { bitCount } from '../../base/numbers';
import { listWords, plural } from '../../base/text';
import { isTwin, type Likeness, type Twins } from '../../core/twins';
import { TARGET_LETTERS } from './level';
import { bestOverlay, patternOf, type Pattern } from './twinPattern';
import type { MosaicLevel } from './types';

interface MosaicSignature {
  readonly pattern: Pattern;
  readonly mirrored: Pattern;
  readonly hasObstacles: boolean;
  /** Cells with a target or an obstacle: in all, and in each row. */
  readonly marked: number;
  readonly markedByRow: readonly number[];
  /** The number of targets of each colour, from the fewest to the most. */
  readonly colorCounts: readonly number[];
}

/** A small pattern counts as this many cells, so that two differing cells still make a twin… */
const SMALL_PATTERN = 20;
/** …but as no more than this many times its own, or any two specks would be twins. */
const MOST_STRETCH = 3;

function signature({ rows, obstacles }: MosaicLevel): MosaicSignature {
  const flip = (lines: readonly string[]): string[] => lines.map((line) => [...line].reverse().join(''));
  const pattern = patternOf({ rows, obstacles });
  const markedByRow = pattern.marks.map(bitCount);
  const letters = rows.join('');
  return {
    pattern,
    mirrored: patternOf({ rows: flip(rows), obstacles: flip(obstacles) }),
    hasObstacles: /[^.]/.test(obstacles.join('')),
    marked: markedByRow.reduce((sum, count) => sum + count, 0),
    markedByRow,
    colorCounts: [...TARGET_LETTERS].map((letter) => letters.split(letter).length - 1).sort((a, b) => a - b),
  };
}

/** The number of differing cells at which two levels have nothing in common. */
function scaleOf(a: MosaicSignature, b: MosaicSignature): number {
  const marked = Math.max(a.marked, b.marked);
  return Math.max(marked, Math.min(SMALL_PATTERN, MOST_STRETCH * marked));
}

function compare(a: MosaicSignature, b: MosaicSignature): Likeness {
  const [scale, marked] = [scaleOf(a, b), a.marked + b.marked];
  const plain = bestOverlay(a.pattern, b.pattern, marked, scale);
  const mirrored = bestOverlay(a.pattern, b.mirrored, marked, plain?.differing ?? scale);
  const overlay = mirrored ?? plain;
  if (!overlay) return { similarity: 0, reason: 'Their patterns have nothing in common.' };
  const { differing, recoloured } = overlay;
  // A cell added at the edge shifts the rectangle too, so a move is only certain when no cell differs.
  const moved = differing === 0 && a.pattern.placing !== (mirrored ? b.mirrored : b.pattern).placing;
  const changes = [
    ...(mirrored ? ['mirrored'] : []),
    ...(recoloured ? ['recoloured'] : []),
    ...(moved ? ['placed differently on the board'] : []),
  ];
  const clauses = [
    a.hasObstacles || b.hasObstacles ? 'The same pattern and obstacles' : 'The same pattern',
    ...(changes.length > 0 ? [listWords(changes, 'and')] : []),
    ...(differing > 0 ? [`except for ${plural(differing, 'cell')}`] : []),
  ];
  return { similarity: 1 - differing / scale, reason: `${clauses.join(', ')}.` };
}

/** Each count is blind to mirroring, moving and recolouring, and says how many cells must differ at least. */
function mayBeTwins(a: MosaicSignature, b: MosaicSignature): boolean {
  const scale = scaleOf(a, b);
  return (
    isTwin(1 - Math.abs(a.marked - b.marked) / scale) &&
    isTwin(1 - colorGap(a.colorCounts, b.colorCounts) / scale) &&
    isTwin(1 - rowGap(a, b) / scale)
  );
}

/** One changed cell takes a target from at most one colour, and gives one to at most one. */
function colorGap(a: readonly number[], b: readonly number[]): number {
  let [lost, gained] = [0, 0];
  for (let i = 0; i < a.length; i++) {
    lost += Math.max(0, a[i] - b[i]);
    gained += Math.max(0, b[i] - a[i]);
  }
  return Math.max(lost, gained);
}

/** The cells that find no partner in their row, at the shift up or down that leaves the fewest. */
function rowGap(a: MosaicSignature, b: MosaicSignature): number {
  const [mine, theirs] = [a.markedByRow, b.markedByRow];
  let mostShared = 0;
  for (let down = 1 - theirs.length; down < mine.length; down++) {
    let shared = 0;
    for (let y = Math.max(0, down); y < Math.min(mine.length, theirs.length + down); y++) {
      shared += Math.min(mine[y], theirs[y - down]);
    }
    mostShared = Math.max(mostShared, shared);
  }
  return a.marked + b.marked - 2 * mostShared;
}

export const twins: Twins<MosaicLevel, MosaicSignature> = { signature, compare, mayBeTwins };
