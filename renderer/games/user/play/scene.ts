import type { Cell } from '../../../../shared/core/finding';
import type { Click, GridView } from '../../../../shared/userGames/view';
import { Timeline } from '../../../board/play/motion/timeline';
import type { Buried } from '../buried';
import type { Looks } from '../looks';
import { distance, type Held, type Point } from './gestures';
import { lengthOf, motionOf, type Motion } from './motion';

/** What the player is doing, to be drawn over the position. */
export interface Hand {
  readonly held: Held;
  /** How far it has been dragged, in cells. */
  readonly offset?: Point;
  /** The cell or stack under the pointer. */
  readonly over?: Cell;
  /** It is dragging the board itself. */
  readonly isPanning?: boolean;
}

export interface Pour {
  readonly from: number;
  readonly to: number;
  readonly amount: number;
}

interface Beat extends Motion {
  readonly seconds: number;
  /** What was in the hand when the move was made: it goes on from there. */
  readonly hand: Hand;
  readonly pour?: Pour;
  readonly buried: readonly Buried[];
}

export interface Marks {
  readonly hand: Hand;
  /** The click of a hint, or of the next move in a recording. */
  readonly shown?: Click;
}

const LONGEST_SLIDE = 0.6;
const FADE = 0.2;
const CAMERA_RATE = 9;
const LIFT_SECONDS = 0.1;

/** The position on screen, and whatever is moving in it. */
export class Scene {
  readonly timeline = new Timeline<Beat>();
  buried: readonly Buried[] = [];
  centre?: Point;
  /** How far what is held has risen, from 0 to 1. */
  lift = 0;

  constructor(
    readonly looks: Looks,
    public view: GridView,
  ) {
    this.show(view);
  }

  show(view: GridView): void {
    this.timeline.stop();
    this.view = view;
    this.buried = this.looks.findBuried(Object.values(view.layers), view.objects);
  }

  play(before: GridView, after: GridView, hand: Hand, onDone: () => void): void {
    if (before !== this.view) this.show(before);
    const { buried } = this;
    const motion = motionOf(this.looks.game, before, after);
    const pour = this.pourIn(motion);
    this.show(after);
    this.timeline.play([{ ...motion, hand, pour, buried, seconds: secondsFor(motion, pour) }], onDone);
  }

  /** Says whether anything is still moving. With `cut`, the camera and the hand go straight to their places. */
  advance(seconds: number, centre: Point, isHolding: boolean, cut: boolean): boolean {
    const [x, y] = this.centre ?? centre;
    const part = 1 - Math.exp(-CAMERA_RATE * seconds);
    const hasArrived = cut || distance([x, y], centre) < 0.01;
    this.centre = hasArrived ? centre : [x + (centre[0] - x) * part, y + (centre[1] - y) * part];
    this.lift = !isHolding ? 0 : cut ? 1 : Math.min(1, this.lift + seconds / LIFT_SECONDS);
    this.timeline.advance(seconds);
    return this.timeline.isPlaying || !hasArrived || (isHolding && this.lift < 1);
  }

  /** Liquid that goes from one tube to one other is poured. */
  private pourIn({ stacked }: Motion): Pour | undefined {
    const [from, to] = [stacked.at(0)?.from?.cell[0], stacked.at(0)?.to?.cell[0]];
    if (from === undefined || to === undefined || from === to) return undefined;
    const isPoured = stacked.every((one) => one.from?.cell[0] === from && one.to?.cell[0] === to);
    const isLiquid = [...this.view.stacks[from]].every((letter) => this.looks.isLiquid(letter));
    return isPoured && isLiquid ? { from, to, amount: stacked.length } : undefined;
  }
}

function secondsFor({ letters, objects, stacked }: Motion, pour?: Pour): number {
  if (pour) return 0.7 + 0.1 * Math.min(pour.amount, 4);
  if (stacked.length > 0) return 0.38 + 0.06 * Math.min(stacked.length, 6);
  const longest = [...letters.flat(), ...objects].reduce(
    (most, { route }) => Math.max(most, lengthOf(route)),
    0,
  );
  return longest === 0 ? FADE : Math.min(LONGEST_SLIDE, 0.14 * longest ** 0.6);
}
