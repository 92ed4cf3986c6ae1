import type { Board } from './board';
import type { Hang } from './hangs';
import { MAX_WEIGHT } from './level';
import { TRAY, type Mobile } from './mobile';

/** Pieces that no rule tells apart: one weight, and one colour if a card names it. */
interface Group {
  readonly color: number;
  readonly pieces: number[];
  used: number;
}

/** Chooses which of a board's tray pieces take which weights of a layout, so that every card holds. */
export class Casting {
  /** Pieces tried so far: a measure of the work done. */
  steps = 0;
  private readonly mobile: Mobile;
  private readonly groupsByWeight: Group[][] = Array.from({ length: MAX_WEIGHT + 1 }, () => []);
  private readonly colorSlots: number[];
  private readonly chosen: number[] = [];

  constructor(board: Board) {
    const { weights, colors, cardsByColor } = (this.mobile = board.mobile);
    this.colorSlots = [...board.colorSlots];
    const isFree = (color: number): boolean => cardsByColor[color].length === 0;
    for (const [piece, color] of colors.entries()) {
      if (board.place[piece] !== TRAY) continue;
      const groups = this.groupsByWeight[weights[piece]];
      const group = groups.find((one) => one.color === color || (isFree(one.color) && isFree(color)));
      if (group) group.pieces.push(piece);
      else groups.push({ color, pieces: [piece], used: 0 });
    }
  }

  count(hangs: readonly Hang[]): number {
    return this.cast(hangs, 0, false);
  }

  /** One piece for each hang, or null if the cards allow none. */
  first(hangs: readonly Hang[]): number[] | null {
    return this.cast(hangs, 0, true) > 0 ? this.chosen.slice(0, hangs.length) : null;
  }

  countWithoutCards(hangs: readonly Hang[]): number {
    const left = this.groupsByWeight.map((groups) => groups.reduce((sum, one) => sum + one.pieces.length, 0));
    return hangs.reduce((ways, { weight }) => ways * left[weight]--, 1);
  }

  private cast(hangs: readonly Hang[], at: number, stopAtFirst: boolean): number {
    if (at === hangs.length) return 1;
    const { colorSlots } = this;
    const { slot, weight } = hangs[at];
    let ways = 0;
    for (const group of this.groupsByWeight[weight]) {
      const { color, pieces } = group;
      const left = pieces.length - group.used;
      this.steps++;
      if (left === 0 || this.mobile.brokenCards(color, colorSlots[color] | (1 << slot)) > 0) continue;
      this.chosen[at] = pieces[group.used++];
      colorSlots[color] ^= 1 << slot;
      ways += left * this.cast(hangs, at + 1, stopAtFirst);
      colorSlots[color] ^= 1 << slot;
      group.used--;
      if (stopAtFirst && ways > 0) break;
    }
    return ways;
  }
}
