const MOST_SHARDS = 100;
const CONFETTI = 60;
const BOUNCE = 0.35;
const GROUND_GRIP = 0.6;
const SHRINK_SECONDS = 0.3;

/** Lengths are in the game's own unit, such as the cell. */
interface Launch {
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  color: string;
  /** Seconds to live. */
  life: number;
  /** In units per second squared. */
  gravity: number;
}

interface Shard extends Launch {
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
  gravity: 0,
  angle: 0,
  spin: 0,
};
const SHAPE = new Path2D('M-.9 -.6L.5 -.9L1 .4L-.4 .9Z');
const SHADE = new Path2D('M1 .4L-.4 .9L-.1 .1Z');

export const between = (low: number, high: number): number => low + Math.random() * (high - low);
export const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)];

/** A fixed ring of shards. When all are in the air, the oldest is used again. */
export class ShardPool {
  private readonly shards: readonly Shard[] = Array.from({ length: MOST_SHARDS }, () => ({ ...SPENT }));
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

  /** Two fountains from the ends of a line across the screen, and sized by its width. */
  throwConfetti(line: Readonly<{ x: number; y: number; width: number }>, colors: readonly string[]): void {
    const { x, y, width } = line;
    this.spray(CONFETTI, () => {
      const fromLeft = Math.random() < 0.5;
      return {
        x: fromLeft ? x : x + width,
        y,
        vx: (fromLeft ? 1 : -1) * between(0.08, 0.5) * width,
        vy: -between(0.9, 1.85) * width,
        radius: between(0.012, 0.022) * width,
        color: anyOf(colors),
        life: between(1.7, 2.5),
        gravity: 1.5 * width,
      };
    });
  }

  advance(seconds: number, ground = Infinity): void {
    for (const shard of this.shards) {
      if (shard.life <= 0) continue;
      shard.life -= seconds;
      shard.vy += shard.gravity * seconds;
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

  /** `unit` is the game's unit in pixels. */
  paint(context: CanvasRenderingContext2D, unit: number): void {
    for (const { x, y, angle, radius, color, life } of this.shards) {
      if (life <= 0) continue;
      const scale = radius * unit * Math.min(1, life / SHRINK_SECONDS);
      context.save();
      context.translate(x * unit, y * unit);
      context.rotate(angle);
      context.scale(scale, scale);
      context.fillStyle = color;
      context.fill(SHAPE);
      context.fillStyle = 'rgb(0 0 0 / 20%)';
      context.fill(SHADE);
      context.restore();
    }
  }

  clear(): void {
    for (const shard of this.shards) shard.life = 0;
  }
}
