import type { Cell } from '../../../../shared/core/finding';
import type { Color, Picture } from '../../../../shared/games/collapse/types';
import { COLORS, tonesOf } from '../art';
import { GRAVITY } from './beats';
import type { Layout } from './layout';
import type { ShardPool } from './shards';

const SHARDS_PER_BLOCK = 7;
const CONFETTI = 60;
const CONFETTI_COLORS = [...Object.values(COLORS).map(({ fill }) => fill), '#FFFFFF'];

const between = (low: number, high: number): number => low + Math.random() * (high - low);
const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)];

/** Breaks blocks into shards of their own colours, or of `only` when a button took just that one. */
export function shatter(pool: ShardPool, picture: Picture, cells: readonly Cell[], only?: Color): void {
  // In a big collapse there are fewer shards than blocks, so each is larger.
  const scale = Math.min(1.9, 1 + cells.length / 120);
  pool.spray(cells.length * SHARDS_PER_BLOCK, () => {
    const [x, y] = anyOf(cells);
    const [dx, dy] = [between(-0.4, 0.4), between(-0.4, 0.4)];
    return {
      x: x + 0.5 + dx,
      y: y + 0.5 + dy,
      vx: dx * between(6, 14),
      vy: dy * 6 - between(3, 10),
      radius: between(0.14, 0.3) * scale,
      color: COLORS[only ?? anyOf(tonesOf(picture.rows[y][x]))].fill,
      life: between(0.6, 1.05),
      weight: 0.7,
    };
  });
}

/** Two fountains from the bottom corners. They are sized by the screen, however large the blocks are. */
export function throwConfetti(pool: ShardPool, { width, size, left, top, groundY }: Layout): void {
  const screen = width / size;
  pool.spray(CONFETTI, () => {
    const fromLeft = Math.random() < 0.5;
    return {
      x: ((fromLeft ? 0 : width) - left) / size,
      y: (groundY - top) / size,
      vx: (fromLeft ? 1 : -1) * between(0.08, 0.5) * screen,
      vy: -between(0.9, 1.85) * screen,
      radius: between(0.012, 0.022) * screen,
      color: anyOf(CONFETTI_COLORS),
      life: between(1.7, 2.5),
      weight: (1.5 * screen) / GRAVITY,
    };
  });
}
