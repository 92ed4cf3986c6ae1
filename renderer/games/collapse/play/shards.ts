import { GRAVITY } from './beats';

const MOST_SHARDS = 100;

/** Lengths are in cells, from the grid's top left corner. */
export interface Launch {
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  color: string;
  /** Seconds to live. */
  life: number;
  /** The share of gravity that it feels: confetti floats. */
  weight: number;
}

export interface Shard extends Launch {
  angle: number;
  spin: number;
}

const SPENT: Shard = {
  x: 0,
  y: 0,
  vx: 0,
  vy: 0,
  radius: 0,
  color: '',
  life: 0,
  weight: 1,
  angle: 0,
  spin: 0,
};
const BOUNCE = 0.35;
const GROUND_GRIP = 0.6;

/** A fixed ring of shards. When all are in the air, the oldest is used again. */
export class ShardPool {
  readonly shards: readonly Shard[] = Array.from({ length: MOST_SHARDS }, () => ({ ...SPENT }));

  private next = 0;

  get isMoving(): boolean {
    return this.shards.some(({ life }) => life > 0);
  }

  /** Launches `count` shards, or as many as there are. */
  spray(count: number, launch: () => Launch): void {
    for (let i = 0; i < Math.min(count, MOST_SHARDS); i++) {
      const tumble = { angle: Math.random() * 2 * Math.PI, spin: (Math.random() - 0.5) * 18 };
      Object.assign(this.shards[this.next], launch(), tumble);
      this.next = (this.next + 1) % MOST_SHARDS;
    }
  }

  advance(seconds: number, ground: number): void {
    for (const shard of this.shards) {
      if (shard.life <= 0) continue;
      shard.life -= seconds;
      shard.vy += GRAVITY * shard.weight * seconds;
      shard.x += shard.vx * seconds;
      shard.y += shard.vy * seconds;
      shard.angle += shard.spin * seconds;
      const floor = ground - shard.radius / 2;
      if (shard.y > floor && shard.vy > 0) {
        shard.y = floor;
        shard.vy *= -BOUNCE;
        shard.vx *= GROUND_GRIP;
        shard.spin *= GROUND_GRIP;
      }
    }
  }

  clear(): void {
    for (const shard of this.shards) shard.life = 0;
  }
}
