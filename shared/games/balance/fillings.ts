import { bitCount } from '../../base/numbers';
import { hasBit, lowestBit } from './bits';
import { HOOKS, MAX_WEIGHT } from './level';

/** The weights on one arm, four bits for each of `HOOKS`; 0 is no piece. */
export type Filling = number;
const WEIGHT_BITS = 4;
export const ANY_WEIGHT = (1 << WEIGHT_BITS) - 1;

export function fillingOf(hook: number, weight: number): Filling {
  return weight << (hookIndex(hook) * WEIGHT_BITS);
}

export function weightOn(filling: Filling, hook: number): number {
  return (filling >> (hookIndex(hook) * WEIGHT_BITS)) & ANY_WEIGHT;
}

/** Its index in `HOOKS`. */
export function hookIndex(hook: number): number {
  return hook < 0 ? hook + 3 : hook + 2;
}

/** The most torque that pieces can give one arm. */
const MOST_TORQUE = (1 + 2 + 3) * MAX_WEIGHT;
/** Far hooks are tried first: the near ones that are left can put little right, so branches end early. */
const FAR_FIRST = HOOKS.toSorted((a, b) => Math.abs(b) - Math.abs(a));
const NONE: readonly number[] = [];

/**
 * The ways to level one arm from what is left of the tray. Pieces of one weight are one choice, always taken
 * in the same order, so equal leftovers are equal sets and most questions have been answered before.
 */
export class Fillings {
  /** Hooks tried so far: a measure of the work done. */
  steps = 0;
  /** The whole tray, as a set of pieces numbered from the lightest. */
  readonly all: number;
  /** The total weight of each such set. */
  readonly weightOf: Int16Array;
  private readonly sorted: readonly number[];
  /** For each piece, the set of pieces of its weight. */
  private readonly alike: readonly number[];
  private readonly answers = new Map<number, readonly number[]>();

  constructor(
    weights: readonly number[],
    private readonly decoys: number,
  ) {
    const sorted = (this.sorted = weights.toSorted((a, b) => a - b));
    this.alike = sorted.map((weight) =>
      sorted.reduce((set, w, i) => (w === weight ? set | (1 << i) : set), 0),
    );
    this.all = (1 << sorted.length) - 1;
    this.weightOf = new Int16Array(this.all + 1);
    for (let set = 1; set <= this.all; set++) {
      this.weightOf[set] = this.weightOf[set & (set - 1)] + sorted[lowestBit(set)];
    }
  }

  /**
   * Each filling of `hooks`, a set of indices into `HOOKS`, that cancels `torque`, followed by the pieces it
   * leaves. `room` is the number of hooks on later arms, which must take the pieces that still have to hang.
   */
  find(hooks: number, torque: number, pieces: number, room: number): readonly number[] {
    const least = Math.max(0, bitCount(pieces) - this.decoys - room);
    if (Math.abs(torque) > MOST_TORQUE || least > HOOKS.length) return NONE;
    const question = ((((((torque + MOST_TORQUE) << 6) | hooks) << 3) | least) << 10) | pieces;
    let answer = this.answers.get(question);
    if (!answer) this.answers.set(question, (answer = this.search(hooks, torque, pieces, least)));
    return answer;
  }

  private search(
    hookSet: number,
    startTorque: number,
    startPieces: number,
    least: number,
  ): readonly number[] {
    const { sorted, alike } = this;
    const hooks = FAR_FIRST.filter((hook) => hasBit(hookSet, hookIndex(hook)));
    const most = bitCount(startPieces) - this.decoys;
    const heaviest = sorted[31 - Math.clz32(startPieces)] ?? 0;
    // How far the hooks from each one on could pull to either side.
    const pullLeft = new Array<number>(hooks.length + 1).fill(0);
    const pullRight = new Array<number>(hooks.length + 1).fill(0);
    for (let i = hooks.length - 1; i >= 0; i--) {
      pullLeft[i] = pullLeft[i + 1] + Math.max(0, -hooks[i]) * heaviest;
      pullRight[i] = pullRight[i + 1] + Math.max(0, hooks[i]) * heaviest;
    }
    const found: number[] = [];
    const fill = (at: number, torque: number, pieces: number, hung: number, filling: Filling): void => {
      if (torque > pullLeft[at] || -torque > pullRight[at] || hung + hooks.length - at < least) return;
      this.steps++;
      if (at === hooks.length || hung === most) {
        if (torque === 0) found.push(filling, pieces);
        return;
      }
      const hook = hooks[at];
      fill(at + 1, torque, pieces, hung, filling);
      for (let rest = pieces; rest !== 0;) {
        const piece = lowestBit(rest);
        const weight = sorted[piece];
        rest &= ~alike[piece];
        fill(
          at + 1,
          torque + hook * weight,
          pieces ^ (1 << piece),
          hung + 1,
          filling | fillingOf(hook, weight),
        );
      }
    };
    if (least <= most) fill(0, startTorque, startPieces, 0, 0);
    return found.length > 0 ? found : NONE;
  }
}
