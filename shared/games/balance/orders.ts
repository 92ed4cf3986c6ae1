import { lowestBit, members } from './bits';
import { tipsOver, type Board } from './board';
import { factorial } from './difficulty';
import type { Hang } from './hangs';
import { MAX_ARMS, MAX_PIECES } from './level';
import { NO_ARM } from './mobile';

const SUBSETS = 1 << MAX_PIECES;

/**
 * Safe orders of a list of hangs. The torques depend on which hangs are done and not on their order, so the
 * k! orders are counted over the 2^k subsets.
 */
export class Orders {
  /** Subsets visited so far: a measure of the work done. */
  steps = 0;
  /** The torque that each hang adds to each arm. */
  private readonly pulls = Array.from({ length: MAX_ARMS }, () => new Int32Array(MAX_PIECES));
  private readonly torque = new Int32Array(SUBSETS);
  /** For each subset, the hangs that slip when they are the last of it. */
  private readonly slipsLast = new Int32Array(SUBSETS);
  /** For each subset, its safe orders. */
  private readonly ways = new Int32Array(SUBSETS);

  /** The board has its loose arms hung. Its clamps are ignored. */
  count(board: Board, hangs: readonly Hang[]): number {
    if (board.mobile.threshold === 0) return factorial(hangs.length);
    const { ways, slipsLast } = this;
    const all = (1 << hangs.length) - 1;
    this.steps += all;
    this.findPulls(board, hangs);
    slipsLast.fill(0, 0, all + 1);
    for (let arm = 0; arm < board.mobile.arms.length; arm++) this.markSlips(board, arm, hangs.length);
    ways[0] = 1;
    for (let done = 1; done <= all; done++) {
      let sum = 0;
      for (let last = done & ~slipsLast[done]; last !== 0; last &= last - 1)
        sum += ways[done ^ (last & -last)];
      ways[done] = sum;
    }
    return ways[all];
  }

  /** A safe order, as indices into `hangs`, or null if there is none. */
  first(board: Board, hangs: readonly Hang[]): number[] | null {
    if (board.mobile.threshold === 0) return [...hangs.keys()];
    if (this.count(board, hangs) === 0) return null;
    const order: number[] = [];
    for (let done = (1 << hangs.length) - 1; done !== 0; done ^= 1 << order[0]) {
      const safeLast = members(done & ~this.slipsLast[done]).filter(
        (last) => this.ways[done ^ (1 << last)] > 0,
      );
      order.unshift(Math.max(...safeLast));
    }
    return order;
  }

  private findPulls({ mobile, parent, parentHook }: Board, hangs: readonly Hang[]): void {
    for (let i = 0; i < hangs.length; i++) {
      const { slot, weight } = hangs[i];
      for (const pulls of this.pulls) pulls[i] = 0;
      let lever = mobile.slotHook[slot];
      for (let arm = mobile.slotArm[slot]; arm !== NO_ARM; lever = parentHook[arm], arm = parent[arm]) {
        this.pulls[arm][i] = lever * weight;
      }
    }
  }

  private markSlips(board: Board, arm: number, count: number): void {
    const { torque, slipsLast } = this;
    const { threshold } = board.mobile;
    const pulls = this.pulls[arm];
    let felt = 0;
    for (let i = 0; i < count; i++) if (pulls[i] !== 0) felt |= 1 << i;
    const unfelt = ((1 << count) - 1) ^ felt;
    torque[0] = board.torque[arm];
    // Only the hangs that this arm feels can tip it, so only their subsets are tested, from the smallest up.
    for (let done = felt & -felt; done !== 0; done = (done - felt) & felt) {
      const after = (torque[done] = torque[done & (done - 1)] + pulls[lowestBit(done)]);
      if (!tipsOver(0, after, threshold)) continue;
      let slipping = 0;
      for (let last = done; last !== 0; last &= last - 1) {
        if (tipsOver(torque[done ^ (last & -last)], after, threshold)) slipping |= last & -last;
      }
      let others = 0;
      do slipsLast[done | others] |= slipping;
      while ((others = (others - unfelt) & unfelt) !== 0);
    }
  }
}
