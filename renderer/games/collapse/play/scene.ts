import type { Cell } from '../../../../shared/core/finding';
import type { Outcome } from '../../../../shared/core/sim';
import type { CollapseEvent, Picture } from '../../../../shared/games/collapse/types';
import { ShardPool } from '../../../board/play/motion/shards';
import { Timeline } from '../../../board/play/motion/timeline';
import { fallTime, struckCells, toBeats, type Beat } from './beats';
import { shatter, throwConfetti } from './effects';
import type { Layout } from './layout';

/** How much of a full shake dies away each second. */
const SHAKE_DECAY = 2.4;

/** What is on the field at one moment. It knows time, and nothing of canvases or rules. */
export class Scene {
  readonly pool = new ShardPool();
  readonly timeline = new Timeline<Beat>();
  /** From 0 to 1. */
  shake = 0;
  clock = 0;
  targets: readonly Cell[] | null = null;
  /** Seconds since the targets were lit; null when they are to be drawn still. */
  litFor: number | null = null;
  lost = false;

  constructor(private resting: Picture) {}

  get picture(): Picture {
    return this.timeline.beat?.picture ?? this.resting;
  }

  get isMoving(): boolean {
    return this.timeline.isPlaying || this.shake > 0 || this.litFor !== null || this.pool.isMoving;
  }

  /** Cuts to a position. Shards fly on only if it is where the last move was heading. */
  show(picture: Picture, status: Outcome): void {
    if (picture.rows.join() !== this.resting.rows.join()) {
      this.pool.clear();
      this.shake = 0;
    }
    this.resting = picture;
    this.lost = status === 'lost';
    this.timeline.stop();
  }

  play(before: Picture, events: readonly CollapseEvent[], onDone: () => void): void {
    this.resting = events.findLast((event) => 'after' in event)?.after ?? before;
    this.lost = false;
    this.timeline.play(toBeats(before, events), onDone);
  }

  light(targets: readonly Cell[] | null, pulsing: boolean): void {
    this.targets = targets;
    this.litFor = targets && pulsing ? 0 : null;
  }

  advance(seconds: number, layout: Layout): void {
    this.clock += seconds;
    this.shake = Math.max(0, this.shake - SHAKE_DECAY * seconds);
    if (this.litFor !== null) this.litFor += seconds;
    this.pool.advance(seconds, this.resting.rows.length);

    const { beat, elapsed } = this.timeline;
    if (beat?.type === 'drop') this.land(beat, elapsed, elapsed + seconds);
    this.timeline.advance(seconds, (ended) => {
      this.strike(ended);
      const next = this.timeline.beat;
      if (next?.type === 'end' && next.won) throwConfetti(this.pool, layout);
    });
  }

  /** Each piece that has touched down since `earlier` shakes the screen by its weight and its fall. */
  private land({ pieces }: Extract<Beat, { type: 'drop' }>, earlier: number, now: number): void {
    for (const { cells, fall } of pieces) {
      const time = fallTime(fall);
      if (time > earlier && time <= now) this.jolt(0.25 + Math.sqrt(cells.length * fall) / 12);
    }
  }

  private strike(beat: Beat): void {
    const cells = struckCells(beat);
    if (cells.length === 0) return;
    shatter(this.pool, beat.picture, cells, beat.type === 'hit' ? beat.color : undefined);
    this.jolt(0.2 + Math.sqrt(cells.length) / 14);
  }

  private jolt(strength: number): void {
    this.shake = Math.min(1, Math.max(this.shake, strength));
  }
}
