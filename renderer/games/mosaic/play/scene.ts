import type { Outcome } from '../../../../shared/core/sim';
import type { MosaicEvent, MosaicView, Squares } from '../../../../shared/games/mosaic/types';
import { ShardPool } from '../../../board/play/motion/shards';
import { Timeline } from '../../../board/play/motion/timeline';
import { toBeats, type Beat } from './beats';
import { throwShards } from './effects';
import type { Layout } from './layout';

/** What is on the board at one moment. It knows time, and nothing of canvases or rules. */
export class Scene {
  readonly pool = new ShardPool();
  readonly timeline = new Timeline<Beat>();
  status: Outcome = 'playing';

  private begun: Beat | undefined;

  constructor(private resting: Squares) {}

  /** The board as the current beat will leave it. */
  get squares(): Squares {
    return this.timeline.beat?.after ?? this.resting;
  }

  get isMoving(): boolean {
    return this.timeline.isPlaying || this.pool.isMoving;
  }

  /** Cuts to a position. Shards fly on only if the last move ran to its end. */
  show({ squares }: MosaicView, status: Outcome): void {
    if (this.timeline.isPlaying || status !== this.status) this.pool.clear();
    this.resting = squares;
    this.status = status;
    this.timeline.stop();
  }

  play(before: MosaicView, events: readonly MosaicEvent[], onDone: () => void): void {
    const last = events.at(-1);
    this.resting = last?.after ?? before.squares;
    this.status = last?.type !== 'end' ? 'playing' : last.won ? 'won' : 'lost';
    this.timeline.play(toBeats(before, events), onDone);
  }

  advance(seconds: number, layout: Layout): void {
    this.pool.advance(seconds);
    this.timeline.advance(seconds);
    const { beat } = this.timeline;
    if (beat && beat !== this.begun) throwShards(this.pool, beat, layout);
    this.begun = beat;
  }
}
