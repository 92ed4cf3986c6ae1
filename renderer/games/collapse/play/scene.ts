import type { Cell } from '../../../../shared/core/finding';
import type { Outcome } from '../../../../shared/core/sim';
import type { CollapseEvent, Picture } from '../../../../shared/games/collapse/types';
import { fallTime, struckCells, toBeats, type Beat } from './beats';
import { shatter, throwConfetti } from './effects';
import type { Layout } from './layout';
import { ShardPool } from './shards';

/** How much of a full shake dies away each second. */
const SHAKE_DECAY = 2.4;

/** What is on the field at one moment. It knows time, and nothing of canvases or rules. */
export class Scene {
  readonly pool = new ShardPool();
  /** Seconds into the current beat. */
  elapsed = 0;
  /** From 0 to 1. */
  shake = 0;
  clock = 0;
  targets: readonly Cell[] | null = null;
  /** Seconds since the targets were lit; null when they are to be drawn still. */
  litFor: number | null = null;
  lost = false;

  private beats: Beat[] = [];
  private onDone: (() => void) | null = null;

  constructor(private resting: Picture) {}

  get beat(): Beat | undefined {
    return this.beats.at(0);
  }

  get picture(): Picture {
    return this.beat?.picture ?? this.resting;
  }

  get isMoving(): boolean {
    return this.onDone !== null || this.shake > 0 || this.litFor !== null || this.pool.isMoving;
  }

  /** Cuts to a position. Shards fly on only if it is where the last move was heading. */
  show(picture: Picture, status: Outcome): void {
    if (picture.rows.join() !== this.resting.rows.join()) {
      this.pool.clear();
      this.shake = 0;
    }
    this.resting = picture;
    this.lost = status === 'lost';
    this.beats = [];
    this.onDone = null;
  }

  play(before: Picture, events: readonly CollapseEvent[], onDone: () => void): void {
    this.resting = events.findLast((event) => 'after' in event)?.after ?? before;
    this.lost = false;
    this.beats = toBeats(before, events);
    this.elapsed = 0;
    this.onDone = onDone;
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

    const earlier = this.elapsed;
    this.elapsed += seconds;
    const { beat, onDone } = this;
    if (beat?.type === 'drop') this.land(beat, earlier);
    if (beat && this.elapsed >= beat.seconds) {
      this.strike(beat);
      this.beats.shift();
      this.elapsed = 0;
      if (this.beat?.type === 'end' && this.beat.won) throwConfetti(this.pool, layout);
    }
    if (!this.beat && onDone) {
      this.onDone = null;
      onDone();
    }
  }

  /** Each piece that has touched down since `earlier` shakes the screen by its weight and its fall. */
  private land({ pieces }: Extract<Beat, { type: 'drop' }>, earlier: number): void {
    for (const { cells, fall } of pieces) {
      const time = fallTime(fall);
      if (time > earlier && time <= this.elapsed) this.jolt(0.25 + Math.sqrt(cells.length * fall) / 12);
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
