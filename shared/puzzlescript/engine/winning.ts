import type { Board } from './board';
import { lowestBit } from './features';
import type { PackedCondition, PackedSet } from './packing';

/** Past this many pairs of cells, a condition's distance is only a count. */
const MOST_PAIRS = 10_000;

function wordOf(board: Board, set: PackedSet | null, word: number): number {
  return set ? board.planeWord(set.objects, set.together, word) : -1;
}

/** One word of the cells that decide a condition: those that break ALL or NO, or those that meet SOME. */
function deciding(board: Board, { quantity, subject, on }: PackedCondition, word: number): number {
  const subjects = wordOf(board, subject, word);
  if (subjects === 0) return 0;
  return subjects & (quantity === 'all' ? ~wordOf(board, on, word) : wordOf(board, on, word));
}

function isMet(board: Board, condition: PackedCondition): boolean {
  for (let word = 0; word < board.planeWords; word++)
    if (deciding(board, condition, word) !== 0) return condition.quantity === 'some';
  return condition.quantity !== 'some';
}

/** A game with no conditions is won only by a rule's command. */
export function conditionsMet(board: Board, conditions: readonly PackedCondition[]): boolean {
  for (let i = 0; i < conditions.length; i++) if (!isMet(board, conditions[i])) return false;
  return conditions.length > 0;
}

function cellsWhere(board: Board, bitsAt: (word: number) => number): number[] {
  const cells: number[] = [];
  for (let word = 0; word < board.planeWords; word++)
    for (let rest = bitsAt(word); rest !== 0; rest &= rest - 1) cells.push((word << 5) + lowestBit(rest));
  return cells;
}

export function cellsWith(board: Board, set: PackedSet): number[] {
  return cellsWhere(board, (word) => wordOf(board, set, word));
}

/** 0 when met. Otherwise the cells at fault, each counted by its steps to the nearest place that would mend it. */
export function distanceOf(board: Board, condition: PackedCondition): number {
  if (isMet(board, condition)) return 0;
  const { quantity, subject, on } = condition;
  const astray =
    quantity === 'some'
      ? cellsWith(board, subject)
      : cellsWhere(board, (word) => deciding(board, condition, word));
  if (quantity === 'no') return astray.length;

  const { columnOf, rowOf } = board;
  const far = board.width + board.height;
  const places = on
    ? cellsWhere(board, (word) => wordOf(board, on, word) & ~wordOf(board, subject, word))
    : [];
  const stepsFrom = (cell: number): number => {
    if (astray.length * places.length > MOST_PAIRS) return 1;
    let least = far;
    for (const place of places)
      least = Math.min(
        least,
        Math.abs(columnOf[cell] - columnOf[place]) + Math.abs(rowOf[cell] - rowOf[place]),
      );
    return least;
  };
  return quantity === 'all'
    ? astray.reduce((sum, cell) => sum + stepsFrom(cell), 0)
    : astray.reduce((least, cell) => Math.min(least, stepsFrom(cell)), far);
}
