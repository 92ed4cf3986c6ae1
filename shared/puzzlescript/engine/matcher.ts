// Finds where a pattern fits.
import { LIMITS } from '../limits';
import type { Board } from './board';
import { lowestBit } from './features';
import type { PackedPattern, PackedRule, PackedRun } from './packing';

/** A match is the first cell of each of up to three runs. */
export const MATCH = 3;
const FEW = 12;

/** Thrown when a move cannot be finished. Its message is the cause. */
export class TooMuchWork extends Error {
  constructor(
    readonly line: number,
    why: string,
  ) {
    super(`${why}, so the move was undone.`);
  }
}

export const TOO_MANY_MATCHES = 'This rule matches in too many ways';

/** How far one cell of a rule lies from the one before. */
export function strideOf(rule: PackedRule, board: Board): number {
  const stride = rule.vertical ? 1 : board.height;
  return rule.backward ? -stride : stride;
}

export function fits(board: Board, { tests, choices }: PackedRun, first: number, stride: number): boolean {
  const { cells, cellWords } = board;
  for (let i = 0; i < tests.length; i += 4)
    if ((cells[(first + tests[i] * stride) * cellWords + tests[i + 1]] & tests[i + 2]) !== tests[i + 3])
      return false;
  for (let i = 0; i < choices.length; i++)
    if (!board.hasAny(first + choices[i].place * stride, choices[i].mask)) return false;
  return true;
}

export class Matcher {
  /** The matches found since `end` was last set to 0. */
  matches = new Int32Array(16 * MATCH);
  end = 0;
  private readonly starts: Int32Array;

  constructor(private readonly board: Board) {
    this.starts = new Int32Array(board.size);
  }

  /**
   * Adds a pattern's matches in PuzzleScript's order: down each column for a vertical rule, along each row for
   * a horizontal one, and with shorter ellipses first. Returns whether there were any.
   */
  find(rule: PackedRule, pattern: PackedPattern): boolean {
    const { board, starts, end } = this;
    const stride = strideOf(rule, board);
    const count = this.findStarts(rule, pattern, stride);
    if (count > 1 && !rule.vertical) this.sortByRow(count);
    for (let i = 0; i < count; i++) {
      if (pattern.runs.length === 1) this.keep(rule, starts[i], 0, 0);
      else this.stretch(rule, pattern, starts[i], stride);
    }
    return this.end > end;
  }

  /** Lists the cells where the first run fits, with room after it for the others. */
  private findStarts(rule: PackedRule, { anchors, runs, length }: PackedPattern, stride: number): number {
    const { board, starts } = this;
    const { counts, planeWords, size } = board;
    let anchor = -1;
    let candidates = size + 1;
    for (let a = 0; a < anchors.length && candidates > 1; a++) {
      const { features } = anchors[a];
      let total = 0;
      for (let i = 0; i < features.length; i++) total += counts[features[i]];
      if (total >= candidates) continue;
      anchor = a;
      candidates = total;
    }
    if (candidates === 0) return 0;
    board.work += 4 + planeWords + candidates;

    const place = anchor < 0 ? 0 : anchors[anchor].place;
    const along = rule.vertical ? board.rowOf : board.columnOf;
    const nearest = rule.backward ? length - 1 - place : place;
    const farthest = (rule.vertical ? board.height : board.width) - length + nearest;
    let count = 0;
    for (let w = 0; w < planeWords && candidates > 0; w++) {
      let rest = anchor < 0 ? -1 : board.planeWord(anchors[anchor].features, false, w);
      for (; rest !== 0; rest &= rest - 1) {
        const cell = (w << 5) + lowestBit(rest);
        candidates--;
        if (cell >= size || along[cell] < nearest || along[cell] > farthest) continue;
        if (fits(board, runs[0], cell - place * stride, stride)) starts[count++] = cell - place * stride;
      }
    }
    return count;
  }

  private sortByRow(count: number): void {
    const { starts } = this;
    const { rowOf, size } = this.board;
    if (count > FEW) {
      const keys = new Uint32Array(starts.buffer, 0, count);
      for (let i = 0; i < count; i++) keys[i] += rowOf[keys[i]] * size;
      keys.sort();
      for (let i = 0; i < count; i++) keys[i] %= size;
      return;
    }
    for (let i = 1; i < count; i++) {
      const cell = starts[i];
      let at = i;
      for (; at > 0 && rowOf[starts[at - 1]] > rowOf[cell]; at--) starts[at] = starts[at - 1];
      starts[at] = cell;
    }
  }

  /** Tries every length of the ellipses after a first run that fits. */
  private stretch(rule: PackedRule, { runs, length }: PackedPattern, first: number, stride: number): void {
    const { board } = this;
    const along = (rule.vertical ? board.rowOf : board.columnOf)[first];
    const room = rule.backward ? along + 1 : (rule.vertical ? board.height : board.width) - along;
    board.work += room;
    for (let gap = 0; gap <= room - length; gap++) {
      const second = first + (runs[0].length + gap) * stride;
      if (!fits(board, runs[1], second, stride)) continue;
      if (runs.length === 2) this.keep(rule, first, second, 0);
      else {
        board.work += room - gap;
        for (let more = 0; gap + more <= room - length; more++) {
          const third = second + (runs[1].length + more) * stride;
          if (fits(board, runs[2], third, stride)) this.keep(rule, first, second, third);
        }
      }
    }
  }

  private keep(rule: PackedRule, first: number, second: number, third: number): void {
    if (this.end === this.matches.length) {
      if (this.end >= LIMITS.matchesOfRule * MATCH) throw new TooMuchWork(rule.source.line, TOO_MANY_MATCHES);
      const larger = new Int32Array(Math.min(this.end * 4, LIMITS.matchesOfRule * MATCH));
      larger.set(this.matches);
      this.matches = larger;
    }
    this.matches[this.end++] = first;
    this.matches[this.end++] = second;
    this.matches[this.end++] = third;
  }
}
