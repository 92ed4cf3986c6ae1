import type {
  ActionView,
  BalanceEvent,
  BalancePosition,
  Thing,
} from '../../../../shared/games/balance/types';
import type { Point } from '../../../board/canvas/viewport';
import { ShardPool } from '../../../board/play/motion/shards';
import { Timeline } from '../../../board/play/motion/timeline';
import type { Playable } from '../../../board/play/motion/usePlayback';
import { BRASS, PIECE_STYLES } from '../art';
import { beatsOf, type Beat } from './beats';
import { Rig, type Staging } from './rig';
import type { Room } from './room';

const CONFETTI_COLORS = [BRASS, ...Object.values(PIECE_STYLES).map(({ fill }) => fill)];

/** What the hand is doing, as far as it moves the mobile. */
export interface Handling {
  readonly carried: Readonly<{ thing: Thing; at: Point }> | null;
  readonly aimed: ActionView | null;
}

/** Plays a move's events as a row of positions. The rig does the moving from each to the next. */
export class Scene implements Playable<BalancePosition, BalanceEvent> {
  readonly timeline = new Timeline<Beat>();
  readonly confetti = new ShardPool();
  /** Null until the first frame. */
  staging: Staging | null = null;

  private readonly rig = new Rig();

  constructor(public position: BalancePosition) {}

  get isMoving(): boolean {
    return this.timeline.isPlaying || this.rig.isMoving || this.confetti.isMoving;
  }

  show(position: BalancePosition): void {
    this.timeline.stop();
    this.position = position;
    if (!position.won) this.confetti.clear();
  }

  play(before: BalancePosition, events: readonly BalanceEvent[], onDone: () => void): void {
    this.timeline.play(beatsOf(before, events), onDone);
  }

  advance(seconds: number, room: Room, { carried, aimed }: Handling, reducedMotion: boolean): void {
    this.timeline.advance(seconds, () => {
      if (this.timeline.beat?.celebrates) this.confetti.throwConfetti(room.tray, CONFETTI_COLORS);
    });
    this.confetti.advance(seconds);
    const { beat, elapsed } = this.timeline;
    if (beat) this.position = beat.position;
    // A preview is of the position that the beats lead to, so it waits for them.
    const preview = beat ? null : aimed?.preview;
    if (reducedMotion) this.rig.cut();
    this.staging = this.rig.advance(seconds, room, {
      position: this.position,
      torques: preview?.torques ?? this.position.arms.map(({ torque }) => torque),
      alarmed: preview?.slipping ?? beat?.alarmed ?? [],
      shudder: beat?.straining ? 0.14 * Math.sin(elapsed * 55) : 0,
      carried,
    });
  }
}
